package explain

import (
	"math/rand/v2"
	"slices"
)

// orders is how many orders of the features are sampled, each also in reverse.
const orders = 256

// shapley shares out value(to) - value(from) among the columns. It changes them
// from one row to the other, one at a time, and gives each its mean effect over
// many orders. So the shares always add up, and a column that is equal in both
// rows or is ignored gets none. Reversing each order makes them exact where no
// more than two columns interact.
func shapley(value func(rows, values []float32), from, to []float32) []float64 {
	var differing []int
	for column := range from {
		if from[column] != to[column] {
			differing = append(differing, column)
		}
	}
	shares, values := make([]float64, len(from)), make([]float32, len(differing)+1)
	rng := rand.New(rand.NewPCG(1, 0))
	var rows []float32
	for n := range 2 * orders {
		if slices.Reverse(differing); n%2 == 0 {
			rng.Shuffle(len(differing), func(i, j int) { differing[i], differing[j] = differing[j], differing[i] })
		}
		rows = append(rows[:0], from...)
		for _, column := range differing {
			last := len(rows)
			rows = append(rows, rows[last-len(from):]...)
			rows[last+column] = to[column]
		}
		value(rows, values)
		for i, column := range differing {
			shares[column] += (float64(values[i+1]) - float64(values[i])) / (2 * orders)
		}
	}
	return shares
}

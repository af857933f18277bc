package explain

import (
	"math"
	"math/rand/v2"
	"slices"
)

// Orders of the features are sampled, each also in reverse, until every share's standard
// error is within the precision, which is a fraction of the greatest share.
const (
	leastOrders, mostOrders = 128, 4096
	precision               = 0.015
)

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
	shares, squares, effects := make([]float64, len(from)), make([]float64, len(from)), make([]float64, len(from))
	values, rng := make([]float32, len(differing)+1), rand.New(rand.NewPCG(1, 0))
	var rows []float32
	for n := 1.0; n <= mostOrders; n++ {
		rng.Shuffle(len(differing), func(i, j int) { differing[i], differing[j] = differing[j], differing[i] })
		clear(effects)
		for range 2 {
			slices.Reverse(differing)
			rows = append(rows[:0], from...)
			for _, column := range differing {
				last := len(rows)
				rows = append(rows, rows[last-len(from):]...)
				rows[last+column] = to[column]
			}
			value(rows, values)
			for i, column := range differing {
				effects[column] += (float64(values[i+1]) - float64(values[i])) / 2
			}
		}
		greatest := 0.0
		for _, column := range differing { // Welford's running mean and sum of squares
			surprise := effects[column] - shares[column]
			shares[column] += surprise / n
			squares[column] += surprise * (effects[column] - shares[column])
			greatest = max(greatest, math.Abs(shares[column]))
		}
		if n >= leastOrders && math.Sqrt(slices.Max(squares))/n <= precision*greatest {
			break
		}
	}
	return shares
}

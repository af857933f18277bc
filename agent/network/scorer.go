package network

import (
	"fmt"

	"github.com/jenga-alpha/jenga/internal/simd"
)

// scoreRows is how many rows pass through all the layers together. It is few
// enough to stay in the nearest cache, and a multiple of every kernel's height.
const scoreRows = 48

// sparseRows is the fewest rows that repay a search for the zeros among the weights. A third
// of those of a [Q] are 0: no weight joins two streams, and some networks do not see all inputs.
const sparseRows = 12

// A Scorer evaluates networks. The zero value is ready to use. It holds only
// scratch memory, so one serves any network, but each goroutine needs its own.
type Scorer struct {
	hidden [2][]float32
	risks  []float32
	strips [maxHidden][]simd.Strip
}

// Valuer returns [Scorer.Score] for this network, with a scorer of its own.
func (n *Network) Valuer() func(rows, values []float32) {
	var s Scorer
	return func(rows, values []float32) { s.Score(n, rows, values) }
}

// Score writes the value of each row to values, which has one element a row.
// A row's value does not depend, even in the last bit, on the other rows or on
// its place among them. Only the first call for a network may allocate.
// An [Expression] always allocates, and its last bits are up to its operations.
func (s *Scorer) Score(net *Network, rows, values []float32) {
	inputs := net.spec.Inputs
	if len(rows) != len(values)*inputs {
		panic(fmt.Sprintf("network: %d features for %d rows of %d", len(rows), len(values), inputs))
	}
	if net.body != nil {
		net.body.score(net, rows, values)
		return
	}
	hidden, output := net.layers[:len(net.layers)-1], net.layers[len(net.layers)-1]
	var strips [maxHidden][]simd.Strip
	for i := 0; i < len(hidden) && len(values) >= sparseRows; i++ {
		weights, _ := hidden[i].split(hidden[i].part(net.parameters))
		s.strips[i] = simd.FindStrips(s.strips[i], weights, hidden[i].out)
		strips[i] = s.strips[i]
	}
	for start := 0; start < len(values); start += scoreRows {
		count := min(scoreRows, len(values)-start)
		x := rows[start*inputs:][:count*inputs]
		for i, d := range hidden {
			if len(s.hidden[i%2]) < scoreRows*d.out {
				s.hidden[i%2] = make([]float32, scoreRows*d.out)
			}
			y := s.hidden[i%2][:count*d.out]
			d.forwardSparse(y, x, d.part(net.parameters), strips[i])
			x = y
		}
		output.forward(values[start:][:count], x, output.part(net.parameters))
	}
}

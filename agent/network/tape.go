package network

import (
	"fmt"
	"slices"

	"gorgonia.org/gorgonia"
)

// A tape lists the operations of a graph in the order in which they must run. It serves
// in place of Gorgonia's tape machine, which hands every run to another thread and waits.
type tape []instruction

type instruction struct {
	op       *fusedOp
	operands []gorgonia.Value
}

// newTape needs a graph of fused operations, whose results always lie in the same memory.
func newTape(g *gorgonia.ExprGraph) (t tape, err error) {
	nodes, err := gorgonia.Sort(g) // results come before their operands
	if err != nil {
		return nil, fmt.Errorf("sort the network's graph: %w", err)
	}
	values := map[*gorgonia.Node]gorgonia.Value{}
	for _, node := range slices.Backward(nodes) {
		op, fused := node.Op().(*fusedOp)
		if !fused { // an input or a constant
			values[node] = node.Value()
			continue
		}
		next := instruction{op: op}
		for _, operand := range op.nodes {
			next.operands = append(next.operands, values[operand])
		}
		t, values[node] = append(t, next), op.result
	}
	return t, nil
}

func (t tape) run() error {
	for _, i := range t {
		if _, err := i.op.Do(i.operands...); err != nil {
			return err
		}
	}
	return nil
}

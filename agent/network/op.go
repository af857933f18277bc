package network

import (
	"fmt"
	"hash"
	"hash/fnv"
	"slices"

	"github.com/chewxy/hm"
	"gorgonia.org/gorgonia"
	"gorgonia.org/tensor"
)

// A fusedOp is a Gorgonia operation that does in one pass, into memory of its
// own, what would take several of Gorgonia's and a new tensor for each.
type fusedOp struct {
	name   string // unique in its graph: Gorgonia merges operations that hash alike
	result gorgonia.Value
	// mixed gives each run a copy of result, since stock operations may reshape or recycle their operands.
	mixed bool
	// forward fills result from the operands.
	forward func(operands [][]float32)
	// differentiable marks the operands that backward gives a gradient for.
	differentiable []bool
	// backward adds the nodes that compute those gradients from the result's.
	backward func(result, gradient *gorgonia.Node) gorgonia.Nodes

	nodes    gorgonia.Nodes // of the operands
	types    []hm.Type
	operands [][]float32
}

var _ gorgonia.SDOp = (*fusedOp)(nil)

// apply adds the operation to the graph of its operands.
func (op *fusedOp) apply(operands ...*gorgonia.Node) *gorgonia.Node {
	for _, operand := range operands {
		op.types = append(op.types, operand.Type())
	}
	op.types = append(op.types, gorgonia.TypeOf(op.result))
	op.nodes, op.operands = slices.Clone(operands), make([][]float32, len(operands))
	return gorgonia.Must(gorgonia.ApplyOp(op, operands...))
}

func (op *fusedOp) Do(operands ...gorgonia.Value) (gorgonia.Value, error) {
	for i, operand := range operands {
		switch v := operand.(type) {
		case *tensor.Dense:
			if v.IsMaterializable() { // a slice or a transpose, whose memory is in another order
				v = v.Materialize().(*tensor.Dense)
			}
			op.operands[i] = v.Float32s()
		case *gorgonia.F32:
			op.operands[i] = append(op.operands[i][:0], float32(*v))
		default:
			return nil, fmt.Errorf("%s: operand %d is a %T", op.name, i, v)
		}
	}
	if op.forward(op.operands); op.mixed {
		return gorgonia.CloneValue(op.result)
	}
	return op.result, nil
}

func (op *fusedOp) SymDiff(_ gorgonia.Nodes, result, gradient *gorgonia.Node) (gorgonia.Nodes, error) {
	return op.backward(result, gradient), nil
}

func (op *fusedOp) DiffWRT(operands int) []bool {
	marks := make([]bool, operands)
	copy(marks, op.differentiable)
	return marks
}

func (op *fusedOp) InferShape(...gorgonia.DimSizer) (tensor.Shape, error) {
	return op.result.Shape().Clone(), nil
}

func (op *fusedOp) Arity() int            { return len(op.operands) }
func (op *fusedOp) Type() hm.Type         { return hm.NewFnType(op.types...) }
func (op *fusedOp) ReturnsPtr() bool      { return false }
func (op *fusedOp) CallsExtern() bool     { return false }
func (op *fusedOp) OverwritesInput() int  { return -1 }
func (op *fusedOp) String() string        { return op.name }
func (op *fusedOp) WriteHash(h hash.Hash) { fmt.Fprint(h, op.name) }

func (op *fusedOp) Hashcode() uint32 {
	h := fnv.New32a()
	op.WriteHash(h)
	return h.Sum32()
}

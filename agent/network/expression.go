package network

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"

	"gorgonia.org/gorgonia"

	"github.com/jenga-alpha/jenga/internal/fault"
)

// An Expression is a network of a program's own, written in Gorgonia's operations.
//
// The network scales each input by numbers that are not trained, passes the rows
// through the expression, and ends in a linear layer with one output. [Network.Fold]
// changes only those two ends, so an agent can treat it as any other network.
type Expression struct {
	// Build returns the last hidden layer, given the features. Both are matrices of
	// float32 with a row for each move. Gorgonia fixes the number of rows in a graph,
	// so Build is called several times, and must add the same weights each time.
	Build func(b *Builder, features *gorgonia.Node) *gorgonia.Node
	// Solver, unless nil, returns a new solver to use in place of the optimiser. It gets the
	// first learning rate, and its steps are then scaled down as the rate falls. It
	// sees all weights as one vector. Its state is private, so its run cannot be resumed.
	Solver func(learningRate float64) gorgonia.Solver
}

var expressions sync.Map // of *registered, by name

type registered struct {
	Expression
	bodies sync.Map // of func() (*body, error), by the number of inputs
}

// Register makes an expression known to this program, for [Spec.Expression] and for
// loading its models. It panics if the name is taken or is not of a-z, 0-9 and _.
func Register(name string, e Expression) {
	if !validName.MatchString(name) || e.Build == nil {
		panic(fmt.Sprintf("network: the expression %q needs a Build function, and a name of a-z, 0-9 and _ that begins with a letter", name))
	}
	if _, taken := expressions.LoadOrStore(name, &registered{Expression: e}); taken {
		panic(fmt.Sprintf("network: the expression %q is registered twice", name))
	}
}

// CheckRegistered returns an error unless this program has registered an expression of that name.
func CheckRegistered(name string) error {
	if _, ok := expressions.Load(name); !ok {
		return fault.Input("this program does not have the network %.60q; use the Go program that gives it to network.Register", name)
	}
	return nil
}

// A body is an expression that has been checked for a number of inputs. Its network's
// parameters are the blocks, of which the output layer is the last, and then a scale and
// an offset for each input.
type body struct {
	Expression
	inputs      int
	blocks      []block
	trained     int // the number of weights in the blocks
	fingerprint []float32

	mutex sync.Mutex
	idle  []*program // for scoring
}

func bodyOf(name string, inputs int) (*body, error) {
	entry, ok := expressions.Load(name)
	if !ok {
		return nil, CheckRegistered(name)
	}
	e := entry.(*registered)
	once, _ := e.bodies.LoadOrStore(inputs, sync.OnceValues(func() (*body, error) {
		b := &body{Expression: e.Expression, inputs: inputs}
		if err := b.check(); err != nil {
			return nil, fault.Input("the network %q: %w", name, err)
		}
		return b, nil
	}))
	return once.(func() (*body, error))()
}

// newZero returns a network whose weights are 0, and whose inputs pass as they are.
func (b *body) newZero(spec Spec) *Network {
	n := &Network{spec: spec.clone(), body: b, parameters: make([]float32, b.trained+2*b.inputs)}
	output := b.blocks[len(b.blocks)-1]
	n.layers = []dense{{in: output.layer.in, out: 1, offset: b.trained - len(output.weights)}}
	scale, _ := n.inputScaling()
	for i := range scale {
		scale[i] = 1
	}
	return n
}

// inputScaling returns the parameters that turn an input x into scale × x + offset.
func (n *Network) inputScaling() (scale, offset []float32) {
	fixed := n.parameters[n.body.trained:]
	return fixed[:n.body.inputs], fixed[n.body.inputs:]
}

// trained returns the parameters that a learner changes.
func (n *Network) trained() []float32 {
	if n.body == nil {
		return n.parameters
	}
	return n.parameters[:n.body.trained]
}

// split cuts the trained parameters, or their gradient, into a part for each block.
func (b *body) split(all []float32) (parts [][]float32) {
	for _, w := range b.blocks {
		parts, all = append(parts, all[:len(w.weights)]), all[len(w.weights):]
	}
	return parts
}

func (b *body) randomise(n *Network, rng *rand.Rand) {
	n.seed = rng.Uint64()
	for i, part := range b.split(n.parameters) {
		w := b.blocks[i]
		if w.layer != nil {
			w.layer.randomise(part, rng)
			continue
		}
		for k := range part {
			part[k] = float32(w.mean + w.spread*rng.NormFloat64())
		}
	}
}

// score borrows a graph, so that many goroutines may score at once.
func (b *body) score(n *Network, rows, values []float32) {
	if err := b.tryScore(n, rows, values); err != nil {
		panic(fmt.Sprintf("network: the expression %q ran when it was checked, but now: %v", n.spec.Expression, err))
	}
}

func (b *body) tryScore(n *Network, rows, values []float32) (err error) {
	var p *program
	b.mutex.Lock()
	if last := len(b.idle) - 1; last >= 0 {
		p, b.idle = b.idle[last], b.idle[:last]
	}
	b.mutex.Unlock()
	if p == nil {
		if p, err = b.compile(scoreRows, nil); err != nil {
			return err
		}
	}
	for chunk := range slices.Chunk(values, scoreRows) {
		if err := p.run(n, rows[:len(chunk)*b.inputs]); err != nil {
			return err
		}
		rows = rows[copy(chunk, p.values)*b.inputs:]
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.idle = append(b.idle, p)
	return nil
}

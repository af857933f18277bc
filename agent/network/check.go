package network

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

// check builds the expression and tries it, since many mistakes in a Gorgonia graph give wrong numbers and no error.
func (b *body) check() error {
	p, err := b.compile(scoreRows, nil)
	if err != nil {
		return err
	}
	b.blocks, b.idle = p.blocks, []*program{p}
	for _, w := range b.blocks {
		b.trained += len(w.weights)
	}
	net, rng := b.newZero(Spec{Inputs: b.inputs}), rand.New(rand.NewPCG(1, 1))
	b.randomise(net, rng)
	if err := b.checkRows(net); err != nil {
		return err
	}
	if err := b.checkGradient(net); err != nil {
		return err
	}
	// Stored models hold this, so the weights and rows must stay as they are.
	copy(net.trained(), wave(b.trained, 0.2))
	b.fingerprint = make([]float32, 4)
	return b.tryScore(net, wave(len(b.fingerprint)*b.inputs, 1), b.fingerprint)
}

// wave returns n numbers that look random, and are the same in every release.
func wave(n int, size float64) []float32 {
	values := make([]float32, n)
	for i := range values {
		values[i] = float32(size * math.Sin(float64(1+i%9973)*float64(1+i%9973)))
	}
	return values
}

func alike(a, b float32) bool {
	return math.Abs(float64(a-b)) <= 1e-4*(1+math.Abs(float64(a))) || a != a && b != b
}

// checkRows makes sure that a row's value depends on that row alone.
func (b *body) checkRows(net *Network) error {
	rows, all, alone := wave(scoreRows*b.inputs, 1), make([]float32, scoreRows), make([]float32, 1)
	if err := errors.Join(b.tryScore(net, rows, all), b.tryScore(net, rows[b.inputs:2*b.inputs], alone)); err != nil {
		return err
	}
	switch {
	case !finite(all...):
		return errors.New("its first values are not finite; look for a root or a logarithm of a negative number, or a division by 0")
	case !alike(all[1], alone[0]):
		return errors.New("a move's value depends on the other rows, or on chance; take sums and means along axis 1, and use no random node")
	}
	return nil
}

// checkGradient compares the gradient of each block with the loss's real slope along it.
func (b *body) checkGradient(net *Network) error {
	const batch = 16
	g, err := newGraph(net, batch, losses["mse"])
	if err != nil {
		return err
	}
	defer func() { _ = g.close() }() // it holds nothing but memory
	copy(g.rows, wave(len(g.rows), 1))
	for i := range batch {
		g.targets[i], g.weights[i] = 1, 1
	}
	if err := g.run(0); err != nil {
		return err
	}
	for i, gradient := range b.split(slices.Clone(g.gradient)) {
		if err := checkSlope(g, b.split(net.parameters)[i], gradient); err != nil {
			return fmt.Errorf("the gradient of %q is wrong: %w; write what follows those weights with other operations", b.blocks[i].name, err)
		}
	}
	return nil
}

func checkSlope(g *graph, weights, gradient []float32) error {
	start, length := slices.Clone(weights), 0.0
	defer copy(weights, start)
	for _, slope := range gradient {
		length = math.Hypot(length, float64(slope))
	}
	if length == 0 {
		return nil // as behind other weights that start at 0
	}
	var slope float64
	for _, step := range []float64{1e-3, 1e-2, 1e-4} { // a long step may cross a kink, and a short one drown in rounding
		slope = 0
		for _, signed := range []float64{step, -step} {
			for k := range weights {
				weights[k] = start[k] + float32(signed*float64(gradient[k])/length)
			}
			if err := g.run(0); err != nil {
				return err
			}
			slope += float64(g.loss) / (2 * signed)
		}
		if math.Abs(slope-length) <= 0.05*length+1e-4*float64(g.loss) {
			return nil
		}
	}
	return fmt.Errorf("it gives a slope of %.3g where the loss has %.3g", length, slope)
}

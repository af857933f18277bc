package network

import "slices"

// Two networks of the same inputs and depth can lie side by side as the streams of one
// wider network, whose output is their sum. No weight joins one stream to the other.

// Streams returns the shapes of two streams that make up s, if its hidden layers can be halved.
func (s Spec) Streams() (a, b Spec, ok bool) {
	a, b = s.clone(), s.clone()
	for i, width := range s.Hidden {
		a.Hidden[i], b.Hidden[i] = width/2, width-width/2
	}
	return a, b, len(s.Hidden) > 0 && slices.Min(s.Hidden) > 1
}

// Join makes n the sum of two networks that have the shapes of its [Spec.Streams].
func (n *Network) Join(a, b *Network) {
	clear(n.parameters)
	n.eachRun(a, b, func(whole, stream []float32) { copy(whole, stream) })
	n.parameters[len(n.parameters)-1] += a.parameters[len(a.parameters)-1] // the streams share the output's bias
}

// Split is the reverse of [Network.Join]. It fails if a weight joins the streams.
func (n *Network) Split() (a, b *Network, ok bool) {
	first, second, ok := n.spec.Streams()
	if !ok {
		return nil, nil, false
	}
	a, _ = newZero(first) // they are smaller than n
	b, _ = newZero(second)
	n.eachRun(a, b, func(whole, stream []float32) { copy(stream, whole) })
	b.parameters[len(b.parameters)-1] = 0
	again := n.Clone()
	again.Join(a, b)
	return a, b, slices.Equal(again.parameters, n.parameters)
}

// Dueling reports whether n is two streams, of which the first is blind to some input that the second sees.
// Any network with one hidden layer can be split, so that alone does not tell.
func (n *Network) Dueling() bool {
	position, advantage, ok := n.Split()
	for i := 0; ok && i < n.spec.Inputs; i++ {
		if position.Ignores(i) && !advantage.Ignores(i) {
			return true
		}
	}
	return false
}

// eachRun pairs each row of the streams' parameters with its place among n's.
func (n *Network) eachRun(a, b *Network, visit func(whole, stream []float32)) {
	for i, d := range n.layers {
		firstRow, firstColumn := 0, 0
		for _, stream := range []*Network{a, b} {
			s := stream.layers[i]
			for k := range s.in + 1 {
				row := firstRow + k
				if k == s.in {
					row = d.in // the biases
				}
				visit(d.part(n.parameters)[row*d.out+firstColumn:][:s.out], s.part(stream.parameters)[k*s.out:][:s.out])
			}
			if i > 0 { // the streams share the inputs
				firstRow = s.in
			}
			if i < len(n.layers)-1 { // and the output
				firstColumn = s.out
			}
		}
	}
}

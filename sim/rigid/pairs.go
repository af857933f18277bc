package rigid

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/sim/internal/contact"
)

// boundsSlack is how far, in metres, a body can stray before pairs are listed again.
const boundsSlack = 0.003

// A pair names two bodies, with a < b.
type pair struct{ a, b int }

func (p pair) compare(q pair) int { return cmp.Or(cmp.Compare(p.a, q.a), cmp.Compare(p.b, q.b)) }

// findContacts brings the patches up to date for a step of dt seconds.
func (w *World) findContacts(dt float64) {
	if w.updateBounds(dt) {
		w.listPairs()
	}
	w.touching = w.touching[:0]
	for i := range w.patches {
		p := &w.patches[i]
		if p.update(&w.bodies[p.a], &w.bodies[p.b], dt); p.count > 0 {
			w.touching = append(w.touching, p)
		}
	}
}

// updateBounds moves the bounds that a body might leave in this step, and
// reports whether there were any.
func (w *World) updateBounds(dt float64) (moved bool) {
	for i := table + 1; i < len(w.bodies); i++ {
		b := &w.bodies[i]
		reach := r3.Vec{X: b.Reach(r3.Vec{X: 1}), Y: b.Reach(r3.Vec{Y: 1}), Z: b.Reach(up)}
		needed := grown(r3.Box{Min: r3.Sub(b.Centre, reach), Max: r3.Add(b.Centre, reach)}, contactMargin/2+b.speed()*dt)
		if !below(b.bounds.Min, needed.Min) || !below(needed.Max, b.bounds.Max) {
			b.bounds, moved = grown(needed, boundsSlack), true
		}
	}
	return moved
}

func grown(b r3.Box, by float64) r3.Box {
	margin := r3.Vec{X: by, Y: by, Z: by}
	return r3.Box{Min: r3.Sub(b.Min, margin), Max: r3.Add(b.Max, margin)}
}

func below(a, b r3.Vec) bool { return a.Z <= b.Z && a.X <= b.X && a.Y <= b.Y }

// listPairs gives a patch to each pair whose bounds meet or that has the table, and keeps the state
// of those that had one.
func (w *World) listPairs() {
	w.pairs = w.pairs[:0]
	for a := range w.bodies {
		bounds := &w.bodies[a].bounds
		for b := a + 1; b < len(w.bodies); b++ {
			other := &w.bodies[b].bounds
			if a == table || below(other.Min, bounds.Max) && below(bounds.Min, other.Max) {
				w.pairs = append(w.pairs, pair{a, b})
			}
		}
	}
	// Patches are large, so the list is changed in place: drop, then fill in from the end.
	kept, rest := 0, w.pairs
	for i := range w.patches {
		p := &w.patches[i]
		for len(rest) > 0 && rest[0].compare(p.pair) < 0 {
			rest = rest[1:]
		}
		if len(rest) > 0 && rest[0] == p.pair {
			if kept != i {
				w.patches[kept] = *p
			}
			kept++
		}
	}
	if cap(w.patches) < len(w.pairs) {
		w.patches = append(make([]patch, 0, len(w.pairs)*5/4), w.patches[:kept]...)
	}
	w.patches = w.patches[:len(w.pairs)]
	for i := len(w.pairs) - 1; i >= kept; i-- {
		if p := w.pairs[i]; kept > 0 && w.patches[kept-1].pair == p {
			kept--
			w.patches[i] = w.patches[kept]
		} else {
			w.patches[i] = patch{pair: p, friction: w.friction(p)}
		}
	}
}

func (w *World) friction(p pair) float64 {
	if p.a == table {
		return w.bodies[p.b].block.Friction
	}
	return contact.Friction(w.bodies[p.a].block.Friction, w.bodies[p.b].block.Friction)
}

// insert adds a body in its place by spot.
func (w *World) insert(b body) {
	at, _ := w.find(b.spot)
	w.bodies = slices.Insert(w.bodies, at, b)
	w.renumber(at, 1)
}

// remove deletes a body and its contacts.
func (w *World) remove(i int) {
	w.bodies = slices.Delete(w.bodies, i, i+1)
	w.patches = slices.DeleteFunc(w.patches, func(p patch) bool { return p.a == i || p.b == i })
	if w.hand.body == i {
		w.hand = hand{}
	}
	if w.grab.body == i {
		w.grab = grab{}
	}
	w.renumber(i, -1)
}

// renumber follows a shift of the bodies from an index up, and wakes the world.
func (w *World) renumber(from, by int) {
	follow := func(index *int) {
		if *index >= from {
			*index += by
		}
	}
	for i := range w.patches {
		follow(&w.patches[i].a)
		follow(&w.patches[i].b)
	}
	follow(&w.hand.body)
	follow(&w.grab.body)
	w.wake()
}

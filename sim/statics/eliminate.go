package statics

import "github.com/jenga-alpha/jenga/sim/statics/internal/quad"

// A kernel cannot loop, so each number of ties has its own.

func eliminate1(rows *stretch) { eliminate(rows, 1) }
func eliminate2(rows *stretch) { eliminate(rows, 2) }
func eliminate3(rows *stretch) { eliminate(rows, 3) }
func eliminate4(rows *stretch) { eliminate(rows, 4) }
func eliminate5(rows *stretch) { eliminate(rows, 5) }
func eliminate6(rows *stretch) { eliminate(rows, 6) }

func substitute1(rows *stretch) { substitute(rows, 1) }
func substitute2(rows *stretch) { substitute(rows, 2) }
func substitute3(rows *stretch) { substitute(rows, 3) }
func substitute4(rows *stretch) { substitute(rows, 4) }
func substitute5(rows *stretch) { substitute(rows, 5) }
func substitute6(rows *stretch) { substitute(rows, 6) }

// eliminate takes the first row's unknowns out of the rows that it is tied
// to, as in the factoring L D Lᵀ. It leaves that row divided by its pivots.
func eliminate(rows *stretch, ties int) {
	own, later := &rows[0].own, &rows[0].later
	// Each number fills all lanes here, since the next row waits for these.
	inverse0 := inverse(quad.All(own[0].A))
	lower10, lower20 := quad.All(own[0].B).Times(inverse0), quad.All(own[0].C).Times(inverse0)
	inverse1 := inverse(quad.All(own[1].B).Minus(quad.All(own[0].B).Times(lower10)))
	tie21 := quad.All(own[1].C).Minus(quad.All(own[0].B).Times(lower20))
	lower21 := tie21.Times(inverse1)
	inverse2 := inverse(quad.All(own[2].C).Minus(quad.All(own[0].C).Times(lower20)).Minus(tie21.Times(lower21)))
	reduce := func(t *tile) (reduced, scaled tile) {
		second := t[1].Minus(lower10.Times(t[0]))
		third := t[2].Minus(lower20.Times(t[0])).Minus(lower21.Times(second))
		return tile{t[0], second, third}, tile{t[0].Times(inverse0), second.Times(inverse1), third.Times(inverse2)}
	}
	forces, pivoted := reduce(own)
	*own = pivoted
	for d := range ties {
		t, scaled := reduce(&later[d])
		later[d] = scaled
		rows[1+d].own.subtractProduct(&scaled, &tile{t[0].WithLast(forces[0]), t[1].WithLast(forces[1]), t[2].WithLast(forces[2])})
		for e := range d {
			rows[1+e].later[d-e-1].subtractProduct(&later[e], &t)
		}
	}
}

func inverse(pivot quad.Quad) quad.Quad {
	const leastPivot = 1e-12 // rounding can push one below zero
	return quad.All(1).Over(pivot.Max(quad.All(leastPivot)))
}

// subtractProduct subtracts aᵀb.
func (t *tile) subtractProduct(a, b *tile) {
	t[0] = t[0].Minus(quad.All(a[0].A).Times(b[0])).Minus(quad.All(a[1].A).Times(b[1])).Minus(quad.All(a[2].A).Times(b[2]))
	t[1] = t[1].Minus(quad.All(a[0].B).Times(b[0])).Minus(quad.All(a[1].B).Times(b[1])).Minus(quad.All(a[2].B).Times(b[2]))
	t[2] = t[2].Minus(quad.All(a[0].C).Times(b[0])).Minus(quad.All(a[1].C).Times(b[1])).Minus(quad.All(a[2].C).Times(b[2]))
}

// substitute finds the first row's move from those of the later ones.
func substitute(rows *stretch, ties int) {
	row := &rows[0]
	// Each sum's lanes add up to one unknown.
	var sums tile
	for p := range 3 {
		sums[p] = quad.Quad{}.WithLast(row.own[p])
		for d := ties - 1; d >= 0; d-- {
			sums[p] = sums[p].Minus(row.later[d][p].Times(rows[1+d].move))
		}
	}
	sums[1] = sums[1].Minus(quad.All(row.own[1].C).Times(sums[2]))
	sums[0] = sums[0].Minus(quad.All(row.own[0].C).Times(sums[2])).Minus(quad.All(row.own[0].B).Times(sums[1]))
	row.move = quad.Sums(sums[0], sums[1], sums[2], quad.Quad{})
}

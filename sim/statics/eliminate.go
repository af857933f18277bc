package statics

import "github.com/jenga-alpha/jenga/sim/statics/internal/quad"

// A kernel cannot loop, so each width of a row has its own.

func eliminate1(rows *bandWindow) { eliminate(rows, 1) }
func eliminate2(rows *bandWindow) { eliminate(rows, 2) }
func eliminate3(rows *bandWindow) { eliminate(rows, 3) }
func eliminate4(rows *bandWindow) { eliminate(rows, 4) }
func eliminate5(rows *bandWindow) { eliminate(rows, 5) }
func eliminate6(rows *bandWindow) { eliminate(rows, 6) }

func substitute1(rows *bandWindow) { substitute(rows, 1) }
func substitute2(rows *bandWindow) { substitute(rows, 2) }
func substitute3(rows *bandWindow) { substitute(rows, 3) }
func substitute4(rows *bandWindow) { substitute(rows, 4) }
func substitute5(rows *bandWindow) { substitute(rows, 5) }
func substitute6(rows *bandWindow) { substitute(rows, 6) }

// eliminate takes the first row's unknowns out of the rows that it is coupled
// to, as in the factoring L D Lᵀ. It leaves that row divided by its pivots.
func eliminate(rows *bandWindow, width int) {
	diagonal, offDiagonal := &rows[0].diagonal, &rows[0].offDiagonal
	// Each number fills all lanes here, since the next row waits for these.
	inverse0 := inverse(quad.All(diagonal[0].A))
	lower10, lower20 := quad.All(diagonal[0].B).Times(inverse0), quad.All(diagonal[0].C).Times(inverse0)
	inverse1 := inverse(quad.All(diagonal[1].B).Minus(quad.All(diagonal[0].B).Times(lower10)))
	entry21 := quad.All(diagonal[1].C).Minus(quad.All(diagonal[0].B).Times(lower20))
	lower21 := entry21.Times(inverse1)
	inverse2 := inverse(quad.All(diagonal[2].C).Minus(quad.All(diagonal[0].C).Times(lower20)).Minus(entry21.Times(lower21)))
	reduce := func(t *tile) (reduced, scaled tile) {
		second := t[1].Minus(lower10.Times(t[0]))
		third := t[2].Minus(lower20.Times(t[0])).Minus(lower21.Times(second))
		return tile{t[0], second, third}, tile{t[0].Times(inverse0), second.Times(inverse1), third.Times(inverse2)}
	}
	forces, pivoted := reduce(diagonal)
	*diagonal = pivoted
	for d := range width {
		t, scaled := reduce(&offDiagonal[d])
		offDiagonal[d] = scaled
		withForces := tile{t[0].WithLast(forces[0]), t[1].WithLast(forces[1]), t[2].WithLast(forces[2])}
		rows[1+d].diagonal.subtractProduct(&scaled, &withForces)
		for e := range d {
			rows[1+e].offDiagonal[d-e-1].subtractProduct(&offDiagonal[e], &t)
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

// substitute finds the first row's solution from those of the later ones.
func substitute(rows *bandWindow, width int) {
	row := &rows[0]
	// Each sum's lanes add up to one unknown.
	var sums tile
	for p := range 3 {
		sums[p] = quad.Quad{}.WithLast(row.diagonal[p])
		for d := width - 1; d >= 0; d-- {
			sums[p] = sums[p].Minus(row.offDiagonal[d][p].Times(rows[1+d].solution))
		}
	}
	sums[1] = sums[1].Minus(quad.All(row.diagonal[1].C).Times(sums[2]))
	sums[0] = sums[0].Minus(quad.All(row.diagonal[0].C).Times(sums[2])).Minus(quad.All(row.diagonal[0].B).Times(sums[1]))
	row.solution = quad.Sums(sums[0], sums[1], sums[2], quad.Quad{})
}

package statics

import (
	"slices"

	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/statics/internal/quad"
)

// bandwidth is the most later rows that one can be coupled to: the rest of its
// level, that level's sway, and the next level.
const bandwidth = 2 * sim.Slots

// A band is a positive definite system with three unknowns a row. A block is
// coupled only to its own layer and the adjacent ones, so solving takes time in
// proportion to the tower's height.
type band struct {
	// rows[0] is the table's, which never moves. They end with bandwidth spare ones.
	rows     []bandRow
	constant []constantRow // by row: its terms without any patch
	widths   []int         // by row: how many later ones it is coupled to
	rowOf    []int         // by body
	// swayRow has, by level, the row for the sideways move of its underside. See rocking_inertia.go.
	swayRow []int
}

// A tile is a symmetric 3 × 3 matrix, with a force in the last lane of its rows.
type tile [3]quad.Quad

// A bandRow is one row of tiles, from the diagonal on.
type bandRow struct {
	diagonal tile
	// offDiagonal[d] couples this row to the one d+1 further on. Its last lane means nothing.
	offDiagonal [bandwidth]tile
	solution    quad.Quad // its three unknowns, and 0
}

// A bandWindow is a row and all that it can be coupled to.
type bandWindow = [1 + bandwidth]bandRow

// layOut gives a row to each body that is present, and one to all from top on.
// With sways, there is one more between each two levels.
func (b *band) layOut(bodies []body, top int, sways bool) {
	b.rowOf, b.swayRow, b.widths = zeroed(b.rowOf, len(bodies)), append(b.swayRow[:0], 0), append(b.widths[:0], 0)
	levels := level(min(top, len(bodies)-1)) + 1
	for l, below := 1, 1; l < levels; l++ {
		if b.swayRow = append(b.swayRow, 0); sways && l > 1 {
			b.swayRow[l] = len(b.widths)
			b.widths = append(b.widths, 0)
			if l > 2 {
				b.widths[b.swayRow[l-1]]++
			}
		}
		first := len(b.widths)
		for i := sim.Slots * l; i < sim.Slots*(l+1) && i <= top; i++ {
			if bodies[i].present || i == top {
				b.rowOf[i], b.widths = len(b.widths), append(b.widths, 0)
			}
		}
		for row := below; row < len(b.widths); row++ {
			b.widths[row] = len(b.widths) - 1 - row
		}
		below = first
	}
	for i := top + 1; i < len(bodies); i++ {
		b.rowOf[i] = b.rowOf[top]
	}
	n := len(b.widths)
	b.rows, b.constant = slices.Grow(b.rows[:0], n+bandwidth)[:n+bandwidth], zeroed(b.constant, n)
	b.rows[table].solution, b.rows[n].solution = quad.Quad{}, quad.Quad{}
}

func (t *tile) set(m *sym, force vec) {
	t[0] = quad.Quad{A: m.xx, B: m.xy, C: m.xz, D: force.x}
	t[1] = quad.Quad{A: m.xy, B: m.yy, C: m.yz, D: force.y}
	t[2] = quad.Quad{A: m.xz, B: m.yz, C: m.zz, D: force.z}
}

// A constantRow has the terms that stay the same in every iteration: a row's
// diagonal tile, and for each later row a stiffness between their slopes.
type constantRow struct {
	diagonal tile
	slopes   [bandwidth]float64
}

// reset sets the rows to their constant terms.
func (b *band) reset() {
	for row := 1; row < len(b.constant); row++ {
		resetRowFast(&b.rows[row], &b.constant[row])
	}
}

func resetRow(row *bandRow, constant *constantRow) {
	for r := range constant.diagonal {
		row.diagonal[r] = constant.diagonal[r].Plus(quad.Quad{})
	}
	for d, stiffness := range constant.slopes {
		row.offDiagonal[d] = tile{1: quad.All(stiffness).Times(quad.Quad{B: 1}), 2: quad.All(stiffness).Times(quad.Quad{C: 1})}
	}
}

// setDiagonal sets the constant terms of body i's row.
func (b *band) setDiagonal(i int, m *sym, force vec) { b.constant[b.rowOf[i]].diagonal.set(m, force) }

// addSlopeStiffness adds a stiffness between like slopes of rows i ≤ j to their constant terms.
func (b *band) addSlopeStiffness(i, j int, stiffness float64) {
	if diagonal := &b.constant[i].diagonal; i == j {
		diagonal[1].B, diagonal[2].C = diagonal[1].B+stiffness, diagonal[2].C+stiffness
	} else {
		b.constant[i].slopes[j-i-1] += stiffness
	}
}

// force returns the net force on body i, until the band is solved.
func (b *band) force(i int) vec {
	diagonal := &b.rows[b.rowOf[i]].diagonal
	return vec{diagonal[0].D, diagonal[1].D, diagonal[2].D}
}

// tilesOf returns the tiles that a patch changes.
func (b *band) tilesOf(p *patch) (lower, upper, between *tile) {
	i, j := b.rowOf[p.lower], b.rowOf[p.upper]
	return &b.rows[i].diagonal, &b.rows[j].diagonal, &b.rows[i].offDiagonal[j-i-1]
}

// addSpring adds a spring, with its force on the upper block, to the tiles of two bodies.
func addSpring(spring, lower, upper, between *tile) {
	for r, row := range spring {
		upper[r] = upper[r].Plus(row)
		lower[r] = lower[r].Plus(row.Times(quad.Quad{A: 1, B: 1, C: 1, D: -1}))
		between[r] = between[r].Minus(row)
	}
}

// solve writes the solution by body. It overwrites the matrix with its factors.
func (b *band) solve(solution []vec) {
	for row := 1; row < len(b.widths); row++ {
		switch rows := (*bandWindow)(b.rows[row:]); b.widths[row] {
		case 0, 1:
			eliminate1Fast(rows)
		case 2:
			eliminate2Fast(rows)
		case 3:
			eliminate3Fast(rows)
		case 4:
			eliminate4Fast(rows)
		case 5:
			eliminate5Fast(rows)
		default:
			eliminate6Fast(rows)
		}
	}
	for row := len(b.widths) - 1; row > 0; row-- {
		switch rows := (*bandWindow)(b.rows[row:]); b.widths[row] {
		case 0, 1:
			substitute1Fast(rows)
		case 2:
			substitute2Fast(rows)
		case 3:
			substitute3Fast(rows)
		case 4:
			substitute4Fast(rows)
		case 5:
			substitute5Fast(rows)
		default:
			substitute6Fast(rows)
		}
	}
	for i := range solution {
		x := &b.rows[b.rowOf[i]].solution
		solution[i] = vec{x.A, x.B, x.C}
	}
}

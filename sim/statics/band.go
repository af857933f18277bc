package statics

import (
	"slices"

	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/statics/internal/quad"
)

// reach is the most later rows that one can be tied to: the rest of its level,
// that level's sway, and the next level.
const reach = 2 * sim.Slots

// A band is a positive definite system with three unknowns a row. A block is
// tied only to its own layer and the adjacent ones, so solving takes time in
// proportion to the tower's height.
type band struct {
	// rows[0] is the table's, which never moves. They end with reach spare ones.
	rows  []bandRow
	bare  []bareRow // what each row is without any patch
	ties  []int     // by row: how many later ones it is tied to
	rowOf []int     // by body
	// swayUnder has, by level, the row for the sideways move of its underside. See inertia.go.
	swayUnder []int
}

// A tile is a symmetric 3 × 3 matrix, with a force in the last lane of its rows.
type tile [3]quad.Quad

type bandRow struct {
	own tile
	// later[d] ties this row to the one d+1 further on. Its last lane means nothing.
	later [reach]tile
	move  quad.Quad // the solution, and 0
}

// A stretch is a row and all that it can be tied to.
type stretch = [1 + reach]bandRow

// layOut gives a row to each body that is present, and one to all from top on.
// With sways, there is one more between each two levels.
func (b *band) layOut(bodies []body, top int, sways bool) {
	b.rowOf, b.swayUnder, b.ties = zeroed(b.rowOf, len(bodies)), append(b.swayUnder[:0], 0), append(b.ties[:0], 0)
	levels := level(min(top, len(bodies)-1)) + 1
	for l, below := 1, 1; l < levels; l++ {
		if b.swayUnder = append(b.swayUnder, 0); sways && l > 1 {
			b.swayUnder[l] = len(b.ties)
			b.ties = append(b.ties, 0)
			if l > 2 {
				b.ties[b.swayUnder[l-1]]++
			}
		}
		first := len(b.ties)
		for i := sim.Slots * l; i < sim.Slots*(l+1) && i <= top; i++ {
			if bodies[i].present || i == top {
				b.rowOf[i], b.ties = len(b.ties), append(b.ties, 0)
			}
		}
		for row := below; row < len(b.ties); row++ {
			b.ties[row] = len(b.ties) - 1 - row
		}
		below = first
	}
	for i := top + 1; i < len(bodies); i++ {
		b.rowOf[i] = b.rowOf[top]
	}
	n := len(b.ties)
	b.rows, b.bare = slices.Grow(b.rows[:0], n+reach)[:n+reach], zeroed(b.bare, n)
	b.rows[table].move, b.rows[n].move = quad.Quad{}, quad.Quad{}
}

func (t *tile) set(m *sym, force vec) {
	t[0] = quad.Quad{A: m.xx, B: m.xy, C: m.xz, D: force.x}
	t[1] = quad.Quad{A: m.xy, B: m.yy, C: m.yz, D: force.y}
	t[2] = quad.Quad{A: m.xz, B: m.yz, C: m.zz, D: force.z}
}

// A bareRow has a row's own terms, and for each later row a stiffness that ties their slopes.
type bareRow struct {
	own    tile
	slopes [reach]float64
}

// start sets the rows to their bare terms.
func (b *band) start() {
	for row := 1; row < len(b.bare); row++ {
		startRowFast(&b.rows[row], &b.bare[row])
	}
}

func startRow(row *bandRow, bare *bareRow) {
	for r := range bare.own {
		row.own[r] = bare.own[r].Plus(quad.Quad{})
	}
	for d, stiffness := range bare.slopes {
		row.later[d] = tile{1: quad.All(stiffness).Times(quad.Quad{B: 1}), 2: quad.All(stiffness).Times(quad.Quad{C: 1})}
	}
}

// setOwn sets the bare terms of body i's row.
func (b *band) setOwn(i int, m *sym, force vec) { b.bare[b.rowOf[i]].own.set(m, force) }

// tieSlopes adds a stiffness between like slopes of rows i ≤ j to their bare terms.
func (b *band) tieSlopes(i, j int, stiffness float64) {
	if own := &b.bare[i].own; i == j {
		own[1].B, own[2].C = own[1].B+stiffness, own[2].C+stiffness
	} else {
		b.bare[i].slopes[j-i-1] += stiffness
	}
}

// force returns the net force on body i, until the band is solved.
func (b *band) force(i int) vec {
	own := &b.rows[b.rowOf[i]].own
	return vec{own[0].D, own[1].D, own[2].D}
}

// link returns the tiles that a patch changes.
func (b *band) link(p *patch) (lower, upper, between *tile) {
	i, j := b.rowOf[p.lower], b.rowOf[p.upper]
	return &b.rows[i].own, &b.rows[j].own, &b.rows[i].later[j-i-1]
}

// tie adds a spring, with its force on the upper block, to the tiles of a link.
func tie(spring, lower, upper, between *tile) {
	for r, row := range spring {
		upper[r] = upper[r].Plus(row)
		lower[r] = lower[r].Plus(row.Times(quad.Quad{A: 1, B: 1, C: 1, D: -1}))
		between[r] = between[r].Minus(row)
	}
}

// solve writes to moves, by body, what the forces cause. It uses up the matrix.
func (b *band) solve(moves []vec) {
	for row := 1; row < len(b.ties); row++ {
		switch rows := (*stretch)(b.rows[row:]); b.ties[row] {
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
	for row := len(b.ties) - 1; row > 0; row-- {
		switch rows := (*stretch)(b.rows[row:]); b.ties[row] {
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
	for i := range moves {
		move := &b.rows[b.rowOf[i]].move
		moves[i] = vec{move.A, move.B, move.C}
	}
}

package main

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
)

const (
	width, height = 10, 20
	fullRow       = 1<<width - 1
	spawnColumn   = 3
)

var features = []string{"lines", "holes", "bumpiness", "total_height"}

// A shape is a piece's rows from the bottom up. Bit x of a row is column x.
type shape []uint16

// pieces has the turns of each piece. It spawns in the first.
var pieces = [7][]shape{
	{{0b1111}, {1, 1, 1, 1}},             // I
	{{0b11, 0b11}},                       // O
	{{0b011, 0b110}, {0b10, 0b11, 0b01}}, // S
	{{0b110, 0b011}, {0b01, 0b11, 0b10}}, // Z
	{{0b111, 0b010}, {0b01, 0b11, 0b01}, {0b010, 0b111}, {0b10, 0b11, 0b10}}, // T
	{{0b111, 0b100}, {0b11, 0b01, 0b01}, {0b001, 0b111}, {0b10, 0b10, 0b11}}, // L
	{{0b111, 0b001}, {0b01, 0b01, 0b11}, {0b100, 0b111}, {0b11, 0b10, 0b10}}, // J
}

// A board has its rows from the bottom up. All from top on are empty.
type board struct {
	rows [height]uint16
	top  int
}

func (b *board) fits(s shape, x, y int) bool {
	for i, row := range s {
		if row<<x > fullRow || b.rows[y+i]&(row<<x) != 0 {
			return false
		}
	}
	return true
}

// drop lets a shape fall from the top, where it must fit, and clears the full lines.
func (b *board) drop(s shape, x int) (lines int) {
	y := min(b.top, height-len(s))
	for y > 0 && b.fits(s, x, y-1) {
		y--
	}
	for i := len(s) - 1; i >= 0; i-- {
		if b.rows[y+i] |= s[i] << x; b.rows[y+i] == fullRow {
			_ = slices.Delete(b.rows[:], y+i, y+i+1) // the rows above move down
			lines++
		}
	}
	b.top = max(b.top, y+len(s)) - lines
	return lines
}

// measure counts the empty cells under a block, and sums the steps between neighbouring columns and their heights.
func (b *board) measure() (holes, bumpiness, totalHeight int) {
	var covered uint16 // the columns that reach this row
	for _, row := range slices.Backward(b.rows[:b.top]) {
		covered |= row
		holes += bits.OnesCount16(covered &^ row)
		bumpiness += bits.OnesCount16((covered ^ covered>>1) & (fullRow >> 1))
		totalHeight += bits.OnesCount16(covered)
	}
	return holes, bumpiness, totalHeight
}

// A game is an [agent.Game], and [agent.Scored].
type game struct {
	board
	rng   *rand.Rand
	bag   []int
	score int
	over  bool

	// These have an entry for each move of the piece in hand.
	boards     []board
	lines      []int
	candidates []float32
}

func newGame(rng *rand.Rand) *game {
	g := &game{rng: rng}
	g.spawn()
	return g
}

// spawn takes the next piece from the bag, and tries it in every turn and column.
// The game is over if the piece has no room where it appears.
func (g *game) spawn() {
	if len(g.bag) == 0 {
		g.bag = g.rng.Perm(len(pieces))
	}
	turns := pieces[g.bag[0]]
	g.bag, g.over = g.bag[1:], !g.fits(turns[0], spawnColumn, height-len(turns[0]))
	g.boards, g.lines, g.candidates = g.boards[:0], g.lines[:0], g.candidates[:0]
	for _, s := range turns {
		for x := range width {
			if g.fits(s, x, height-len(s)) {
				after := g.board
				lines := after.drop(s, x)
				holes, bumpiness, totalHeight := after.measure()
				g.boards, g.lines = append(g.boards, after), append(g.lines, lines)
				g.candidates = append(g.candidates, float32(lines), float32(holes), float32(bumpiness), float32(totalHeight))
			}
		}
	}
}

// Candidates describes the board that each move would leave.
func (g *game) Candidates() (features []float32, canStop bool) { return g.candidates, false }

func (g *game) Play(candidate int) (reward float64, over bool, err error) {
	points := 1 + g.lines[candidate]*g.lines[candidate]*width
	g.board, g.score = g.boards[candidate], g.score+points
	if g.spawn(); g.over {
		return float64(points) - 2, true, nil
	}
	return float64(points), false, nil
}

func (g *game) Score() float64 { return float64(g.score) }

func (g *game) String() string {
	var text strings.Builder
	for _, row := range slices.Backward(g.rows[:]) {
		text.WriteString("|")
		for x := range width {
			text.WriteString([]string{" .", "[]"}[row>>x&1])
		}
		text.WriteString("|\n")
	}
	return fmt.Sprintf("%s%d points", &text, g.score)
}

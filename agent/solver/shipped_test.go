package solver_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/jenga-alpha/jenga/agent/evaluate"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/agent/solver"
	"github.com/jenga-alpha/jenga/env"
)

var (
	examinee = flag.String("model", "classic-ideal", "the model to examine in every position")
	tallest  = flag.Int("layers", 30, "the greatest height to examine it from")
)

// A class is the boards that the examination takes as one.
type class struct{ full, pairs, top int }

func classOf(p *env.Position) (c class) {
	for _, layer := range p.Board[:p.Unlocked()] {
		switch layer {
		case 0b111:
			c.full++
		case 0b011, 0b110:
			c.pairs++
		}
	}
	_, top := p.PlaceLayer()
	c.top = top.Count()
	return c
}

// An examination asks a model for its move on one board of every class that
// play can reach. That speaks for all boards, for three reasons that it checks:
// a move's features depend only on the class that it leads to, all fatal moves
// look alike, and no losing move ties with the best. So neither the order of
// the moves nor the places of the layers can change the verdict.
type examination struct {
	t      *testing.T
	player players.Player
	exact  solver.Solver
	seen   map[class]bool
	rows   map[class][]float32

	won    int
	missed []class
}

var fallen = class{full: -1}

func (e *examination) visit(at *env.Position) {
	if e.seen[classOf(at)] || at.Over() {
		return
	}
	e.seen[classOf(at)] = true
	moves := at.Moves(nil)
	choice := must(e.player.Choose(&env.Observation{Position: *at}, moves, nil))
	width := len(choice.Features) / len(moves)
	var next []*env.Position
	right := true
	for i, m := range moves {
		after, to := at.Clone(), fallen
		if must(after.Apply(m, !at.Board.HoldsWithout(m.Take))); !after.Collapsed {
			to, next = classOf(&after), append(next, &after)
		}
		row := choice.Features[i*width:][:width]
		if e.rows[to] == nil {
			e.rows[to] = slices.Clone(row)
		}
		if !slices.Equal(e.rows[to], row) {
			e.t.Fatalf("%v, %v: the features tell apart two boards of class %+v", at.Board, m, to)
		}
		loses := after.Collapsed || e.exact.Value(&after) == solver.Win
		right = right && !(loses && choice.Values[i] >= choice.Values[choice.Candidate])
	}
	if e.exact.Value(at) == solver.Win {
		if e.won++; !right {
			e.missed = append(e.missed, classOf(at))
		}
	}
	for _, after := range next {
		e.visit(after)
	}
}

// With its flags this measures any model, by its absolute path, at any height. One
// miss fails it, so it fails for classic-ideal above the 30 layers of its training.
func TestClassicIdealWinsEveryWonPosition(t *testing.T) {
	player := must(must(players.Open(*examinee)).New(env.Classic))
	e := examination{t: t, player: player, seen: map[class]bool{}, rows: map[class][]float32{}}
	for layers := 2; layers <= *tallest; layers++ {
		e.visit(&env.Position{Rules: env.Classic, Board: env.FullBoard(layers)})
		if layers%6 == 0 || layers == *tallest {
			t.Logf("up to %d layers: %d positions, %d won, %d missed", layers, len(e.seen), e.won, len(e.missed))
		}
	}
	if len(e.missed) > 0 || e.won == 0 {
		t.Errorf("%s is not perfect up to %d layers (classic-ideal must be up to 30, and is known to err above): it missed %d of %d won positions, %.300s",
			*examinee, *tallest, len(e.missed), e.won, fmt.Sprint(e.missed))
	}
}

func TestClassicIdealBeatsPerfectFromTheWinningSeat(t *testing.T) {
	learned, perfect := must(players.Open("classic-ideal")), must(players.Open("perfect"))
	c := env.DefaultConfig()
	c.Rules, c.Physics = string(env.Classic), "ideal"
	for c.Layers = 3; c.Layers <= 18; c.Layers++ {
		seat := evaluate.First
		if c.Layers%3 == 0 {
			seat = evaluate.Second
		}
		series := evaluate.Series{Env: must(env.New(c)), Seeds: evaluate.Seeds(env.Evaluation, 1, 3)}
		if m := must(series.Match(t.Context(), learned, perfect, seat)); m.Wins != m.Games {
			t.Errorf("%d layers: won %d of %d", c.Layers, m.Wins, m.Games)
		}
		if m := must(series.Match(t.Context(), perfect, learned, seat)); m.Wins != m.Games {
			t.Errorf("%d layers: perfect won only %d of %d from the winning seat", c.Layers, m.Wins, m.Games)
		}
	}
}

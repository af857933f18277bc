package players

import (
	"context"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync"

	"github.com/jenga-alpha/jenga/agent/internal/oracle"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
)

// An Oracle is no fair player: it is shown the true game, hidden blocks and luck too.
type Oracle interface {
	Player
	// SetGame gives it the game that it is to play. It stops thinking when ctx ends.
	SetGame(ctx context.Context, game *env.Game)
}

const oracleWidth, maxOracleWidth = 16, 1024

// openOracle reads oracle[:WIDTH].
func openOracle(name string) (Kind, error) {
	width := oracleWidth
	if _, text, given := strings.Cut(name, ":"); given {
		var err error
		if width, err = strconv.Atoi(text); err != nil || width < 1 || width > maxOracleWidth {
			return Kind{}, fault.Input("cannot read the player %q; write oracle:WIDTH with a width from 1 to %d", name, maxOracleWidth)
		}
	}
	return Kind{Name: name, IsOracle: true, New: func(rules env.Rules) (Player, error) {
		if rules.Players() != 1 {
			return nil, fault.Input("the oracle plans a game alone, so it cannot play the %s rules; give --rules zero or solo", rules)
		}
		return &planner{width: width}, nil
	}}, nil
}

// A planner plans the whole game at its first turn.
type planner struct {
	width int
	plan  func() ([]int, error)
	made  int // moves of the plan
}

func (p *planner) SetGame(ctx context.Context, game *env.Game) {
	p.plan = sync.OnceValues(func() ([]int, error) { return oracle.Plan(ctx, game, p.width) })
}

func (p *planner) Choose(o *env.Observation, moves []env.Move, _ *rand.Rand) (Choice, error) {
	if p.plan == nil {
		return Choice{}, fault.Input("the oracle needs the true tower and the game to itself; watch it with jenga play oracle, or give another player")
	}
	plan, err := p.plan()
	if err != nil || p.made == len(plan) {
		return Choice{Candidate: orGiveUp(none, o, moves)}, err
	}
	p.made++
	return Choice{Candidate: plan[p.made-1]}, nil
}

package agent

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/jenga-alpha/jenga/internal/simd"
	"github.com/jenga-alpha/jenga/replay"
)

// An Episode is what one game of training yielded.
type Episode struct {
	// Transitions are the moves. Stopping is not among them.
	Transitions []replay.Transition
	// Score is the game's score, or what it was when the agent first chose to stop.
	Score float64
	// Stopped is true if the agent chose to stop.
	Stopped bool
}

// An Actor plays games of training by the values of a network or anything else.
type Actor struct {
	Config            Config
	Features, Players int
	// Value writes the value of each row of features to values.
	Value func(rows, values []float32)
	// Epsilon is the chance of an exploring move, and Temperature that of its
	// softmax, in the units of the values. At 0, all moves are equally likely.
	Epsilon, Temperature float64
}

// Play plays the nth game of training, counted from 0. If the game fails, the
// episode holds the moves before that.
func (a Actor) Play(ctx context.Context, game Game, n int) (episode Episode, err error) {
	nextSide := 1.0
	if a.Players == 2 {
		nextSide = -1 // the next move is an opponent's
	}
	rng, overtime := a.Config.generator(exploreStream, int64(n)), a.Config.Overtime
	var now position
	var previous *replay.Transition
	total, side := 0.0, 1.0 // the first player's rewards, and the sign of the mover's

	for ctx.Err() == nil {
		if err := now.read(game, a.Value, a.Features); err != nil {
			return episode, err
		}
		if previous != nil {
			previous.Next, previous.CanStop = now.bestRows(a.Config.KeepNext), now.canStop
			previous.Discount = float32(nextSide * a.Config.Discount)
			episode.Transitions = append(episode.Transitions, *previous)
			if len(episode.Transitions) == a.Config.MaxSteps {
				return episode, nil // not an ending: the last move keeps its future
			}
		}

		move := a.Act(now.values, now.canStop, rng)
		if a.Config.Sarsa && previous != nil {
			now.keepOnly(move, &episode.Transitions[len(episode.Transitions)-1])
		}
		if move == Stop {
			// Stopping is worth exactly 0, so it teaches nothing. Playing on
			// shows whether the agent was right to fear the next move.
			episode.Stopped = true
			if overtime--; overtime < 0 || len(now.values) == 0 {
				_, _, err := game.Play(Stop)
				return episode, err
			}
			move, _ = Best(now.values, false)
		}

		var over bool
		var reward float64
		if previous, reward, over, err = play(game, move, now.row(move)); err != nil {
			return episode, err
		}
		if made := len(episode.Transitions); made > 0 {
			// What follows a worse move than the best says nothing of the move before.
			_, bestValue := Best(now.values, now.canStop)
			episode.Transitions[made-1].Continues = now.values[move] == bestValue
		}
		total, side = total+side*reward, side*nextSide
		if !episode.Stopped {
			episode.Score = scoreOf(game, total)
		}
		if over {
			episode.Transitions = append(episode.Transitions, *previous)
			return episode, nil
		}
	}
	return episode, ctx.Err()
}

// play makes a move, and returns its transition as if it had ended the game.
func play(game Game, move int, row []float32) (t *replay.Transition, reward float64, over bool, err error) {
	t = &replay.Transition{Features: slices.Clone(row)}
	tower, canCollapse := game.(Collapsible)
	if canCollapse {
		t.CollapseReward = float32(tower.CollapseReward())
	}
	reward, over, err = game.Play(move)
	t.Reward, t.Collapsed = float32(reward), canCollapse && over && tower.Collapsed()
	if err == nil && t.Reward-t.Reward != 0 {
		err = errors.New("the game gave a reward that is not finite")
	}
	return t, reward, over, err
}

func scoreOf(game Game, rewards float64) float64 {
	if scored, ok := game.(Scored); ok {
		return scored.Score()
	}
	return rewards
}

// drawSoftmax draws a candidate with a weight of exp(value / temperature), or uniformly at a temperature of 0.
func drawSoftmax(values []float32, temperature float64, rng *rand.Rand) (candidate int) {
	if temperature == 0 {
		return rng.IntN(len(values))
	}
	best, total := slices.Max(values), 0.0
	for i, value := range values {
		weight := math.Exp(float64(value-best) / temperature)
		if total += weight; rng.Float64()*total < weight {
			candidate = i
		}
	}
	return candidate
}

// A position is a game's candidates with their values.
type position struct {
	rows    []float32
	width   int
	canStop bool
	values  []float32
	ranking []int // scratch
}

func (p *position) read(game Game, value func(rows, values []float32), width int) error {
	p.rows, p.canStop = game.Candidates()
	p.width = width
	switch {
	case len(p.rows)%width != 0:
		return errors.New("the game's candidates are not whole rows of features")
	case len(p.rows) == 0 && !p.canStop:
		return errors.New("the game is not over, but offers no move")
	case !simd.Finite(p.rows):
		return errors.New("the game gave a feature that is not finite")
	}
	p.values = resize(p.values, len(p.rows)/width)
	value(p.rows, p.values)
	return nil
}

func (p *position) row(candidate int) []float32 { return p.rows[candidate*p.width:][:p.width] }

// keepOnly leaves a move as the only next candidate of t, so that the best of them is the one that was played.
func (p *position) keepOnly(move int, t *replay.Transition) {
	if t.Next, t.CanStop = nil, move == Stop; move != Stop {
		t.Next = slices.Clone(p.row(move))
	}
}

// bestRows returns a copy of the best n different rows of features, or of all if n is 0.
func (p *position) bestRows(n int) []float32 {
	p.ranking = resize(p.ranking, len(p.values))
	for i := range p.ranking {
		p.ranking[i] = i
	}
	slices.SortFunc(p.ranking, func(a, b int) int { return cmp.Or(cmp.Compare(p.values[b], p.values[a]), a-b) })
	p.ranking = slices.CompactFunc(p.ranking, func(a, b int) bool { return p.values[a] == p.values[b] && slices.Equal(p.row(a), p.row(b)) })
	if n == 0 || n > len(p.ranking) {
		n = len(p.ranking)
	}
	rows := make([]float32, 0, n*p.width)
	for _, candidate := range p.ranking[:n] {
		rows = append(rows, p.row(candidate)...)
	}
	return rows
}

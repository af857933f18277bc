package agent

import (
	"cmp"
	"context"
	"errors"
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
	nextSign := 1.0
	if a.Players == 2 {
		nextSign = -1 // the next move is an opponent's
	}
	rng, overtime := a.Config.generator(exploreStream, int64(n)), a.Config.Overtime
	var now candidates
	var previous *replay.Transition
	total, sign := 0.0, 1.0 // the first player's rewards, and the sign of the mover's

	for ctx.Err() == nil {
		if err := now.read(game, a.Value, a.Features); err != nil {
			return episode, err
		}
		if previous != nil {
			// The previous move's transition is complete once its next candidates are known.
			previous.Next, previous.CanStop = now.bestRows(a.Config.KeepNext), now.canStop
			previous.Discount = float32(nextSign * a.Config.Discount)
			episode.Transitions = append(episode.Transitions, *previous)
			if len(episode.Transitions) == a.Config.MaxSteps {
				return episode, nil // not an ending: the last move keeps its bootstrap value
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
		if previous, reward, over, err = step(game, move, now.row(move)); err != nil {
			return episode, err
		}
		if made := len(episode.Transitions); made > 0 {
			// What follows a worse move than the best says nothing of the move before.
			_, bestValue := Best(now.values, now.canStop)
			episode.Transitions[made-1].Continues = now.values[move] == bestValue
		}
		total, sign = total+sign*reward, sign*nextSign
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

// step makes a move, and returns its transition as if it had ended the game.
func step(game Game, move int, row []float32) (t *replay.Transition, reward float64, over bool, err error) {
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

// candidates are the moves that are open in one position, with their values.
type candidates struct {
	rows    []float32
	width   int
	canStop bool
	values  []float32
	ranking []int // scratch
}

func (c *candidates) read(game Game, value func(rows, values []float32), width int) error {
	c.rows, c.canStop = game.Candidates()
	c.width = width
	switch {
	case len(c.rows)%width != 0:
		return errors.New("the game's candidates are not whole rows of features")
	case len(c.rows) == 0 && !c.canStop:
		return errors.New("the game is not over, but offers no move")
	case !simd.Finite(c.rows):
		return errors.New("the game gave a feature that is not finite")
	}
	c.values = resize(c.values, len(c.rows)/width)
	value(c.rows, c.values)
	return nil
}

func (c *candidates) row(candidate int) []float32 { return c.rows[candidate*c.width:][:c.width] }

// keepOnly leaves a move as the only next candidate of t, so that the best of them is the one that was played.
func (c *candidates) keepOnly(move int, t *replay.Transition) {
	if t.Next, t.CanStop = nil, move == Stop; move != Stop {
		t.Next = slices.Clone(c.row(move))
	}
}

// bestRows returns a copy of the best n different rows of features, or of all if n is 0.
func (c *candidates) bestRows(n int) []float32 {
	c.ranking = resize(c.ranking, len(c.values))
	for i := range c.ranking {
		c.ranking[i] = i
	}
	slices.SortFunc(c.ranking, func(a, b int) int { return cmp.Or(cmp.Compare(c.values[b], c.values[a]), a-b) })
	c.ranking = slices.CompactFunc(c.ranking, func(a, b int) bool { return c.values[a] == c.values[b] && slices.Equal(c.row(a), c.row(b)) })
	if n == 0 || n > len(c.ranking) {
		n = len(c.ranking)
	}
	rows := make([]float32, 0, n*c.width)
	for _, candidate := range c.ranking[:n] {
		rows = append(rows, c.row(candidate)...)
	}
	return rows
}

package envproto

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

// A status says whether a game goes on, or why it does not.
type status string

const (
	playing   status = "playing"
	stopped   status = "stopped"
	collapsed status = "collapsed"
	exhausted status = "exhausted" // nothing is left to take
	illegal   status = "illegal"
	failed    status = "failed" // the physics could not decide a move
)

// An outcome is what the client is told of a game.
type outcome struct {
	status status
	reward float64
	score  int
}

// A subEnv holds one game of the batch, as in a vector environment.
type subEnv struct {
	outcome
	game *env.Game
	// early is the end of a game that was over before the client's first move.
	// Few clients can take a game that ends as it is dealt, so it waits for an action.
	early *outcome

	opponent     players.Player // nil if the client makes every move
	opponentRand *rand.Rand
	seat         int // the client's

	view   view
	played []int       // the candidates so far, of both seats
	record *env.Record // nil until it or a picture is asked for
}

func (sub *subEnv) carryOut(ctx context.Context, c *session, o order) (err error) {
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case o.deal != nil:
		err = sub.deal(ctx, c, *o.deal)
	case !o.plays:
		if sub.reward = 0; o.picture {
			return sub.startRecord(c.Env)
		}
		return nil
	case sub.early != nil:
		sub.outcome, sub.early = *sub.early, nil
	default:
		err = sub.play(c, o.action)
	}
	if errors.Is(err, sim.ErrUnconverged) {
		sub.status, sub.reward, err = failed, 0, nil
	}
	if err != nil {
		return err
	}
	sub.view.draw(sub.game, sub.status == playing, c.numbering)
	if o.deal != nil && sub.status != playing {
		sub.early, sub.outcome = new(sub.outcome), outcome{status: playing}
	}
	return nil
}

func (sub *subEnv) deal(ctx context.Context, c *session, d deal) (err error) {
	*sub = subEnv{outcome: outcome{status: playing}, seat: d.Seat, view: sub.view}
	if sub.game, err = c.Env.NewGame(d.seed()); err != nil || c.Opponent == nil {
		return err
	}
	if sub.opponent, err = c.Opponent.Join(ctx, sub.game); err != nil {
		return err
	}
	sub.opponentRand = d.seed().PlayerRand(1 - d.Seat)
	if d.Seat == 1 {
		return sub.letOpponentMove()
	}
	return nil
}

func (sub *subEnv) play(c *session, action int) error {
	sub.reward = 0
	candidate, legal := c.candidateOf(sub.game, action)
	if !legal {
		sub.status = illegal
		sub.reward, sub.score = sub.game.Observation().Forfeit()
		return nil
	}
	if err := sub.move(candidate, +1); err != nil || sub.opponent == nil || sub.status != playing {
		return err
	}
	return sub.letOpponentMove()
}

func (sub *subEnv) letOpponentMove() error {
	choice, err := sub.opponent.Choose(sub.game.Observation(), sub.game.Moves(), sub.opponentRand)
	if err != nil {
		return err
	}
	return sub.move(choice.Candidate, -1)
}

// move plays a candidate. The mover's reward counts for the client with the given sign.
func (sub *subEnv) move(candidate int, sign float64) error {
	reward, over, err := sub.game.Play(candidate)
	if err != nil {
		return err
	}
	if sub.played = append(sub.played, candidate); sub.record != nil {
		sub.record.Add(sub.game, nil, nil)
	}
	o := sub.game.Observation()
	sub.reward, sub.score = sub.reward+sign*reward, o.Score
	switch {
	case o.Collapsed:
		sub.status = collapsed
	case o.Stopped:
		sub.status = stopped
	case over:
		sub.status = exhausted
	}
	return nil
}

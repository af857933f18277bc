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

// A table holds one game of the batch.
type table struct {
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

func (t *table) obey(ctx context.Context, c *session, o order) (err error) {
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case o.deal != nil:
		err = t.deal(ctx, c, *o.deal)
	case !o.plays:
		if t.reward = 0; o.picture {
			return t.startRecord(c.Env)
		}
		return nil
	case t.early != nil:
		t.outcome, t.early = *t.early, nil
	default:
		err = t.play(c, o.action)
	}
	if errors.Is(err, sim.ErrUnconverged) {
		t.status, t.reward, err = failed, 0, nil
	}
	if err != nil {
		return err
	}
	t.view.draw(t.game, t.status == playing, c.numbering)
	if o.deal != nil && t.status != playing {
		t.early, t.outcome = new(t.outcome), outcome{status: playing}
	}
	return nil
}

func (t *table) deal(ctx context.Context, c *session, d deal) (err error) {
	*t = table{outcome: outcome{status: playing}, seat: d.Seat, view: t.view}
	if t.game, err = c.Env.NewGame(d.seed()); err != nil || c.Opponent == nil {
		return err
	}
	if t.opponent, err = c.Opponent.Join(ctx, t.game); err != nil {
		return err
	}
	t.opponentRand = d.seed().PlayerRand(1 - d.Seat)
	if d.Seat == 1 {
		return t.letOpponentMove()
	}
	return nil
}

func (t *table) play(c *session, action int) error {
	t.reward = 0
	candidate, legal := c.candidateOf(t.game, action)
	if !legal {
		t.status = illegal
		t.reward, t.score = t.game.Observation().Forfeit()
		return nil
	}
	if err := t.move(candidate, +1); err != nil || t.opponent == nil || t.status != playing {
		return err
	}
	return t.letOpponentMove()
}

func (t *table) letOpponentMove() error {
	choice, err := t.opponent.Choose(t.game.Observation(), t.game.Moves(), t.opponentRand)
	if err != nil {
		return err
	}
	return t.move(choice.Candidate, -1)
}

// move plays a candidate. The mover's reward counts for the client with the given sign.
func (t *table) move(candidate int, sign float64) error {
	reward, over, err := t.game.Play(candidate)
	if err != nil {
		return err
	}
	if t.played = append(t.played, candidate); t.record != nil {
		t.record.Add(t.game, nil, nil)
	}
	o := t.game.Observation()
	t.reward, t.score = t.reward+sign*reward, o.Score
	switch {
	case o.Collapsed:
		t.status = collapsed
	case o.Stopped:
		t.status = stopped
	case over:
		t.status = exhausted
	}
	return nil
}

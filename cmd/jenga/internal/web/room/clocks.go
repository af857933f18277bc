package room

import (
	"time"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/game"
)

// clocks time the turns and pauses of a shared room, so that neither player can stall the other.
type clocks struct {
	match  *game.Match
	limits Limits
	turn   turnID
	left   time.Duration    // of this turn
	pauses [2]time.Duration // left in this game, by seat
}

type turnID struct{ game, actor int }

// follow winds the clocks for a new turn or game, and reports whether the turn's is running.
func (c *clocks) follow() (running bool) {
	v := c.match.View()
	now := turnID{v.Game, v.Actor}
	if now.game != c.turn.game {
		c.pauses = [2]time.Duration{c.limits.Pause, c.limits.Pause}
	}
	if now != c.turn {
		c.turn, c.left = now, c.limits.Turn
	}
	return v.Phase != game.Watching && v.Phase != game.Over
}

func (c *clocks) spendTurn() {
	if !c.follow() {
		return
	}
	if c.left -= tick; c.left <= 0 {
		c.match.TimeOut()
	}
}

// spendPause reports whether a seat's pause may go on.
func (c *clocks) spendPause(seat int) bool {
	c.pauses[seat] -= tick
	return c.pauses[seat] > 0
}

func wholeSeconds(d time.Duration) int { return int((max(0, d) + time.Second - 1) / time.Second) }

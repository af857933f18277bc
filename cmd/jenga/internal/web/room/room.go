package room

import (
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/game"
)

const (
	tick = time.Second / 60
	// mostTicks bounds the catching up after a delay. Beyond it the game slows down.
	mostTicks = 6
)

var errIdle = errors.New("this game was left idle and has closed; start a new one")

// A Room is one game and the browsers that show it. It is safe for concurrent use.
type Room struct {
	// ID cannot be guessed. Whoever has it may take an empty seat.
	ID     string
	limits Limits

	mu       sync.Mutex
	game     game.Game
	clocks   *clocks  // nil unless the room is shared
	members  []member // one, or one for each seat of a shared room
	pausedBy int      // a member, or nobody
	// How long nobody has been connected, and nobody has sent anything.
	empty, untouched time.Duration
	closed           error
	broadcast
}

const nobody = -1

func newRoom(g game.Game, limits Limits) *Room {
	return &Room{limits: limits, game: g, members: make([]member, 1), pausedBy: nobody}
}

func newSharedRoom(m *game.Match, limits Limits) *Room {
	r := newRoom(m, limits)
	r.clocks, r.members = &clocks{match: m, limits: limits}, make([]member, len(m.Seats))
	r.clocks.follow()
	return r
}

// run keeps the game in step with the clock until the room closes.
func (r *Room) run() {
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	reached := time.Now()
	for range ticker.C {
		due := (time.Since(reached) + tick/2) / tick
		reached = reached.Add(due * tick)
		if open := r.advance(min(int(due), mostTicks)); !open {
			return
		}
	}
}

// advance lets some ticks pass, tells the members, and reports whether the room is still open.
func (r *Room) advance(ticks int) (open bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for i := 0; i < ticks && r.closed == nil; i++ {
		r.tick()
	}
	if r.connected() {
		r.publish()
	}
	return r.closed == nil
}

func (r *Room) tick() {
	r.empty, r.untouched = r.empty+tick, r.untouched+tick
	if r.connected() {
		r.empty = 0
	}
	switch {
	case r.empty > r.limits.Empty || r.untouched > r.limits.Untouched:
		r.close(errIdle)
	case !r.connected() || r.waiting():
	case r.pausedBy != nobody:
		if r.clocks != nil && !r.clocks.spendPause(r.pausedBy) {
			r.pausedBy = nobody
		}
	default:
		r.game.Tick(tick.Seconds())
		if r.clocks != nil {
			r.clocks.spendTurn()
		}
	}
}

func (r *Room) connected() bool {
	return slices.ContainsFunc(r.members, func(m member) bool { return m.client != nil })
}

// waiting reports whether a seat has not been taken yet.
func (r *Room) waiting() bool {
	return slices.ContainsFunc(r.members, func(m member) bool { return m.token == "" })
}

func (r *Room) occupied() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.connected()
}

// expendable reports whether the room has closed, or is deserted with nothing of a person's in it.
// A shared one is never deserted: its host may have gone to send the link.
func (r *Room) expendable() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.closed != nil || r.clocks == nil && r.members[0].away() && (r.game.Watched() || r.game.Record() == nil && r.game.Earlier() == nil)
}

// Records returns the room's game so far and the last before it that had a move. Either may be nil.
func (r *Room) Records() (current, earlier *game.Record) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.game.Record(), r.game.Earlier()
}

// Close ends the room, and tells its members why.
func (r *Room) Close(why error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.close(why)
}

func (r *Room) close(why error) {
	if r.closed == nil {
		r.closed = why
	}
	for i := range r.members {
		r.members[i].drop(why)
	}
}

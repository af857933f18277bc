// Package room runs games against the clock and connects people to them. It
// knows who sits where, and so enforces turns; it knows nothing of HTTP.
package room

import (
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/game"
)

// Limits keep one person from taking the server, or another's time, for ever.
type Limits struct {
	Rooms int
	// Empty is how long a room is kept with nobody connected, and Untouched how
	// long without any input.
	Empty, Untouched time.Duration
	// Turn is how long a turn may take in a shared room, and Pause how long each
	// player there may pause in one game.
	Turn, Pause time.Duration
	// Silence is how long a connection may carry nothing before both ends give it up.
	Silence time.Duration
}

// DefaultLimits returns the limits of a real server.
func DefaultLimits() Limits {
	return Limits{
		Rooms: 16, Empty: 5 * time.Minute, Untouched: 2 * time.Hour,
		Turn: 2 * time.Minute, Pause: time.Minute, Silence: 20 * time.Second,
	}
}

var (
	// ErrFull is the refusal of one room too many.
	ErrFull = errors.New("the server is full")
	// ErrGone is returned for a room that has closed or never was.
	ErrGone = errors.New("this game has ended, or its link is wrong; start a new one")

	errShutDown = errors.New("the server has stopped")
)

// A Lobby holds the rooms. It is safe for concurrent use.
type Lobby struct {
	limits  Limits
	running sync.WaitGroup

	mu     sync.Mutex
	rooms  map[string]*Room
	ended  []*Room // the last few to close, whose games can still be saved
	closed bool
}

// NewLobby returns a lobby without rooms.
func NewLobby(limits Limits) *Lobby { return &Lobby{limits: limits, rooms: map[string]*Room{}} }

// Open starts a room for one browser, which plays for every person in the game.
func (l *Lobby) Open(g game.Game) (*Room, error) { return l.add(newRoom(g, l.limits)) }

// OpenShared starts a room with a browser for each of the two seats.
func (l *Lobby) OpenShared(m *game.Match) (*Room, error) { return l.add(newSharedRoom(m, l.limits)) }

func (l *Lobby) add(r *Room) (*Room, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.closed {
		return nil, errShutDown
	}
	if len(l.rooms) >= l.limits.Rooms && !l.freeOne() {
		return nil, fmt.Errorf("%w: it holds %d games; leave one, or try again in a few minutes", ErrFull, len(l.rooms))
	}
	r.ID = rand.Text() // 130 bits
	l.rooms[r.ID] = r
	l.running.Go(func() {
		r.run()
		l.mu.Lock()
		defer l.mu.Unlock()
		l.retire(r)
	})
	return r, nil
}

// freeOne closes a room that nobody will miss, if there is one.
func (l *Lobby) freeOne() bool {
	for _, r := range l.rooms {
		if r.expendable() {
			r.Close(errIdle)
			l.retire(r)
			return true
		}
	}
	return false
}

func (l *Lobby) retire(r *Room) {
	if l.rooms[r.ID] == nil {
		return
	}
	delete(l.rooms, r.ID)
	if l.ended = append(l.ended, r); len(l.ended) > l.limits.Rooms {
		l.ended = slices.Delete(l.ended, 0, 1)
	}
}

// Find returns the room of an ID.
func (l *Lobby) Find(id string) (*Room, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if r := l.rooms[id]; r != nil {
		return r, nil
	}
	return nil, ErrGone
}

// FindRecent is like Find, but also knows the rooms that have lately closed.
func (l *Lobby) FindRecent(id string) (*Room, error) {
	if r, err := l.Find(id); err == nil {
		return r, nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if i := slices.IndexFunc(l.ended, func(r *Room) bool { return r.ID == id }); i >= 0 {
		return l.ended[i], nil
	}
	return nil, ErrGone
}

// Busy reports whether anyone is connected to any room.
func (l *Lobby) Busy() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, r := range l.rooms {
		if r.occupied() {
			return true
		}
	}
	return false
}

// Close ends every room and waits for them.
func (l *Lobby) Close() {
	l.mu.Lock()
	l.closed = true
	for _, r := range l.rooms {
		r.Close(errShutDown)
	}
	l.mu.Unlock()
	l.running.Wait()
}

package room

import (
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"slices"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/game"
)

// The actions that are the room's, not the game's.
const (
	Pause game.Action = "pause" // On
	Leave game.Action = "leave"
)

var (
	// ErrSeatsTaken is the refusal of one player too many.
	ErrSeatsTaken = errors.New("every seat in this game is taken; start one of your own")

	errStranger = errors.New("you have no seat in this game; start a new one")
	errReplaced = errors.New("this game went on in another tab")
)

// A member is a browser's place in a room. It outlasts a connection.
type member struct {
	token  string  // empty until the place is taken
	client *Client // nil while it is away
}

func (m *member) drop(why error) {
	if m.client != nil {
		m.client.end(why)
		m.client = nil
	}
}

// Sit takes the next empty place, and returns the secret by which to connect to it.
func (r *Room) Sit(name string) (token string, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	i := slices.IndexFunc(r.members, func(m member) bool { return m.token == "" })
	if i < 0 {
		return "", ErrSeatsTaken
	}
	if r.contest != nil {
		seat := &r.contest.match.Seats[i]
		seat.Name = game.Name(name, seat.Name)
	}
	r.members[i].token = rand.Text()
	return r.members[i].token, nil
}

// Connect returns a client for the token's place, and ends any other there.
func (r *Room) Connect(token string) (*Client, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed != nil {
		return nil, r.closed
	}
	i := slices.IndexFunc(r.members, func(m member) bool {
		return m.token != "" && subtle.ConstantTimeCompare([]byte(m.token), []byte(token)) == 1
	})
	if i < 0 {
		return nil, errStranger
	}
	r.members[i].drop(errReplaced)
	r.letGo(i)
	r.members[i].client = newClient(r, i)
	r.publish()
	return r.members[i].client, nil
}

func (r *Room) disconnect(c *Client) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if m := &r.members[c.member]; m.client == c {
		m.drop(errors.New("disconnected"))
		r.letGo(c.member)
	}
}

// acts reports whether it is a member's turn.
func (r *Room) acts(member int) bool { return r.contest == nil || r.contest.match.Actor() == member }

// letGo opens the hand of a member whose page can no longer do so.
func (r *Room) letGo(member int) {
	if r.acts(member) {
		_ = r.game.Handle(game.Input{Action: game.Release}) // there may be nothing in it
	}
}

func (r *Room) handle(c *Client, in game.Input) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.members[c.member].client != c {
		return nil
	}
	r.untouched = 0
	stray := in.Action == game.Drag || in.Action == game.Release // sent before the page knew better
	switch {
	case in.Action == Leave:
		r.close(r.farewell(c.member))
	case in.Action == Pause:
		return r.pause(c.member, in.On)
	case in.Action.Touches() && (r.waiting() || r.pausedBy != nobody || !r.acts(c.member)):
		if !stray {
			return r.whyNot()
		}
	default:
		return r.game.Handle(in)
	}
	return nil
}

func (r *Room) whyNot() error {
	switch {
	case r.waiting():
		return errors.New("wait for the other player to join")
	case r.pausedBy != nobody:
		return errors.New("the game is paused")
	}
	return errors.New("it is not your turn")
}

func (r *Room) farewell(member int) error {
	if r.contest == nil {
		return ErrGone
	}
	return fmt.Errorf("%s has left the game", r.contest.match.Seats[member].Name)
}

func (r *Room) pause(member int, on bool) error {
	switch {
	case !on && r.pausedBy == member:
		r.pausedBy = nobody
	case !on || r.pausedBy != nobody || r.waiting():
	case r.contest != nil && r.contest.pauses[member] <= 0:
		return errors.New("you have used up your pauses in this game, so it goes on")
	default:
		r.pausedBy = member
		r.letGo(member)
	}
	return nil
}

package room

import (
	"cmp"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"slices"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/game"
	"github.com/jenga-alpha/jenga/internal/fault"
)

// Pause is the one action that is the room's, not the game's. It reads On.
const Pause game.Action = "pause"

var (
	// ErrSeatsTaken is the refusal of one player too many.
	ErrSeatsTaken = errors.New("every seat in this game is taken; start one of your own")

	errStranger = fault.Input("you have no seat in this game; start a new one")
	errReplaced = errors.New("this game went on in another tab")
)

// A member is a browser's place in a room. It outlasts a connection.
type member struct {
	token  string  // empty until the place is taken
	client *Client // nil while it is not connected
	came   bool    // whether it ever was
}

func (m *member) away() bool { return m.came && m.client == nil }

func (m *member) drop(why error) {
	if m.client != nil {
		m.client.end(why)
		m.client = nil
	}
}

// placeOf returns the member who has a token, or nobody.
func (r *Room) placeOf(token string) int {
	return slices.IndexFunc(r.members, func(m member) bool {
		return m.token != "" && subtle.ConstantTimeCompare([]byte(m.token), []byte(token)) == 1
	})
}

// Sit finds a browser a place, and returns the secret by which to connect to it.
// Held are the secrets that it was given before, the newest last. It gets back a
// place of its own that is unattended, or else an empty one, since two of its
// tabs may play each other, or else its newest, whose tab may have gone unnoticed.
func (r *Room) Sit(name string, held ...string) (token string, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	newest := ""
	for _, token := range slices.Backward(held) {
		if i := r.placeOf(token); i != nobody && r.members[i].away() {
			return token, nil
		} else if i != nobody {
			newest = cmp.Or(newest, token)
		}
	}
	i := slices.IndexFunc(r.members, func(m member) bool { return m.token == "" })
	switch {
	case i == nobody && newest == "":
		return "", ErrSeatsTaken
	case i == nobody:
		return newest, nil
	case r.clocks != nil:
		r.clocks.match.Rename(i, name)
	}
	r.members[i].token = rand.Text()
	return r.members[i].token, nil
}

// Leave closes the room for the holder of a token, who need not be connected.
func (r *Room) Leave(token string) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	i := r.placeOf(token)
	if i == nobody {
		return errStranger
	}
	r.close(r.reasonLeft(i))
	return nil
}

// State returns what the holder of a token would see, who need not be connected.
func (r *Room) State(token string) (State, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	i := r.placeOf(token)
	if i == nobody {
		return State{}, errStranger
	}
	return r.stateFor(i, r.game.View()), nil
}

// Stop ends a game for one and keeps its points, even if it is paused or its player is not connected.
func (r *Room) Stop(token string) (State, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	i := r.placeOf(token)
	if i == nobody {
		return State{}, errStranger
	}
	if err := r.game.Handle(game.Input{Action: game.Stop}); err != nil {
		return State{}, fault.Input("%v", err)
	}
	return r.stateFor(i, r.game.View()), nil
}

// Connect returns a client for the token's place, and ends any other there.
func (r *Room) Connect(token string) (*Client, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed != nil {
		return nil, r.closed
	}
	i := r.placeOf(token)
	if i == nobody {
		return nil, errStranger
	}
	r.members[i].drop(errReplaced)
	r.letGo(i)
	r.members[i].client, r.members[i].came = newClient(r, i), true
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
func (r *Room) acts(member int) bool { return r.clocks == nil || r.clocks.match.Actor() == member }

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
	stale := in.Action == game.Drag || in.Action == game.Release // sent before the page knew better
	switch {
	case in.Action == Pause:
		return r.pause(c.member, in.On)
	case in.Action == game.Rename && r.clocks != nil:
		r.clocks.match.Rename(c.member, in.Name)
	case in.Action.Touches() && (r.waiting() || r.pausedBy != nobody || !r.acts(c.member)):
		if !stale {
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

func (r *Room) reasonLeft(member int) error {
	if r.clocks == nil {
		return ErrGone
	}
	return fmt.Errorf("%s has left the game", r.clocks.match.NameOf(member))
}

func (r *Room) pause(member int, on bool) error {
	switch {
	case !on && r.pausedBy == member:
		r.pausedBy = nobody
	case !on || r.pausedBy != nobody || r.waiting():
	case r.clocks != nil && r.clocks.pauses[member] <= 0:
		return errors.New("you have used up your pauses in this game, so it goes on")
	default:
		r.pausedBy = member
		r.letGo(member)
	}
	return nil
}

package room

import (
	"bytes"
	"encoding/json"
	"reflect"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/game"
)

// A State is the game's view and the room's, as one member sees them.
type State struct {
	Type string `json:"type"` // "state"
	game.View
	Paused bool    `json:"paused"`
	Closed bool    `json:"closed"`
	Shared *Shared `json:"shared"` // nil in a room for one browser
}

// Shared is the state of a room for two browsers.
type Shared struct {
	You      int  `json:"you"`      // the member's seat
	Waiting  bool `json:"waiting"`  // for the link to be opened
	Away     bool `json:"away"`     // whether the other has been here and gone
	PausedBy int  `json:"pausedBy"` // a seat, or -1
	// Seconds left of the turn and of the pause.
	TurnLeft  int `json:"turnLeft"`
	PauseLeft int `json:"pauseLeft"`
}

// broadcast is scratch space for publishing.
type broadcast struct {
	frame   game.Frame
	encoded []byte
}

// publish sends each member what has changed.
func (r *Room) publish() {
	view := r.game.View()
	r.game.Frame(&r.frame)
	r.encoded = r.frame.Append(r.encoded[:0])
	for i, m := range r.members {
		c := m.client
		if c == nil {
			continue
		}
		var state, frame []byte
		if now := r.stateFor(i, view); !reflect.DeepEqual(&now, c.lastState) {
			var err error
			if state, err = json.Marshal(now); err != nil {
				r.close(err)
				return
			}
			c.lastState = &now
		}
		if !bytes.Equal(r.encoded, c.lastFrame) {
			frame = bytes.Clone(r.encoded)
			c.lastFrame = frame
		}
		c.post(state, frame)
	}
}

func (r *Room) stateFor(member int, view game.View) State {
	s := State{Type: "state", View: view, Paused: r.pausedBy != nobody, Closed: r.closed != nil}
	if !r.acts(member) || r.waiting() || s.Paused {
		s.Can.Touch, s.Can.Tap, s.Can.PushBack = false, false, false
	}
	if c := r.clocks; c != nil {
		s.Shared = &Shared{
			You: member, Waiting: r.waiting(), Away: r.members[1-member].away(),
			PausedBy: r.pausedBy, TurnLeft: wholeSeconds(c.left),
		}
		if s.Paused {
			s.Shared.PauseLeft = wholeSeconds(c.pauses[r.pausedBy])
		}
	}
	return s
}

// Package game plays Jenga in real time: a [Match] on rigid physics, or a
// [Replay] of a record. It has no clock and no goroutines: time passes by Tick.
//
// Which moves are legal and what they score is for package env to say. This
// package adds what only a game in real time has: a hand, and waiting.
package game

import "errors"

// MaxLayers is the tallest starting tower that is played in real time.
const MaxLayers = 36

// A Game is something to play or watch. It is not safe for concurrent use.
type Game interface {
	// Tick lets some seconds pass.
	Tick(dt float64)
	// Coast lets the blocks that are in the air come down, with the next move or game no nearer.
	Coast(dt float64)
	// Watched reports whether no person plays.
	Watched() bool
	// Handle takes an input from whoever is to act. Its error is a sentence for them.
	Handle(Input) error
	View() View
	// Frame overwrites f with where everything is.
	Frame(f *Frame)
	// Record returns this game so far, or nil if no move has been made.
	Record() *Record
	// Earlier returns the last game before this one that had a move, or nil.
	Earlier() *Record

	progress() progress
}

// progress says how far a series of games has come.
type progress struct {
	game, moves int
	over        bool
}

// Timing holds a game's delays in seconds.
type Timing struct {
	Restart float64 // from a collapse to the next game
	Watch   float64 // from a placing to the end of a two-player turn
	Think   float64 // before an agent's move
}

// DefaultTiming returns the delays of a real game.
func DefaultTiming() Timing { return Timing{Restart: 5, Watch: 10, Think: 0.9} }

// An Action is the kind of an [Input].
type Action string

// The actions, with the fields that each reads.
const (
	Tap       Action = "tap"       // Block
	Grab      Action = "grab"      // Block
	Drag      Action = "drag"      // Along, Across
	Release   Action = "release"   //
	Pull      Action = "pull"      // Block, Direction
	PushBack  Action = "pushBack"  //
	Place     Action = "place"     // Slot
	Stop      Action = "stop"      //
	Again     Action = "again"     //
	Restart   Action = "restart"   //
	Challenge Action = "challenge" //
	Layers    Action = "layers"    // Layers
	Rename    Action = "rename"    // Seat, Name
	Coach     Action = "coach"     // On
	XRay      Action = "xray"      // On
	Hold      Action = "hold"      // On
	Step      Action = "step"      //
	Skip      Action = "skip"      //
	Speed     Action = "speed"     // Speed
	Seek      Action = "seek"      // Move
)

// Touches reports whether the action is one of a player's turn.
func (a Action) Touches() bool {
	switch a {
	case Tap, Grab, Drag, Release, Pull, PushBack, Place, Stop:
		return true
	}
	return false
}

// An Input is one message from a page.
type Input struct {
	Action    Action `json:"type"`
	Block     int    `json:"block"` // index into [View.Blocks]
	Slot      int    `json:"slot"`
	Direction int    `json:"direction"`
	// Along and Across are metres from where the block was grabbed, on its own axes.
	Along  float64 `json:"along"`
	Across float64 `json:"across"`
	On     bool    `json:"on"`
	Speed  float64 `json:"speed"`
	Move   int     `json:"move"`
	Layers int     `json:"layers"` // of the next tower; 0 for the game's own
	Seat   int     `json:"seat"`
	Name   string  `json:"name"`
}

var errNotNow = errors.New("that cannot be done now")

// none stands for no block, slot or seat.
const none = -1

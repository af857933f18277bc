package game

import (
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

// A Phase is a part of a turn.
type Phase string

// The phases, in their usual order.
const (
	Choosing Phase = "choosing" // any free block may be touched
	Holding  Phase = "holding"  // the player drags a block
	Moved    Phase = "moved"    // it was let go, and must come out or go back
	Pulling  Phase = "pulling"  // the hand works by itself
	Placing  Phase = "placing"  // the block is out and needs a slot
	Lowering Phase = "lowering" // it is on its way there
	Settling Phase = "settling" // the move counts once the tower rests
	Watching Phase = "watching" // the last of a two-player turn, which the next player may cut short
	Over     Phase = "over"
)

// A View is all that a page shows, except for motion. The page's protocol.ts mirrors it.
type View struct {
	Game   int         `json:"game"` // counts the games
	Mode   string      `json:"mode"` // see [Setup]
	Rules  env.Rules   `json:"rules"`
	Layers int         `json:"layers"` // at the start
	Height int         `json:"height"` // layers now
	Seats  []SeatView  `json:"seats"`
	Actor  int         `json:"actor"` // the seat that may act next
	Phase  Phase       `json:"phase"`
	Moves  int         `json:"moves"`
	Score  int         `json:"score"`
	Stake  int         `json:"stake"`  // the part of Score that is not safe yet
	Flicks bool        `json:"flicks"` // whether the hand is too fast to drag with
	Blocks []BlockView `json:"blocks"`
	Active int         `json:"active"` // the block of the move under way, or -1
	Places []PlaceView `json:"places"`
	Can    Options     `json:"can"`
	// Countdown is the seconds left of [Watching], or until the next game; else 0.
	Countdown int           `json:"countdown"`
	XRay      bool          `json:"xray"`
	Coach     bool          `json:"coach"`
	Advice    *Advice       `json:"advice"`
	Ending    *Ending       `json:"ending"`
	Playback  *PlaybackView `json:"playback"`
	Duel      *Duel         `json:"duel"`
	// Aided is true once a person has had the coach or the X-ray in this game. Its score is then no best.
	Aided    bool     `json:"aided"`
	Recorded Recorded `json:"recorded"`
}

// Recorded counts the moves in [Game.Record] and in [Game.Earlier].
type Recorded struct {
	Current int `json:"current"`
	Earlier int `json:"earlier"`
}

// A SeatView is one player.
type SeatView struct {
	Name  string `json:"name"`
	Agent bool   `json:"agent"`
	Wins  int    `json:"wins"`
}

// A BlockState says what may be done with a block.
type BlockState string

// The states.
const (
	Free   BlockState = "free"
	Locked BlockState = "locked"
	Out    BlockState = "out" // of the tower
)

// A BlockView is one block. It keeps its index for the whole game.
type BlockView struct {
	Size     [3]float32 `json:"size"` // m
	Layer    int        `json:"layer"`
	Slot     int        `json:"slot"`
	State    BlockState `json:"state"`
	Forecast            // of the best move that takes it
	Feel     *Feel      `json:"feel,omitempty"` // if it was tapped in this turn
}

// A Feel is what a tap tells.
type Feel struct {
	Force float32 `json:"force"` // N
	Share float32 `json:"share"` // of its layer's load
	Loose bool    `json:"loose"`
}

// A PlaceView is an empty slot on top.
type PlaceView struct {
	Slot int        `json:"slot"`
	Pose [7]float32 `json:"pose"`
}

// Options says what is on offer now.
type Options struct {
	Touch     bool `json:"touch"`
	Tap       bool `json:"tap"`
	PushBack  bool `json:"pushBack"`
	Stop      bool `json:"stop"`
	Again     bool `json:"again"`
	Challenge bool `json:"challenge"`
	Skip      bool `json:"skip"`
	Layers    bool `json:"layers"`
	Coach     bool `json:"coach"`
	XRay      bool `json:"xray"`
}

// A Forecast is what a network expects of one move. The zero value says nothing.
type Forecast struct {
	Direction      int       `json:"direction,omitzero"`      // along the block, or 0 if it is not chosen
	Value          *float32  `json:"-"`                       // the network's output, which picks a block's best move
	Estimate       *Estimate `json:"estimate,omitzero"`       // nil if the values only rank moves
	CollapseChance *float32  `json:"collapseChance,omitzero"` // nil without a collapse network
}

// Advice is the choice of the seat to act, or of its coach. A Block of -1 means stopping.
type Advice struct {
	Block int `json:"block"`
	Slot  int `json:"slot"` // on top, or -1
	// Begun is true if this is no longer a choice of blocks, but the move that is under way.
	Begun bool `json:"begun"`
	Forecast
}

// A Cause is why a game ended.
type Cause string

// The causes.
const (
	Collapse   Cause = "collapse"
	Stopped    Cause = "stopped"
	Exhausted  Cause = "exhausted" // no block may be taken
	Timeout    Cause = "timeout"
	Unfinished Cause = "unfinished" // a failure, or a record that breaks off
)

// An Ending is how a game ended.
type Ending struct {
	Cause  Cause  `json:"cause"`
	Winner int    `json:"winner"` // a seat, or -1
	Note   string `json:"note"`
}

// A PlaybackView is the state of a game that is only watched.
type PlaybackView struct {
	Held     bool    `json:"held"`
	Skipping bool    `json:"skipping"`
	Speed    float64 `json:"speed"`
	Length   int     `json:"length"` // moves of a replay; 0 for a live game
}

// causeOf returns why the rules ended a game, or [Unfinished] if they did not.
func causeOf(p *env.Position) Cause {
	switch {
	case p.Collapsed:
		return Collapse
	case p.Stopped:
		return Stopped
	case p.Over():
		return Exhausted
	}
	return Unfinished
}

// describe shows a block at a spot of the position, or at none.
func describe(b sim.Block, spot sim.Spot, p *env.Position) BlockView {
	view := BlockView{Size: [3]float32{float32(b.Length), float32(b.Width), float32(b.Thickness)}, State: Out}
	if spot == none {
		return view
	}
	view.Layer, view.Slot, view.State = spot.Layer(), spot.Slot(), Free
	if !p.Collapsed && spot.Layer() >= p.Unlocked() {
		view.State = Locked
	}
	return view
}

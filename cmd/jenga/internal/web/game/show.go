package game

import (
	"math"

	"github.com/jenga-alpha/jenga/env"
)

// View implements [Game].
func (m *Match) View() View {
	p, seen := m.position(), m.game.Observation()
	v := View{
		Game: m.games, Rules: p.Rules, Layers: m.Env.Config().Layers, Height: len(p.Board),
		Actor: m.Actor(), Phase: m.phase, Moves: seen.Turn, Score: seen.Score,
		Blocks: make([]BlockView, len(m.blocks)), Active: m.active(), Places: m.attempt.places,
		Can: m.options(), Countdown: m.countdown(), XRay: m.xraying, Coach: m.coaching, Ending: m.ending,
		Mode: m.Mode, Flicks: m.flicks(), Aided: m.aided, Recorded: Recorded{Current: len(m.record.Moves)},
	}
	if _, safe := seen.Forfeit(); !seen.Over() {
		v.Stake = seen.Score - safe
	}
	if m.earlier != nil {
		v.Recorded.Earlier = len(m.earlier.Moves)
	}
	if m.duel != nil {
		v.Duel = new(*m.duel)
	}
	for i, seat := range m.Seats {
		v.Seats = append(v.Seats, SeatView{m.NameOf(i), seat.Agent != nil, m.wins[i]})
	}
	for i := range m.blocks {
		b := &m.blocks[i]
		v.Blocks[i] = describe(b.Block, b.spot, p)
		if b.tapped && seen.Board.Has(b.spot) {
			layer, slot := b.spot.Layer(), b.spot.Slot()
			v.Blocks[i].Feel = &Feel{float32(seen.Layers[layer].Taps[slot]), float32(seen.Shares(layer)[slot]), seen.Loose(b.spot)}
		}
	}
	if m.coaching && m.choice != nil && !m.attempt.placed {
		m.advise(&v)
	}
	return v
}

// active returns the block to draw attention to: the one in hand, or an agent's next.
func (m *Match) active() int {
	switch {
	case m.midMove() && m.phase != Settling:
		return m.attempt.block
	case !m.midMove() && m.agentsTurn() && m.choice.Candidate != env.Stop:
		return m.blockAt(m.game.Moves()[m.choice.Candidate].Take)
	}
	return none
}

func (m *Match) options() Options {
	can := Options{
		Again:     !m.Competitive || m.phase == Over && !m.restarts(),
		Coach:     !m.Competitive && (m.Coach != nil || m.Watched()),
		Challenge: m.canChallenge(),
		Layers:    m.Resize != nil,
		XRay:      !m.Competitive,
	}
	if m.Seats[m.Actor()].Agent == nil {
		can.Touch, can.PushBack, can.Stop = m.touchable() == nil, m.phase == Moved, m.canStop()
		can.Tap = can.Touch && m.game.Observation().Touch
	}
	return can
}

func (m *Match) countdown() int {
	switch {
	case m.phase == Watching:
		return int(math.Ceil(m.Timing.Watch - m.elapsed))
	case m.restarts():
		return int(math.Ceil(m.Timing.Restart - m.elapsed))
	}
	return 0
}

// Frame implements [Game].
func (m *Match) Frame(f *Frame) {
	f.Force, f.Poses, f.Loads = m.force(), f.Poses[:0], f.Loads[:0]
	for i := range m.blocks {
		f.Poses = append(f.Poses, m.blocks[i].pose)
	}
	if !m.xraying || m.world().Collapsed() {
		return
	}
	for _, c := range m.world().Contacts(nil) {
		f.Loads = append(f.Loads, Load{m.blockAt(c.Lower), m.blockAt(c.Upper), c.Point, c.Force})
	}
}

package game

import (
	"errors"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/animation"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

// An attempt is the move that is being made, until the rules are told of it.
type attempt struct {
	block     int // the last one touched, or none
	move      env.Move
	direction int
	peakForce float64
	places    []PlaceView
	// placed is true while the block lies on top and the move does not count yet.
	placed bool
}

// turnMarks is what has been done to a block in this turn.
type turnMarks struct {
	tapped bool
	offset r3.Vec // how far the hand has left it from where it was
}

func (m *Match) startTurn() {
	m.attempt, m.thinkTime, m.disturbed = attempt{block: none}, 0, false
	for i := range m.blocks {
		m.blocks[i].turnMarks = turnMarks{}
	}
	m.askPolicy()
}

// position returns the position that the next player to act will face.
func (m *Match) position() *env.Position {
	now := &m.game.Observation().Position
	if !m.attempt.placed {
		return now
	}
	next := now.Clone()
	_, _ = next.Apply(m.attempt.move, false) // it was checked when it began
	return &next
}

// midMove reports whether a block has been chosen and its move does not count yet.
func (m *Match) midMove() bool { return m.phase != Choosing && m.phase != Watching && m.phase != Over }

// begin makes a block the one that this turn is about.
func (m *Match) begin(number int) {
	if m.attempt.block == number {
		return
	}
	take := m.blocks[number].spot
	moves := m.game.Moves()
	// Until a slot is chosen, any will do for the record of a collapse.
	first := slices.IndexFunc(moves, func(move env.Move) bool { return move.Take == take })
	m.attempt = attempt{block: number, move: moves[first], direction: 1}
}

// advance moves on from each phase when its time has come.
func (m *Match) advance() error {
	resting := m.world().AtRest()
	switch m.phase {
	case Choosing:
		if m.disturbed && resting {
			m.disturbed = false
			m.game.Look()
			m.askPolicy()
		}
	case Holding, Pulling:
		return m.followBlock()
	case Placing:
		if m.disturbed && resting {
			m.disturbed = false
			return m.findPlaces()
		}
	case Lowering:
		if m.blocks[m.attempt.block].flight.Over() {
			return m.setDown()
		}
	case Settling:
		if resting {
			m.enter(Choosing)
			return m.report(false)
		}
	case Watching:
		if m.elapsed >= m.Timing.Watch {
			return m.endWatch()
		}
		if resting && m.attempt.placed {
			return m.report(false)
		}
	}
	return nil
}

// endWatch hands the tower, and the blame for it, to the next player.
func (m *Match) endWatch() error {
	m.enter(Choosing)
	if m.attempt.placed {
		return m.report(false)
	}
	return nil
}

// takeOut follows a block's leaving the tower. From here on it cannot be grabbed
// again, so it scores once at most.
func (m *Match) takeOut() error {
	b := &m.blocks[m.attempt.block]
	b.spot, b.flight, m.hand = none, animation.Still(b.pose), hand{}
	m.followThrough(b)
	if !m.position().Rules.Places() {
		m.ring.lay(&b.flight, 0, b.Thickness)
		m.enter(Settling)
		return nil
	}
	middle, err := m.world().Landing(m.game.Preview(b.Block, m.attempt.move.Place))
	if err != nil {
		return err
	}
	b.flight.Lift(0, middle)
	m.enter(Placing)
	return m.findPlaces()
}

func (m *Match) findPlaces() error {
	m.attempt.places = nil
	for slot := range sim.Slots {
		if m.position().CanPlace(slot) {
			pose, err := m.world().Landing(m.game.Preview(m.blocks[m.attempt.block].Block, slot))
			if err != nil {
				return err
			}
			m.attempt.places = append(m.attempt.places, PlaceView{slot, flatten(pose)})
		}
	}
	return nil
}

func (m *Match) place(slot int) error {
	if m.phase != Placing {
		return errNotNow
	}
	if !m.position().CanPlace(slot) {
		return errors.New("that is no empty place on top")
	}
	b := &m.blocks[m.attempt.block]
	pose, err := m.world().Landing(m.game.Preview(b.Block, slot))
	if err != nil {
		return err
	}
	m.attempt.move.Place, m.attempt.places = slot, nil
	b.flight.Lower(0, pose)
	m.enter(Lowering)
	return nil
}

// setDown gives the block back to physics.
func (m *Match) setDown() error {
	b := &m.blocks[m.attempt.block]
	piece, err := m.game.Aim(b.Block, m.attempt.move.Place)
	if err != nil {
		return err
	}
	if m.world().Collapsed() {
		return m.collapse()
	}
	b.spot = piece.Spot
	if m.attempt.placed = len(m.Seats) > 1; m.attempt.placed {
		m.enter(Watching)
	} else {
		m.enter(Settling)
	}
	return m.world().StartPlace(piece)
}

func (m *Match) collapse() error {
	if m.attempt.block == none { // it was still swaying when the last turn ended
		m.begin(m.blockAt(m.game.Moves()[0].Take))
	}
	b := &m.blocks[m.attempt.block]
	if _, inTower := m.world().Pose(b.spot); !inTower {
		b.spot = none
	}
	return m.report(true)
}

// report tells the rules and the record of the move, and ends the turn or the game.
func (m *Match) report(collapsed bool) error {
	a := m.attempt
	features, value, chance := m.rowOf(a.move, a.direction)
	if err := m.game.Report(a.move, a.direction, sim.Outcome{Collapsed: collapsed, PeakForce: a.peakForce}); err != nil {
		return err
	}
	if m.record.Add(m.game.Game, features, value); value != nil {
		move := &m.record.Moves[len(m.record.Moves)-1]
		move.Ranks, move.CollapseChance = m.choice.Ranks, chance
	}
	m.endTurn()
	return nil
}

func (m *Match) stop() error {
	switch {
	case m.phase == Moved:
		return errMustFinish
	case len(m.Seats) > 1:
		return errNotNow
	case m.phase == Placing:
		return m.touchable()
	case !m.canStop():
		return errNotAtRest
	case !m.position().CanStop(): // nothing is at stake, so the rules have no such move
		m.finish(Ending{Cause: Stopped, Winner: none})
		return nil
	}
	if _, _, err := m.game.Play(env.Stop); err != nil {
		return err
	}
	m.record.Add(m.game.Game, nil, nil)
	m.endTurn()
	return nil
}

func (m *Match) canStop() bool {
	return m.phase == Choosing && len(m.Seats) == 1 && m.world().AtRest()
}

func (m *Match) endTurn() {
	if m.startTurn(); m.game.Over() {
		m.finish(Ending{Cause: causeOf(m.position()), Winner: m.rival(m.Actor())})
	}
}

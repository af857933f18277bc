package game

import (
	"errors"
	"fmt"
)

var (
	errMustFinish = errors.New("the block that you moved must come out or be pushed back first")
	errNotAtRest  = errors.New("wait until the tower is at rest")
)

// handleTurn takes an input from the person who is to act.
func (m *Match) handleTurn(in Input) error {
	// A drag may still be on its way when its block has gone.
	if in.Action == Drag || in.Action == Release {
		if m.phase != Holding {
			return nil
		}
		return m.drag(in)
	}
	if m.phase == Over {
		return errors.New("the game is over")
	}
	if seat := m.Seats[m.Actor()]; seat.Agent != nil {
		return fmt.Errorf("wait for %s to move", seat.Name)
	}
	switch in.Action {
	case Place:
		return m.place(in.Slot)
	case Stop:
		return m.stop()
	case PushBack:
		return m.pushBack()
	}
	if in.Action == Tap && !m.game.Observation().Touch {
		return errors.New("this game is played by sight alone")
	}
	if in.Action == Grab && m.flicks() {
		return errors.New("this game is played by flicking")
	}
	if err := m.touch(in.Block); err != nil {
		return err
	}
	switch in.Action {
	case Grab:
		return m.grab()
	case Pull:
		return m.pull(in.Direction)
	}
	m.blocks[in.Block].tapped = true
	return nil
}

// touchable reports why the tower may not be touched now.
func (m *Match) touchable() error {
	switch m.phase {
	case Choosing, Moved, Watching:
		return nil
	case Settling:
		return errNotAtRest
	case Placing:
		return errors.New("place your block on top first")
	}
	return errNotNow
}

// touch makes a block the one of this turn, if it may be taken. It ends the
// turn of the player before.
func (m *Match) touch(number int) error {
	if err := m.touchable(); err != nil {
		return err
	}
	switch {
	case number < 0 || number >= len(m.blocks) || m.blocks[number].spot == none:
		return errors.New("that block is not in the tower")
	case !m.position().CanTake(m.blocks[number].spot):
		return errors.New("that block is locked; take one from lower down")
	case m.phase == Moved && number != m.attempt.block:
		return errMustFinish
	case m.phase == Watching:
		if err := m.endWatch(); err != nil {
			return err
		}
	}
	m.begin(number)
	return nil
}

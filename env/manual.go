package env

import (
	"github.com/jenga-alpha/jenga/internal/textfile"
	"github.com/jenga-alpha/jenga/sim"
)

// A Manual is a game whose blocks are moved by someone else, such as a person
// in real time. They work on its engine and report each move; the rules, the
// senses and the [Record] remain the game's.
type Manual struct{ *Game }

// Engine returns the game's physics. [Manual.Aim] may replace it.
func (m Manual) Engine() sim.Engine { return m.engine }

// Look senses the tower anew, after it was disturbed without a move.
func (m Manual) Look() { m.startTurn() }

// Preview returns where the hand would set a block down in a slot on top.
func (m Manual) Preview(block sim.Block, slot int) sim.Piece {
	piece, _ := m.landing(block, slot)
	return piece
}

// Aim is like [Manual.Preview], but nudges apart neighbours that leave no room.
func (m Manual) Aim(block sim.Block, slot int) (sim.Piece, error) { return m.preparePlace(block, slot) }

// Direction returns the way in which [Game.Play] would pull the block at a spot,
// or the first of the two if the player chooses. A drawn direction is part of the game's luck: a fair player must not choose by it.
func (m Manual) Direction(s sim.Spot) int { return m.direction(s, m.seen.Direction(nil, 0)) }

// Report takes the place of [Game.Play] for a move that was made on the engine,
// in a direction as [sim.Pull] has it. An illegal move is an error and changes nothing.
func (m Manual) Report(move Move, direction int, outcome sim.Outcome) error {
	if _, err := m.commit(turn{move, m.env.hand.pull(move.Take, direction), outcome.PeakForce}, outcome.Collapsed); err != nil {
		return err
	}
	m.startTurn()
	return nil
}

// ReadRecord is like [LoadRecord], for the bytes of the file.
func ReadRecord(data []byte) (*Record, error) { return parseRecord(textfile.Decode(data)) }

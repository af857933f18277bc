package env

import (
	"fmt"
	"slices"

	"github.com/jenga-alpha/jenga/env/internal/handmade"
	"github.com/jenga-alpha/jenga/sim"
)

// Rules names one of the games.
type Rules string

const (
	// Zero is one player taking blocks for 10 points each. The top two layers
	// are locked. A collapse makes the score 0, so the player may stop.
	Zero Rules = "zero"
	// Classic is two players taking a block from below the highest complete
	// layer and placing it on top. Whoever brings the tower down loses.
	Classic Rules = "classic"
	// Solo is the moves of Classic alone, for a point a turn.
	Solo Rules = "solo"
)

// A ruleSet is all that differs from one game to another.
type ruleSet struct {
	name    Rules
	players int
	// places is true if a block goes back on top, which locks the highest complete
	// layer and any above it. Otherwise the top lockedLayers are locked.
	places       bool
	lockedLayers int
	points       int // of score for a move
	// atStake is true if a collapse takes the score away, so the player may stop.
	atStake bool
	// The mover's rewards: for a move, for making the last one, and for a collapse.
	moveReward, lastReward, collapseReward float64
}

var ruleSets = []ruleSet{
	{name: Zero, players: 1, lockedLayers: 2, points: 10, moveReward: 10, atStake: true},
	{name: Classic, players: 2, places: true, points: 1, lastReward: 1, collapseReward: -1},
	{name: Solo, players: 1, places: true, points: 1, moveReward: 1},
}

// unnamed answers for any other name, such as that of another game in a model file. No
// game is dealt under it: [Config] offers only the names in the table.
var unnamed = ruleSet{players: 1, places: true, points: 1, lastReward: 1}

func (r Rules) set() *ruleSet {
	for i := range ruleSets {
		if ruleSets[i].name == r {
			return &ruleSets[i]
		}
	}
	return &unnamed
}

// Players returns how many players take turns.
func (r Rules) Players() int { return r.set().players }

// Places reports whether a block that is taken goes back on top.
func (r Rules) Places() bool { return r.set().places }

// Stops reports whether a player may stop, and keep the score.
func (r Rules) Stops() bool { return r.set().atStake }

// A Position is all that the rules need to know of a game. Its methods are
// the rules; whether a tower stands is for physics to say.
type Position struct {
	Rules     Rules
	Board     Board
	Turn      int // moves completed without a collapse
	Score     int
	Collapsed bool
	Stopped   bool

	directionMode directionMode
	history       handmade.History // for the order features alone
}

// Clone returns a copy with a board of its own.
func (p *Position) Clone() Position {
	clone := *p
	clone.Board = slices.Clone(p.Board)
	return clone
}

// Unlocked returns how many layers, from the bottom, may be taken from.
func (p *Position) Unlocked() int {
	if rules := p.Rules.set(); !rules.places {
		return max(0, len(p.Board)-rules.lockedLayers)
	}
	for layer, pattern := range slices.Backward(p.Board) {
		if pattern == Full {
			return layer
		}
	}
	return 0
}

// Over reports whether the game has ended: by a collapse, by stopping, or
// because nothing is left to take.
func (p *Position) Over() bool {
	return p.Collapsed || p.Stopped ||
		!slices.ContainsFunc(p.Board[:p.Unlocked()], func(layer Pattern) bool { return layer != 0 })
}

// Mover returns whose turn it is: 0 for the first player. When a [Classic]
// game is over, that player has lost.
func (p *Position) Mover() int { return p.Turn % p.Rules.Players() }

// CanStop reports whether the player may stop and keep the score.
func (p *Position) CanStop() bool { return p.Rules.Stops() && !p.Over() }

// CanTake reports whether the block at a spot may be taken. Fatal moves are legal.
func (p *Position) CanTake(s sim.Spot) bool {
	return p.Board.Has(s) && s.Layer() < p.Unlocked() && !p.Over()
}

// PlaceLayer returns the layer that the next block goes in, and what it
// already holds. The top layer is filled before another is started.
func (p *Position) PlaceLayer() (int, Pattern) {
	if top := len(p.Board) - 1; top >= 0 && p.Board[top] != Full {
		return top, p.Board[top]
	}
	return len(p.Board), 0
}

// CanPlace reports whether a move may have this slot as its Place.
func (p *Position) CanPlace(slot int) bool {
	if !p.Rules.Places() {
		return slot == NoPlace
	}
	_, filled := p.PlaceLayer()
	return slot >= 0 && slot < sim.Slots && !filled.Has(slot)
}

// Moves appends the legal moves to dst, by spot, then by place, and then by
// [Position.Direction] if the player chooses that.
func (p *Position) Moves(dst []Move) []Move {
	if p.Over() {
		return dst
	}
	places := make([]int, 0, sim.Slots)
	for slot := NoPlace; slot < sim.Slots; slot++ {
		if p.CanPlace(slot) {
			places = append(places, slot)
		}
	}
	for take := range sim.SpotAt(p.Unlocked(), 0) {
		if p.Board.Has(take) {
			for _, place := range places {
				if dst = append(dst, Move{Take: take, Place: place}); p.directionMode == chosen {
					dst = append(dst, Move{Take: take, Place: place})
				}
			}
		}
	}
	return dst
}

// Apply makes a move that left the tower standing or brought it down, and
// returns the mover's reward. An illegal move is an error and changes nothing.
func (p *Position) Apply(m Move, collapsed bool) (reward float64, err error) {
	if err := p.checkMove(m); err != nil {
		return 0, err
	}
	return p.apply(m, collapsed), nil
}

func (p *Position) checkMove(m Move) error {
	if !p.CanTake(m.Take) || !p.CanPlace(m.Place) {
		return fmt.Errorf("the %s rules do not allow the move %q here", p.Rules, m)
	}
	return nil
}

func (p *Position) apply(m Move, collapsed bool) (reward float64) {
	p.Board[m.Take.Layer()] = p.Board[m.Take.Layer()].Without(m.Take.Slot())
	if collapsed {
		p.Collapsed = true
		reward, p.Score = p.Forfeit()
		return reward
	}
	rules := p.Rules.set()
	p.Turn++
	p.Score += rules.points
	if rules.places {
		layer, filled := p.PlaceLayer()
		p.Board = append(p.Board[:layer], filled.With(m.Place))
	} else {
		p.history.Note(m.Take, p.Turn)
	}
	if p.Over() {
		return rules.moveReward + rules.lastReward
	}
	return rules.moveReward
}

// Forfeit returns the mover's reward and the final score if the game were lost
// here, by a collapse or by anything that counts as one. It changes nothing.
func (p *Position) Forfeit() (reward float64, score int) {
	rules := p.Rules.set()
	if rules.atStake {
		return rules.collapseReward - float64(p.Score), 0
	}
	return rules.collapseReward, p.Score
}

// Stop ends the game with the score kept.
func (p *Position) Stop() error {
	if !p.CanStop() {
		return fmt.Errorf("the %s rules do not allow stopping here", p.Rules)
	}
	p.Stopped = true
	return nil
}

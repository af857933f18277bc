package env

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/sim"
)

const (
	recordFormat  = "jenga-record"
	recordVersion = 1
)

// A Record is a game as it went. It holds every outcome and pose, so it replays
// without physics. docs/formats.md describes its JSON form.
type Record struct {
	Format  string   `json:"format"`
	Version int      `json:"version"`
	Game    Config   `json:"game"`
	Seed    Seed     `json:"seed"`
	Players []string `json:"players"` // by seat
	// Blocks has the true blocks, by the number of the spot where each began.
	Blocks    []BlockSpec    `json:"blocks"`
	Start     []RecordedPose `json:"start"`
	Moves     []RecordedMove `json:"moves"`
	Score     int            `json:"score"`
	Collapsed bool           `json:"collapsed"`
	Stopped   bool           `json:"stopped"`
}

// A RecordedMove is one move and what came of it.
type RecordedMove struct {
	Layer     int      `json:"layer"`
	Slot      int      `json:"slot"`
	Direction int      `json:"direction"`
	Place     *int     `json:"place"` // nil under rules that place nothing
	Value     *float32 `json:"value"` // nil for a player without a network
	// Aim and Speed are the pull's true ones, in a game whose arm errs. They are otherwise 0.
	Aim   float64 `json:"aim_deg,omitzero"`
	Speed float64 `json:"speed_mm_s,omitzero"`
	// Ranks is true if the value only ranked the moves, and is not the reward to come.
	Ranks bool `json:"value_only_ranks,omitzero"`
	// CollapseChance is what the player expected, or nil if it has no collapse network.
	CollapseChance *float32  `json:"collapse_chance,omitzero"`
	Features       []float32 `json:"features"`
	PeakForce      float64   `json:"peak_force_n"`
	Collapsed      bool      `json:"collapsed"`
	Score          int       `json:"score"` // after the move
	// Poses has the tower after the move; after a collapse, as the engine left it.
	Poses []RecordedPose `json:"poses"`
}

// Move returns the move in the terms of the rules.
func (m RecordedMove) Move() Move {
	move := Move{Take: sim.SpotAt(m.Layer, m.Slot), Place: NoPlace}
	if m.Place != nil {
		move.Place = *m.Place
	}
	return move
}

// Pull returns the pull that the hand made in one of the record's moves.
func (r *Record) Pull(m RecordedMove) sim.Pull {
	pull := r.Game.Pull(m.Move().Take, m.Direction)
	pull.Aim, pull.Speed = m.Aim*math.Pi/180, cmp.Or(m.Speed/1000, pull.Speed)
	return pull
}

// A RecordedPose is where one block is.
type RecordedPose struct {
	Block    int        `json:"block"` // index into [Record.Blocks]
	Spot     sim.Spot   `json:"spot"`
	Centre   [3]float64 `json:"centre_mm"`
	Rotation [4]float64 `json:"rotation"` // unit quaternion: w, x, y, z
}

// Pose returns the pose in SI units.
func (p RecordedPose) Pose() sim.Pose {
	return sim.Pose{
		Centre:   r3.Vec{X: p.Centre[0] / 1e3, Y: p.Centre[1] / 1e3, Z: p.Centre[2] / 1e3},
		Rotation: r3.Rotation{Real: p.Rotation[0], Imag: p.Rotation[1], Jmag: p.Rotation[2], Kmag: p.Rotation[3]},
	}
}

// NewRecord starts the record of a game in which no move has been made.
func NewRecord(g *Game, players ...string) *Record {
	r := &Record{Format: recordFormat, Version: recordVersion, Game: g.env.config, Seed: g.seed, Players: players, Moves: []RecordedMove{}}
	for _, piece := range g.tower {
		r.Blocks = append(r.Blocks, specOf(piece.Block))
	}
	r.Start = posesOf(g.engine, func(s sim.Spot) int { return int(s) })
	return r
}

// Add records the game's latest turn, with the move's features and the value
// that the player put on it, or nil. Call it after each Play that succeeds.
func (r *Record) Add(g *Game, features []float32, value *float32) {
	r.Score, r.Collapsed, r.Stopped = g.seen.Score, g.seen.Collapsed, g.seen.Stopped
	if r.Stopped {
		return
	}
	before, move := r.Start, g.last.move
	if len(r.Moves) > 0 {
		before = r.Moves[len(r.Moves)-1].Poses
	}
	blockAt := make(map[sim.Spot]int, len(before))
	for _, pose := range before {
		blockAt[pose.Spot] = pose.Block
	}
	recorded := RecordedMove{
		Layer: move.Take.Layer(), Slot: move.Take.Slot(), Direction: g.last.pull.Direction, Value: value, Features: slices.Clone(features),
		PeakForce: rounded(g.last.peakForce), Collapsed: r.Collapsed, Score: r.Score,
		Poses: posesOf(g.engine, func(s sim.Spot) int {
			if block, stayed := blockAt[s]; stayed {
				return block
			}
			return blockAt[move.Take]
		}),
	}
	if recorded.Aim = rounded(g.last.pull.Aim * 180 / math.Pi); r.Game.SpeedSpread > 0 {
		recorded.Speed = rounded(g.last.pull.Speed * 1000)
	}
	if move.Place != NoPlace {
		recorded.Place = &move.Place
	}
	r.Moves = append(r.Moves, recorded)
}

func posesOf(e sim.Engine, blockAt func(sim.Spot) int) []RecordedPose {
	mm := func(metres float64) float64 { return math.Round(metres*1e6) / 1e3 }
	var poses []RecordedPose
	for _, piece := range e.Tower(nil) {
		pose, _ := e.Pose(piece.Spot)
		c, q := pose.Centre, pose.Rotation
		poses = append(poses, RecordedPose{
			Block: blockAt(piece.Spot), Spot: piece.Spot,
			Centre:   [3]float64{mm(c.X), mm(c.Y), mm(c.Z)},
			Rotation: [4]float64{rounded(q.Real), rounded(q.Imag), rounded(q.Jmag), rounded(q.Kmag)},
		})
	}
	return poses
}

// Positions replays the record by the rules alone. It returns the position
// before each move and then the last one, or what is wrong with the record.
func (r *Record) Positions() ([]Position, error) {
	game, _ := r.Game.withoutForeignFeatures()
	if err := cmp.Or(game.Validate(), validateSpecs(r.Blocks), r.checkPoses(r.Start)); err != nil {
		return nil, err
	}
	if len(r.Blocks) != sim.Slots*r.Game.Layers {
		return nil, fmt.Errorf("%d blocks do not make %d layers", len(r.Blocks), r.Game.Layers)
	}
	p := r.Game.start()
	var positions []Position
	for i, m := range r.Moves {
		positions = append(positions, p.Clone())
		if err := r.replay(&p, m); err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	if r.Stopped {
		if err := p.Stop(); err != nil {
			return nil, err
		}
	}
	if p.Score != r.Score || p.Collapsed != r.Collapsed {
		return nil, errors.New("its result does not follow from its moves")
	}
	return append(positions, p), nil
}

func (r *Record) replay(p *Position, m RecordedMove) error {
	if m.Layer < 0 || m.Layer >= len(p.Board) || m.Slot < 0 || m.Slot >= sim.Slots {
		return fmt.Errorf("the tower has no layer %d slot %d", m.Layer, m.Slot)
	}
	if _, err := p.Apply(m.Move(), m.Collapsed); err != nil {
		return err
	}
	if p.Score != m.Score {
		return fmt.Errorf("the score is %d, not %d", p.Score, m.Score)
	}
	if chance := m.CollapseChance; chance != nil && !(*chance >= 0 && *chance <= 1) {
		return fmt.Errorf("its collapse_chance is %v, not from 0 to 1", *chance)
	}
	return cmp.Or(r.Pull(m).Validate(), r.checkPoses(m.Poses))
}

func (r *Record) checkPoses(poses []RecordedPose) error {
	if len(poses) > len(r.Blocks) || slices.ContainsFunc(poses, func(p RecordedPose) bool {
		return p.Block < 0 || p.Block >= len(r.Blocks) || p.Spot < 0 || p.Spot.Layer() >= sim.MaxLayers
	}) {
		return errors.New("a pose belongs to no block of the game")
	}
	return nil
}

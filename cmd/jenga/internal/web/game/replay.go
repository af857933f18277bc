package game

import (
	"fmt"
	"slices"

	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

// A Replay shows a record. As in a film of it, the motion between its poses is
// drawn, and a collapse is simulated again.
type Replay struct {
	record    *env.Record
	positions []env.Position // before each move, and at the end
	move      int            // the one being shown
	spots     []sim.Spot     // of each block before it
	poses     []sim.Pose
	ring      ring
	scene     scene
	fall      *scene // of the fatal move, which is slow to stage
	note      string // on that scene
}

// newReplay checks a record and shows its start.
func newReplay(record *env.Record) (*Replay, error) {
	positions, err := record.Positions()
	if err != nil {
		return nil, err
	}
	if err := checkRecord(record, positions); err != nil {
		return nil, err
	}
	r := &Replay{record: record, positions: positions}
	r.seek(0)
	return r, nil
}

// seek shows the tower before a move.
func (r *Replay) seek(move int) {
	blocks := len(r.record.Blocks)
	r.spots, r.poses, r.ring = make([]sim.Spot, blocks), make([]sim.Pose, blocks), ring{}
	r.stand(r.record.Start)
	// A fatal move has no tower after it to jump to.
	for r.move = 0; r.move < move && !r.record.Moves[r.move].Collapsed; r.next() {
		r.scene = r.stage()
		r.scene.skip(r.poses)
	}
	r.scene = r.stage()
}

func (r *Replay) stand(poses []env.RecordedPose) {
	for i := range r.spots {
		r.spots[i] = none
	}
	for _, p := range poses {
		r.spots[p.Block], r.poses[p.Block] = p.Spot, p.Pose()
	}
}

func (r *Replay) next() {
	if move := r.record.Moves[r.move]; !move.Collapsed {
		r.stand(move.Poses)
	}
	r.move++
}

func (r *Replay) over() bool { return r.move == len(r.record.Moves) }

// Tick implements [Game].
func (r *Replay) Tick(dt float64) {
	if !r.over() && r.scene.play(dt, r.poses) {
		r.next()
		r.scene = r.stage()
	}
}

// Handle implements [Game].
func (r *Replay) Handle(in Input) error {
	switch {
	case in.Action == Again:
		r.seek(0)
	case in.Action == Seek && in.Move >= 0 && in.Move <= len(r.record.Moves):
		r.seek(in.Move)
	case in.Action != Release:
		return errNotNow
	}
	return nil
}

// View implements [Game].
func (r *Replay) View() View {
	p := &r.positions[r.move]
	v := View{
		Game: 1, Rules: p.Rules, Layers: r.record.Game.Layers, Height: len(p.Board), Actor: p.Mover(),
		Phase: Pulling, Moves: r.move, Score: p.Score, Active: none, Can: Options{Again: true},
	}
	for seat := range p.Rules.Players() {
		name := fmt.Sprint("Player ", seat+1)
		if seat < len(r.record.Players) {
			name = Name(r.record.Players[seat], name)
		}
		if seat > 0 && name == v.Seats[0].Name {
			name += " (2)"
		}
		v.Seats = append(v.Seats, SeatView{Name: name, Agent: true})
	}
	for i, spec := range r.record.Blocks {
		v.Blocks = append(v.Blocks, describe(spec.Block(), r.spots[i], p))
	}
	if r.over() {
		v.Phase, v.Ending = Over, &Ending{Cause: causeOf(p), Winner: none, Note: r.note}
		if len(v.Seats) > 1 && p.Over() {
			v.Ending.Winner = 1 - p.Mover()
		}
		return v
	}
	move := r.record.Moves[r.move]
	v.Active = slices.Index(r.spots, move.Move().Take)
	v.Advice = &Advice{Block: v.Active, Slot: move.Move().Place, Value: move.Value}
	return v
}

// Frame implements [Game].
func (r *Replay) Frame(f *Frame) { *f = Frame{Poses: append(f.Poses[:0], r.poses...)} }

// Record implements [Game].
func (r *Replay) Record() *env.Record { return r.record }

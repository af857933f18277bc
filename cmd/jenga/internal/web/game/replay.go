package game

import (
	"fmt"
	"slices"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/animation"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

// A Replay shows a record.
type Replay struct {
	record    *env.Record
	cutShort  Cause
	positions []env.Position // before each move, and at the end
	move      int            // the one being shown
	poses     []sim.Pose
	ring      ring
	clip      animation.Clip
	fall      *animation.Clip // of the fatal move, which is slow to simulate
	note      string          // on that clip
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
	r.clip, r.ring = animation.Clip{}, ring{}
	r.start(0)
	// A fatal move has no tower after it to jump to.
	for r.move < move && !r.record.Moves[r.move].Collapsed {
		r.start(r.move + 1)
	}
}

// start begins a move from where the last clip ends.
func (r *Replay) start(move int) {
	r.move, r.poses = move, r.clip.End
	if move == 0 {
		r.poses = animation.Poses(r.record, 0, nil)
	}
	switch {
	case r.over():
		r.clip = animation.Still(r.poses...)
	case r.record.Moves[move].Collapsed:
		r.clip = r.collapse()
	default:
		r.clip = animation.Move(r.record, move, r.poses)
		if taken := animation.Taken(r.record, move); r.record.Moves[move].Place == nil {
			r.ring.lay(&r.clip, taken, r.record.Blocks[taken].Block().Thickness)
		}
	}
}

// collapse simulates the fatal move. If the tower stands this time, as it may
// after a drag by hand, it shows the recorded moment of the collapse instead.
func (r *Replay) collapse() animation.Clip {
	if r.fall == nil {
		clip, outcome, err := animation.Fall(r.record, r.move, r.poses)
		if err != nil || outcome == animation.Stood {
			r.note = fmt.Sprintf("That fall (%s physics) did not happen again when it was simulated, so the replay ends at its first moment.", r.record.Game.Physics)
			clip = animation.Move(r.record, r.move, r.poses)
		}
		r.fall = &clip
	}
	return *r.fall
}

func (r *Replay) over() bool { return r.move == len(r.record.Moves) }

// Tick implements [Game].
func (r *Replay) Tick(dt float64) {
	if r.poses = r.clip.Play(dt); r.clip.Over() && !r.over() {
		r.start(r.move + 1)
	}
}

// Coast implements [Game]. A replayed move does not end until its blocks are down.
func (r *Replay) Coast(float64) {}

func (r *Replay) progress() progress { return progress{moves: r.move, over: r.over()} }

// Watched implements [Game].
func (r *Replay) Watched() bool { return true }

// Handle implements [Game].
func (r *Replay) Handle(in Input) error {
	switch {
	case in.Action == Again || in.Action == Restart:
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
		Recorded: Recorded{Current: len(r.record.Moves)},
	}
	for seat := range p.Rules.Players() {
		name := fmt.Sprint("Player ", seat+1)
		if seat < len(r.record.Players) {
			name = Name(r.record.Players[seat], name)
		}
		if seat > 0 {
			name = distinct(name, v.Seats[0].Name)
		}
		v.Seats = append(v.Seats, SeatView{Name: name, Agent: true})
	}
	standing := r.move
	if p.Collapsed { // the tower after a collapse need not be any board's
		standing--
	}
	spots := slices.Repeat([]sim.Spot{none}, len(r.record.Blocks))
	for _, pose := range animation.Before(r.record, standing) {
		spots[pose.Block] = pose.Spot
	}
	for i, spec := range r.record.Blocks {
		v.Blocks = append(v.Blocks, describe(spec.Block(), spots[i], p))
	}
	if r.over() {
		v.Phase, v.Ending = Over, r.ending()
		return v
	}
	move := r.record.Moves[r.move]
	v.Active = animation.Taken(r.record, r.move)
	v.Advice = &Advice{Block: v.Active, Slot: move.Move().Place, Begun: true}
	v.Advice.CollapseChance = move.CollapseChance
	if move.Value != nil && !move.Ranks {
		v.Advice.Estimate = estimateOf(p, *move.Value, *move.Value, 1)
	}
	return v
}

func (r *Replay) ending() *Ending {
	p := &r.positions[r.move]
	e := &Ending{Cause: causeOf(p), Winner: none, Note: r.note}
	if alone := p.Rules.Players() == 1; !p.Over() && (alone && r.cutShort == Stopped || !alone && r.cutShort == Timeout) {
		e.Cause = r.cutShort
	}
	if p.Rules.Players() > 1 && e.Cause != Unfinished {
		e.Winner = 1 - p.Mover()
	}
	return e
}

// Frame implements [Game].
func (r *Replay) Frame(f *Frame) { *f = Frame{Poses: append(f.Poses[:0], r.poses...)} }

// Record implements [Game].
func (r *Replay) Record() *Record { return &Record{r.record, r.cutShort} }

// Earlier implements [Game].
func (r *Replay) Earlier() *Record { return nil }

package rigid

import "github.com/jenga-alpha/jenga/sim"

// A Body is a block and where it is. It keeps the spot that it was built or
// placed at, wherever it falls.
type Body struct {
	Spot sim.Spot
	sim.Block
	sim.Pose
}

// Bodies appends every block to dst, in order of spot.
func (w *World) Bodies(dst []Body) []Body {
	for i := table + 1; i < len(w.bodies); i++ {
		b := &w.bodies[i]
		dst = append(dst, Body{b.spot, b.block, b.pose()})
	}
	return dst
}

// A Frame is the world at one moment.
type Frame struct {
	Time      float64 // s since recording began
	Collapsed bool
	Bodies    []Body
}

type recorder struct {
	receive         func(Frame)
	interval, start float64
	frames          int
}

// Record passes receive a frame now, and one for every interval seconds that
// any method simulates from now on, taken at the end of the step in which it
// falls due. The frames are the receiver's to keep; it must not change the
// world. Recording does not alter the motion, and clones do not inherit it.
// A nil receiver ends it. Intervals under a millisecond count as one.
func (w *World) Record(interval float64, receive func(Frame)) {
	const shortest = 1e-3
	if !(interval >= shortest) {
		interval = shortest
	}
	w.recorder = recorder{receive: receive, interval: interval, start: w.time}
	w.advanceClock(0)
}

// advanceClock moves the clock on, and sends the frames that fall due.
func (w *World) advanceClock(seconds float64) {
	const rounding = 1e-9
	w.time += seconds
	r := &w.recorder
	for due := r.due(); r.receive != nil && due <= w.time-r.start+rounding; due = r.due() {
		r.frames++
		r.receive(Frame{Time: due, Collapsed: w.collapsed, Bodies: w.Bodies(make([]Body, 0, len(w.bodies)-1))})
	}
}

func (r *recorder) due() float64 {
	if r.frames == 0 {
		return 0
	}
	return float64(r.frames) * r.interval
}

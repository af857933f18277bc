package contact

const (
	// earlyStart and earlyEnd, in metres, bound the travel over which the early force is averaged.
	earlyStart, earlyEnd = 0.004, 0.015
	// peakWindow is the time in seconds over which the peak force is averaged.
	peakWindow = 0.04
)

// A Gauge sums up the hand's force over a pull.
type Gauge struct {
	peak                    float64
	earlyImpulse, earlyTime float64
	// The last steps' forces and durations, in a ring.
	recent [64]struct{ force, dt float64 }
	steps  int
}

// Read notes the force in newtons over a step of dt seconds, at some travel in metres.
func (g *Gauge) Read(force, travel, dt float64) {
	if travel > earlyStart && travel < earlyEnd {
		g.earlyImpulse += force * dt
		g.earlyTime += dt
	}
	latest := &g.recent[g.steps%len(g.recent)]
	latest.force, latest.dt = force, dt
	g.steps++
	impulse, span := 0.0, 0.0
	for back := 1; back <= len(g.recent) && span < peakWindow; back++ {
		if back > g.steps { // no force before the pull
			span = peakWindow
			break
		}
		r := g.recent[(g.steps-back)%len(g.recent)]
		part := min(r.dt, peakWindow-span)
		impulse, span = impulse+r.force*part, span+part
	}
	g.peak = max(g.peak, impulse/span)
}

// Hold notes a force that stays the same from some travel to the end of the pull.
func (g *Gauge) Hold(force, travel, speed float64) {
	g.peak = max(g.peak, force)
	if left := earlyEnd - max(travel, earlyStart); left > 0 {
		g.earlyImpulse += force * left / speed
		g.earlyTime += left / speed
	}
}

// Latest returns the last force that was read, or 0.
func (g *Gauge) Latest() float64 { return g.recent[(g.steps+len(g.recent)-1)%len(g.recent)].force }

// Forces returns the greatest mean force over 40 ms, and the mean from 4 to
// 15 mm of travel, which is 0 if the pull ended sooner.
func (g *Gauge) Forces() (peak, early float64) {
	if g.earlyTime > 0 {
		early = g.earlyImpulse / g.earlyTime
	}
	return g.peak, early
}

package game

import (
	"errors"
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/rigid"
)

// Distances in metres.
const (
	reach = 0.2 // the farthest that a drag goes
	// A block within moveThreshold of where it was has not been moved.
	moveThreshold = 0.003
	// A block that is let go beyond these, along or across, would drop. The hand
	// takes it the rest of the way.
	tipsAlong, tipsAcross = 0.04, 0.011
)

const (
	// dragSpeed in m/s bounds the hand, so that a jerk of the mouse cannot
	// snatch out a block faster than the tower can follow.
	dragSpeed = 0.2
	// motionTimeout is how many seconds the hand tries to finish a motion by itself.
	motionTimeout = 2
)

// A hand drags a block by its middle. The zero hand holds nothing.
type hand struct {
	holding       bool
	anchor        r3.Vec // where the block was grabbed
	along, across r3.Vec // its axes then
	at, goal      r3.Vec // from the anchor
	speed         float64
}

// grab takes hold of the turn's block, firmly enough to move any.
func (m *Match) grab() error {
	b := &m.blocks[m.attempt.block]
	weight := 0.0
	for _, other := range m.blocks {
		weight += other.Weight()
	}
	const strongest = 100 // N
	if err := m.world().Grab(rigid.Hit{Spot: b.spot, Point: b.pose.Centre}, min(strongest, 2+1.3*weight)); err != nil {
		return err
	}
	m.hand = hand{
		holding: true, anchor: b.pose.Centre, speed: dragSpeed,
		along: b.pose.Rotation.Rotate(r3.Vec{X: 1}), across: b.pose.Rotation.Rotate(r3.Vec{Y: 1}),
	}
	m.disturbed = true
	m.enter(Holding)
	return nil
}

func (m *Match) drag(in Input) error {
	h := &m.hand
	if in.Action == Release {
		m.release()
		return nil
	}
	if !(math.Hypot(in.Along, in.Across) <= 10*reach) {
		return errors.New("that drag is out of reach")
	}
	h.goal = limited(r3.Add(r3.Scale(in.Along, h.along), r3.Scale(in.Across, h.across)), reach)
	return nil
}

func limited(v r3.Vec, length float64) r3.Vec {
	if n := r3.Norm(v); n > length {
		return r3.Scale(length/n, v)
	}
	return v
}

// travel returns how far this turn has moved its block.
func (m *Match) travel() r3.Vec {
	b := &m.blocks[m.attempt.block]
	return r3.Add(b.offset, r3.Sub(b.pose.Centre, m.hand.anchor))
}

// release lets go, unless the block is too far out to stay.
func (m *Match) release() {
	h, offset := &m.hand, m.blocks[m.attempt.block].offset
	// The hand lags a quick drag, so judge by where that was heading.
	wanted := r3.Add(offset, h.goal)
	if math.Abs(r3.Dot(wanted, h.along)) < tipsAlong && math.Abs(r3.Dot(wanted, h.across)) < tipsAcross {
		m.letGo()
		return
	}
	h.goal = r3.Sub(r3.Scale(reach, r3.Unit(wanted)), offset)
	m.enter(Pulling)
}

func (m *Match) letGo() {
	b := &m.blocks[m.attempt.block]
	b.offset, m.hand = m.travel(), hand{}
	m.world().Release()
	if r3.Norm(b.offset) > moveThreshold {
		m.enter(Moved)
	} else {
		m.enter(Choosing)
	}
}

// pushBack has the hand return the moved block to where it was.
func (m *Match) pushBack() error {
	if m.phase != Moved {
		return errNotNow
	}
	if err := m.grab(); err != nil {
		return err
	}
	m.hand.goal, m.hand.speed = r3.Scale(-1, m.blocks[m.attempt.block].offset), sim.HandSpeed
	m.enter(Pulling)
	return nil
}

// Flicks reports whether a game's hand is faster than a drag. Then everyone plays with that hand alone.
func Flicks(c env.Config) bool { return c.Pull(0, 1).Speed > dragSpeed }

func (m *Match) flicks() bool { return Flicks(m.Env.Config()) }

// followThrough lets a flicked block fly on from where it left the tower.
func (m *Match) followThrough(b *block) {
	const seconds = 0.15
	if m.flicks() {
		speed := float64(m.attempt.direction) * m.Env.Config().Pull(0, 1).Speed
		b.flight.Coast(0, b.pose.Rotation.Rotate(r3.Vec{X: speed}), seconds)
	}
}

// pull gives the turn's block to the agent's hand. One that was moved goes on the way that it went.
func (m *Match) pull(direction int) error {
	b := &m.blocks[m.attempt.block]
	if m.phase == Moved {
		direction = directionOf(b.offset, b.pose)
	}
	if err := m.world().StartPull(m.Env.Config().Pull(b.spot, direction)); err != nil {
		return err
	}
	m.attempt.direction, m.disturbed = direction, true
	m.enter(Pulling)
	return nil
}

func directionOf(travel r3.Vec, p sim.Pose) int {
	return int(math.Copysign(1, r3.Dot(travel, p.Rotation.Rotate(r3.Vec{X: 1}))))
}

// steer moves the hand towards its goal.
func (m *Match) steer(dt float64) error {
	h := &m.hand
	if !h.holding {
		return nil
	}
	m.attempt.direction = directionOf(m.travel(), m.blocks[m.attempt.block].pose)
	h.at = r3.Add(h.at, limited(r3.Sub(h.goal, h.at), h.speed*dt))
	return m.world().Drag(r3.Add(h.anchor, h.at))
}

// force returns how hard either hand works, in newtons.
func (m *Match) force() float64 {
	f := m.world().GrabForce()
	return math.Hypot(f.X, f.Y) + math.Abs(m.world().PullForce())
}

// followBlock sees whether the turn's block has come out, or the hand is done.
func (m *Match) followBlock() error {
	world, b, h := m.world(), &m.blocks[m.attempt.block], &m.hand
	m.attempt.peakForce = max(m.attempt.peakForce, m.force())
	if _, inTower := world.Pose(b.spot); !inTower { // the agent's hand took it
		return m.takeOut()
	}
	if !h.holding {
		return nil
	}
	// A thin block can be held clear of its neighbours without leaving its place.
	if r3.Norm(m.travel()) > tipsAcross && world.Detached(b.spot) {
		if err := world.Remove(b.spot); err != nil {
			return err
		}
		return m.takeOut()
	}
	arrived := r3.Norm(r3.Sub(b.pose.Centre, r3.Add(h.anchor, h.goal))) < moveThreshold/20
	if m.phase == Pulling && (arrived || m.elapsed > motionTimeout) {
		m.letGo()
	}
	return nil
}

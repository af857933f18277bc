package rigid

import (
	"math"

	"gonum.org/v1/gonum/num/quat"
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/rigid/internal/box"
)

// A levelPose is where a block would be, seen from above, if the tower did not lean.
type levelPose struct {
	centre  r3.Vec // at zero height
	heading float64
}

// turned returns the level part of v, turned about the vertical.
func turned(v r3.Vec, angle float64) r3.Vec {
	sin, cos := math.Sincos(angle)
	return r3.Vec{X: cos*v.X - sin*v.Y, Y: sin*v.X + cos*v.Y}
}

// levelPoses takes the lean out of the tower. From the table up, it lays each block
// level on the one that bears most of it, touching at the same place on both.
func (w *World) levelPoses() []levelPose {
	support := make([]*patch, len(w.bodies))
	for i := range w.patches {
		p := &w.patches[i]
		stacked := p.count > 0 && p.faceA == topFace && p.faceB == bottomFace
		if stacked && (support[p.b] == nil || p.force().Z > support[p.b].force().Z) {
			support[p.b] = p
		}
	}
	poses := make([]levelPose, len(w.bodies))
	for i := table + 1; i < len(w.bodies); i++ {
		b, under := &w.bodies[i], table
		touch := b.Centre
		if p := support[i]; p != nil {
			under, touch = p.a, p.origin
		}
		a := &w.bodies[under]
		long := a.Axes.Local(b.Axes[0])
		heading := poses[under].heading + math.Atan2(long.Y, long.X)
		onA := turned(a.Axes.Local(r3.Sub(touch, a.Centre)), poses[under].heading)
		onB := turned(b.Axes.Local(r3.Sub(touch, b.Centre)), heading)
		poses[i] = levelPose{r3.Add(poses[under].centre, r3.Sub(onA, onB)), heading}
	}
	return poses
}

// Tower appends the pieces, with their present offsets, to dst.
func (w *World) Tower(dst sim.Tower) sim.Tower {
	for i, pose := range w.levelPoses()[table+1:] {
		b := &w.bodies[table+1+i]
		piece := sim.Piece{Spot: b.spot, Block: b.block}
		x, y := piece.Centre()
		yaw := math.Remainder(pose.heading-piece.Heading(), 2*math.Pi)
		piece.Offset = sim.Offset{X: pose.centre.X - x, Y: pose.centre.Y - y, Yaw: yaw}
		dst = append(dst, piece)
	}
	return dst
}

// align takes back the slip of blocks that landed unevenly while the tower was
// built, and reports whether there was enough of it to do so.
func (w *World) align(tower sim.Tower) bool {
	const negligible = 2e-5 // m
	slips, slipped := w.levelPoses()[table+1:], false
	for i, piece := range tower {
		e := &slips[i]
		x, y := piece.Centre()
		e.centre = turned(r3.Sub(r3.Vec{X: x, Y: y}, e.centre), -e.heading)
		e.heading = math.Remainder(piece.Heading()-e.heading, 2*math.Pi)
		slipped = slipped || length(e.centre)+math.Abs(e.heading)*piece.Length/2 > negligible*w.set.Scale()
	}
	for i := 0; slipped && i < len(slips); i++ {
		b := &w.bodies[table+1+i]
		b.Centre = r3.Add(b.Centre, b.Axes.World(slips[i].centre))
		b.turnTo(quat.Mul(b.rotation, yawed(slips[i].heading)))
	}
	return slipped
}

// Place sets a block down gently on top, leaning as the tower does there, and
// waits for the tower to rest. It ends any grab.
func (w *World) Place(p sim.Piece) (sim.Outcome, error) {
	if err := w.StartPlace(p); err != nil {
		return sim.Outcome{}, err
	}
	if err := w.stepToRest(swayTime * w.timeScale()); err != nil {
		return sim.Outcome{}, err
	}
	return sim.Outcome{Collapsed: w.collapsed}, nil
}

// onTop returns a piece's body, just touching the layer below its spot.
func (w *World) onTop(p sim.Piece) body {
	end, _ := w.find(sim.SpotAt(p.Spot.Layer(), 0))
	under := end - 1
	a, pose := &w.bodies[under], w.levelPoses()[under]
	x, y := p.Centre()
	local := turned(r3.Sub(r3.Vec{X: x, Y: y}, pose.centre), -pose.heading)
	local.Z = a.Half[2] + p.Thickness/2
	b := newBody(p, r3.Add(a.Centre, a.Axes.World(local)), quat.Mul(a.rotation, yawed(p.Heading()-pose.heading)))

	clearance := math.Inf(1)
	for i := under; i >= table && w.bodies[i].spot.Layer() == a.spot.Layer(); i-- {
		var overlap box.Overlap
		overlap.Find(&w.bodies[i].Box, &b.Box, b.Axes[2])
		for _, gap := range overlap.Gaps[:overlap.Count] {
			clearance = min(clearance, gap)
		}
	}
	if !math.IsInf(clearance, 1) {
		b.Centre = r3.Sub(b.Centre, r3.Scale(clearance, b.Axes[2]))
		b.restHeight = b.Centre.Z
	}
	return b
}

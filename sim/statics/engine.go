// Package statics is the fast physics engine. It takes tilts as small and
// follows no fall, which splits the mechanics into two convex problems.
//
// They take turns. One finds each block's height, roll and pitch, and so every
// load. The other finds what sticks and what slides, seen from above, under
// those loads. While a pull moves the tower both have inertia, so that it coasts
// and rocks. README.md has the equations, in the names of the code, and the limits.
//
// The interface is in SI units. Inside, the units are millimetres, newtons and
// seconds, in a similar tower of standard size. A length or speed that is in
// metres says so in its name (travelM, speedMPerS), as do those in millimetres
// beside it (wayMM).
package statics

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/internal/moves"
	"github.com/jenga-alpha/jenga/sim/statics/internal/quad"
)

//go:generate go test -tags trace -run TestGenerate .

const (
	mmPerM = 1000.0

	gravityMPerS2  = sim.Gravity
	gravityMMPerS2 = sim.Gravity * mmPerM // a weight over it is a mass in N·s²/mm
)

// An Engine is a tower at rest. It implements [sim.Engine].
type Engine struct {
	// bodies[0] is the table; the block at a spot is bodies[index(spot)].
	bodies []body
	// faces has an entry for each pair of blocks in adjacent layers, and for
	// each block on the table, in rising order of the upper block.
	faces     []face
	set       sim.Block // any of the tower's, for its scale
	collapsed bool
	err       error // set once a solve has failed
}

// mmPerWorldM returns the number of the engine's millimetres in a metre of the
// caller's world, in a tower of such blocks.
func mmPerWorldM(b *sim.Block) float64 {
	if b.Pitch == 0 {
		return mmPerM
	}
	return mmPerM / b.Scale()
}

// forceUnitN returns the engine's unit of force in the caller's newtons.
func (e *Engine) forceUnitN() float64 {
	s := e.set.Scale()
	return s * s * s
}

// table is the index of the body that the tower stands on. It takes up a layer
// of its own, so that index / sim.Slots is a body's level.
const (
	table      = 0
	firstBlock = sim.Slots
)

func index(s sim.Spot) int { return int(s) + firstBlock }
func level(i int) int      { return i / sim.Slots }

// levels returns the number of levels: the table's, and one for each layer.
func (e *Engine) levels() int { return level(len(e.bodies)) }

// A body is a block, an empty spot or the table.
type body struct {
	present bool
	piece   sim.Piece
	outline
	weight, thickness float64 // N and mm
	// plane is the block's mid-plane, for [vec.at]. Tilts are small, so it is linear in them.
	plane vec
	// What follows from the last equilibrium: the force on the top face, the friction
	// that both faces can give, and the shift by the tilts of the blocks below.
	load, frictionLimit float64
	lean                point
}

func (b *body) heightAt(p point) float64 { return b.plane.at(p) }
func (b *body) slope() point             { return b.plane.slope() }

// setOutline derives the outline from the piece.
func (b *body) setOutline() {
	xM, yM := b.piece.Centre()
	sin, cos := math.Sincos(b.piece.Offset.Yaw)
	axis := point{cos, sin}
	if b.piece.Spot.Layer()%2 == 1 {
		axis = axis.left()
	}
	toMM := mmPerWorldM(&b.piece.Block)
	b.outline = outline{point{xM * toMM, yM * toMM}, axis, b.piece.Length * toMM / 2, b.piece.Width * toMM / 2}
}

// New builds the tower and finds its equilibrium.
func New(tower sim.Tower) (*Engine, error) {
	if err := tower.Validate(); err != nil {
		return nil, err
	}
	e := &Engine{
		bodies: make([]body, sim.Slots, sim.Slots*(tower.Layers()+1)),
		faces:  make([]face, 0, sim.Slots*len(tower)),
		set:    tower[0].Block,
	}
	e.bodies[table].present = true
	for _, piece := range tower {
		e.add(piece)
	}
	s := e.newSolver()
	defer s.release()
	s.loads.guess = coldStart
	if _, err := e.recordVerdict(s.solveEquilibrium()); err != nil {
		return nil, err
	}
	return e, nil
}

// add puts a piece on top, level and as low as it could come to rest, so that
// coming to rest never counts as a drop.
func (e *Engine) add(piece sim.Piece) {
	i := index(piece.Spot)
	for len(e.bodies) < sim.Slots*(level(i)+1) {
		e.bodies = append(e.bodies, body{})
	}
	b := &e.bodies[i]
	*b = body{present: true, piece: piece, weight: piece.Weight() / e.forceUnitN(), thickness: piece.Thickness * mmPerWorldM(&e.set)}
	b.setOutline()
	b.plane.x = (float64(piece.Spot.Layer()) + 0.5) * b.thickness // over an empty layer
	at, lowest := e.firstFaceUnder(i), math.Inf(1)
	for below := sim.Slots * (level(i) - 1); below < sim.Slots*level(i); below++ {
		if e.bodies[below].present {
			f := e.newFace(below, i)
			f.normal = f.stiffness.Times(quad.All(1e-9)) // the guess is that every corner is active
			lowest = min(lowest, e.bodies[below].heightAt(b.centre)+f.separation)
			b.plane.x = lowest
			e.faces = slices.Insert(e.faces, at, f)
			at++
		}
	}
}

// remove takes away body i and its faces, and any top levels that are then empty.
func (e *Engine) remove(i int) {
	e.bodies[i] = body{}
	// Faces are large, so only those of its level and the next are looked at.
	from, to := e.firstFaceUnder(i), e.firstFaceUnder(sim.Slots*(level(i)+2))
	kept := slices.DeleteFunc(e.faces[from:to], func(f face) bool { return f.lower == i || f.upper == i })
	e.faces = slices.Delete(e.faces, from+len(kept), to)
	for len(e.bodies) > sim.Slots && !slices.ContainsFunc(e.bodies[len(e.bodies)-sim.Slots:], func(b body) bool { return b.present }) {
		e.bodies = e.bodies[:len(e.bodies)-sim.Slots]
	}
}

// recordVerdict records how a move ended.
func (e *Engine) recordVerdict(v verdict) (sim.Outcome, error) {
	e.collapsed = v != stands
	if v == unconverged {
		e.err = sim.ErrUnconverged
	}
	return sim.Outcome{Collapsed: e.collapsed}, e.err
}

// Place implements [sim.Engine].
func (e *Engine) Place(piece sim.Piece) (sim.Outcome, error) {
	if e.err != nil {
		return sim.Outcome{}, e.err
	}
	if err := moves.CheckPlace(e, e.levels()-1, e.set, piece); err != nil {
		return sim.Outcome{}, err
	}
	e.add(piece)
	s := e.newSolver()
	defer s.release()
	return e.recordVerdict(s.solveEquilibrium())
}

// Clone implements [sim.Engine].
func (e *Engine) Clone() sim.Engine {
	clone := *e
	clone.bodies, clone.faces = slices.Clone(e.bodies), slices.Clone(e.faces)
	return &clone
}

// Collapsed implements [sim.Engine].
func (e *Engine) Collapsed() bool { return e.collapsed }

// Tower implements [sim.Engine].
func (e *Engine) Tower(dst sim.Tower) sim.Tower {
	for i := firstBlock; i < len(e.bodies); i++ {
		if b := &e.bodies[i]; b.present {
			dst = append(dst, b.piece)
		}
	}
	return dst
}

func (e *Engine) has(s sim.Spot) bool {
	return s >= 0 && int(s) < len(e.bodies)-sim.Slots && e.bodies[index(s)].present
}

// Pose implements [sim.Engine]. After a collapse it shows the tower as it began to fall.
func (e *Engine) Pose(s sim.Spot) (sim.Pose, bool) {
	if !e.has(s) {
		return sim.Pose{}, false
	}
	b := &e.bodies[index(s)]
	centreMM, toMM := b.centre.plus(b.lean), mmPerWorldM(&e.set)
	// The quaternion of the heading, followed by that of the small tilt.
	sin, cos := math.Sincos(b.piece.Heading() / 2)
	tilt := point{b.plane.z / 2, -b.plane.y / 2}
	norm := 1 / math.Sqrt(1+tilt.dot(tilt))
	return sim.Pose{
		Centre: r3.Vec{X: centreMM.x / toMM, Y: centreMM.y / toMM, Z: b.heightAt(b.centre) / toMM},
		Rotation: r3.Rotation{
			Real: norm * cos, Kmag: norm * sin,
			Imag: norm * (tilt.x*cos + tilt.y*sin), Jmag: norm * (tilt.y*cos - tilt.x*sin),
		},
	}, true
}

// Load implements [sim.Engine].
func (e *Engine) Load(s sim.Spot) float64 {
	if !e.has(s) {
		return 0
	}
	return e.bodies[index(s)].load * e.forceUnitN()
}

// Tap implements [sim.Engine].
func (e *Engine) Tap(s sim.Spot) float64 {
	if !e.has(s) {
		return 0
	}
	return e.bodies[index(s)].frictionLimit * e.forceUnitN()
}

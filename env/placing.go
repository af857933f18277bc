package env

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/jenga-alpha/jenga/env/internal/senses"
	"github.com/jenga-alpha/jenga/sim"
)

// The usual hand's greatest errors in placing a standard block. Each is drawn
// uniformly, and the lengths grow with the scale of the set.
const (
	alongError  = 0.001                // m
	acrossError = 0.0005               // m
	yawError    = 0.25 * math.Pi / 180 // rad
	// clearance is the gap in metres that the hand leaves beside a neighbour.
	clearance = 2e-5
)

// place sets the block down in a slot on top of the tower.
func (g *Game) place(block sim.Block, slot int) (sim.Outcome, error) {
	piece, err := g.preparePlace(block, slot)
	if err != nil || g.engine.Collapsed() {
		return sim.Outcome{Collapsed: err == nil}, err
	}
	return g.engine.Place(piece)
}

// preparePlace returns where the block will land. If its neighbours must be
// nudged apart for that, it builds the engine anew.
func (g *Game) preparePlace(block sim.Block, slot int) (sim.Piece, error) {
	piece, nudged := g.landing(block, slot)
	if nudged {
		engine, err := g.env.newEngine(g.scratch)
		if err != nil {
			return piece, err
		}
		g.engine = engine
	}
	return piece, nil
}

// landing returns where the hand would set a block down, and whether room had
// to be made for it. It leaves the tower, with that room, in g.scratch.
func (g *Game) landing(block sim.Block, slot int) (piece sim.Piece, nudged bool) {
	layer, _ := g.seen.PlaceLayer()
	g.scratch = g.engine.Tower(g.scratch[:0])
	rng := rand.New(g.seed.source(placingStream, g.seen.Turn))
	piece = aim(layerOf(g.scratch, layer-1), sim.Piece{Spot: sim.SpotAt(layer, slot), Block: block}, g.env.hand.placingError, rng)
	nudged = makeRoom(&piece, layerOf(g.scratch, layer))
	return piece, nudged
}

// layerOf returns the part of the tower that is one layer.
func layerOf(t sim.Tower, layer int) sim.Tower {
	from, _ := t.Find(sim.SpotAt(layer, 0))
	to, _ := t.Find(sim.SpotAt(layer+1, 0))
	return t[from:to]
}

// aim lines a piece up with the complete layer that it will rest on, wherever
// that has slid or turned, and adds the hand's error times scale.
func aim(support sim.Tower, piece sim.Piece, scale float64, rng *rand.Rand) sim.Piece {
	var middle r2.Vec
	for _, p := range support {
		middle = r2.Add(middle, r2.Scale(1/float64(len(support)), senses.Centre(p)))
		piece.Offset.Yaw += p.Offset.Yaw / float64(len(support))
	}
	across := senses.AcrossAxis(piece.Spot.Layer(), piece.Offset.Yaw)
	along := r2.Vec{X: across.Y, Y: -across.X}
	reach := scale * piece.Scale()
	slide, shift, turn := reach*alongError*uniform(rng), reach*acrossError*uniform(rng), scale*yawError*uniform(rng)
	if side := float64(piece.Spot.Slot() - centreSlot); side != 0 {
		// A side block errs outwards, to leave the centre block its room.
		shift = side * (piece.Spacing() + math.Abs(shift) + math.Abs(turn)*piece.Length/2)
	}
	target := r2.Add(middle, r2.Add(r2.Scale(slide, along), r2.Scale(shift, across)))
	moveBy(&piece, r2.Sub(target, senses.Centre(piece)))
	piece.Offset.Yaw += turn
	return piece
}

// makeRoom slides the piece sideways until it is clear of the others in its
// layer. If it does not fit between two of them, it nudges those apart and
// says so.
func makeRoom(piece *sim.Piece, others sim.Tower) (nudged bool) {
	across := senses.AcrossAxis(piece.Spot.Layer(), piece.Offset.Yaw)
	least, greatest := math.Inf(-1), math.Inf(1) // bounds on the slide
	for _, other := range others {
		sin, cos := math.Sincos(other.Offset.Yaw - piece.Offset.Yaw)
		reach := (piece.Width+other.Width*math.Abs(cos)+other.Length*math.Abs(sin))/2 + clearance
		distance := r2.Dot(across, r2.Sub(senses.Centre(other), senses.Centre(*piece)))
		if other.Spot < piece.Spot {
			least = max(least, distance+reach)
		} else {
			greatest = min(greatest, distance-reach)
		}
	}
	if least <= greatest {
		moveBy(piece, r2.Scale(min(max(0, least), greatest), across))
		return false
	}
	moveBy(piece, r2.Scale((least+greatest)/2, across))
	moveBy(&others[0], r2.Scale((greatest-least)/2, across))
	moveBy(&others[1], r2.Scale((least-greatest)/2, across))
	return true
}

func moveBy(p *sim.Piece, step r2.Vec) {
	p.Offset.X += step.X
	p.Offset.Y += step.Y
}

// Package senses has the arithmetic by which a player reads a layer: the loads
// that its taps imply, and where its blocks lie.
package senses

import (
	"math"
	"math/bits"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/jenga-alpha/jenga/sim"
)

// LooseShare is the share of its layer's load below which a block is loose.
const LooseShare = 0.05

// UnloadedTap is the tap, in newtons, of a typical block that carries nothing.
var UnloadedTap = sim.NominalBlock().Friction * sim.NominalBlock().Weight()

// Shares returns the part of a layer's load that each block seems to carry. If
// no tap shows a load, the filled slots (bit i for slot i) share it equally.
func Shares(taps [sim.Slots]float64, filled uint8) [sim.Slots]float64 {
	var shares [sim.Slots]float64
	total := 0.0
	for slot, tap := range taps {
		// A load presses on both faces, and the block's own weight on one.
		shares[slot] = max(0, (tap/UnloadedTap-1)/2)
		total += shares[slot]
	}
	for slot := range shares {
		switch {
		case total > 0:
			shares[slot] /= total
		case filled>>slot&1 == 1:
			shares[slot] = 1 / float64(bits.OnesCount8(filled))
		}
	}
	return shares
}

// AcrossAxis returns the direction in which the slots of a turned layer rise.
func AcrossAxis(layer int, yaw float64) r2.Vec {
	sin, cos := math.Sincos(yaw)
	if layer%2 == 0 {
		return r2.Vec{X: -sin, Y: cos}
	}
	return r2.Vec{X: cos, Y: sin}
}

// Centre is [sim.Piece.Centre] as a vector.
func Centre(p sim.Piece) r2.Vec {
	x, y := p.Centre()
	return r2.Vec{X: x, Y: y}
}

package statics

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/jenga-alpha/jenga/sim"
)

// The tests in this file compare coasting and rocking with calculations by hand.

func pullAt(t *testing.T, tower sim.Tower, spot sim.Spot, speed float64) (*Engine, sim.Outcome) {
	t.Helper()
	e := build(t, tower)
	outcome, err := e.Pull(sim.Pull{Spot: spot, Direction: 1, Speed: speed})
	if err != nil {
		t.Fatal(err)
	}
	return e, outcome
}

// handTravel returns the metres that the hand, with its ramp of 50 ms, goes in so many seconds.
func handTravel(seconds, speed float64) float64 {
	if seconds < 0.05 {
		return speed * seconds * seconds / 0.1
	}
	return speed * (seconds - 0.025)
}

func withFriction(tower sim.Tower, friction float64) sim.Tower {
	for i := range tower {
		tower[i].Friction = friction
	}
	return tower
}

const instant = 1e-4 // s

// A block rides on the thickest of three, which is pulled from under it. It gains
// speed at μg until then, and loses it at μg on the other two: it coasts as far
// as it was dragged.
func TestADraggedBlockCoastsToTheCoulombDistance(t *testing.T) {
	const friction = 0.1
	// The pulled block bears it all for 37.5 mm, and by the lever rule less and less for 12.5 more.
	const lead = 0.0375 + 0.0125*math.Ln2
	dragged := func(seconds float64) float64 { return friction * sim.Gravity * seconds * seconds / 2 }
	for _, speed := range []float64{0.5, 0.7, 1} {
		seconds := 0.0
		for handTravel(seconds, speed)-dragged(seconds) < lead {
			seconds += instant
		}
		tower := withFriction(pattern("012", "1"), friction)
		pieceAt(tower, 0, 1).Thickness += 0.00002
		e, _ := pullAt(t, tower, sim.SpotAt(0, 1), speed)
		want := 2 * dragged(seconds)
		near(t, fmt.Sprintf("at %g m/s, the slide", speed), pieceAt(e.Tower(nil), 1, 1).Offset.X, want, 0.15*want)
	}
}

// Seventeen layers rock on a lone block, about an edge that is b = 12.5 mm from
// their centre of mass, at height h. With p² = mgh/I, and the hand's moment q(t)
// times what would just tip them, they go over if ∫ p·q·exp(−pt) dt > 1.
func TestAShoveFellsATowerOnlyIfItLastsLongEnough(t *testing.T) {
	const (
		tall, b = 17 * 0.015, 0.0125
		rough   = 1.5 // so that nothing but the pulled block slides
	)
	p := math.Sqrt(sim.Gravity * tall / 2 / (tall*tall/3 + b*b + 0.075*0.075/12))
	// The centre of layer 11 carries 6 weights, and less in step with its travel.
	tippingFriction := 51 * b / (10.5 * 0.015) / (2*6 + 1)
	for _, speed := range []float64{0.3, 0.5, 1} {
		effect := 0.0
		for seconds := 0.0; handTravel(seconds, speed) < 0.075; seconds += instant {
			effect += p * (1 - handTravel(seconds, speed)/0.075) * math.Exp(-p*seconds) * instant
		}
		for _, share := range []float64{0.8, 1.2} {
			tower := withFriction(pattern(append([]string{"1"}, slices.Repeat([]string{"012"}, 17)...)...), rough)
			friction := share * tippingFriction / effect
			pieceAt(tower, 11, 1).Friction = friction * friction / rough
			if _, got := pullAt(t, tower, sim.SpotAt(11, 1), speed); got.Collapsed != (share > 1) {
				t.Errorf("at %g m/s and %.1f times the tipping force, collapsed is %v", speed, share/effect, got.Collapsed)
			}
		}
	}
}

// The same tower, set rocking with no hand on it, falls if Iω²/2 lifts it by b²/2h.
func TestASwingFellsATowerOnlyIfItClearsTheEdge(t *testing.T) {
	for _, layers := range []int{11, 17, 30} {
		tall, b := float64(layers)*15, 12.5 // mm
		critical := math.Sqrt(gravityMMPerS2 * b * b / (tall / 2) / (tall*tall/3 + b*b + 75*75/12))
		for _, share := range []float64{0.85, 1.15} {
			tower := pattern(append([]string{"1"}, slices.Repeat([]string{"012"}, layers)...)...)
			s := build(t, tower).newSolver()
			s.startMotion()
			for i := index(sim.SpotAt(1, 0)); i < len(s.bodies); i++ {
				s.rocking.rate[i] = vec{b, 0, -1}.scaled(share * critical)
			}
			if got := s.coast(); got != map[bool]verdict{false: stands, true: falls}[share > 1] {
				t.Errorf("%d layers at %.2f of the critical %.2f rad/s: verdict %d", layers, share, critical, got)
			}
			s.release()
		}
	}
}

// Left on one side block, the tower is b = 13 mm past its edge, and must rise by b²/2h to get back.
func TestATowerPastItsEdgeIsGivenUpOnlyIfItCannotSwingBack(t *testing.T) {
	const tall, b = 17 * 15.0, 13.0 // mm
	critical := math.Sqrt(gravityMMPerS2 * b * b / (tall / 2) / (tall*tall/3 + b*b + 75*75/12))
	sliding := math.Sqrt(gravityMMPerS2*b*b/(tall/2)) / mmPerM // m/s with the same energy
	for _, share := range []struct{ swing, slide float64 }{{0.85, 0}, {1.15, 0}, {0, 0.85}, {0, 1.15}} {
		e := build(t, pattern(append([]string{"02"}, slices.Repeat([]string{"012"}, 17)...)...))
		e.remove(index(sim.SpotAt(0, 2)))
		s := e.newSolver()
		s.startMotion()
		s.freeAll()
		s.slip.unitMPerS = sliding
		for i := index(sim.SpotAt(1, 0)); i < len(s.bodies); i++ {
			s.rocking.rate[i], s.slip.velocity[i] = vec{b, 0, 1}.scaled(share.swing*critical), vec{0, -share.slide, 0}
		}
		if got := s.cannotRecover(); got != (share.swing+share.slide < 1) {
			t.Errorf("at %+v of the critical speeds, past return is %v", share, got)
		}
		s.release()
	}
}

// The block takes the whole tower along, which falls before the block has slid.
func TestThePeakForceOfAPullThatFellsTheTowerAtOnce(t *testing.T) {
	tower := pattern(append([]string{"012", "1"}, slices.Repeat([]string{"012"}, 10)...)...)
	for _, speed := range []float64{sim.HandSpeed, 1} {
		// It is at least the friction underneath, and at most that of both faces.
		_, got := pullAt(t, tower, sim.SpotAt(1, 1), speed)
		if !got.Collapsed || !(got.PeakForce > 0.95*mu*31*weight && got.PeakForce < 1.05*mu*61*weight) {
			t.Errorf("at %g m/s: got %+v, want a fall and %.1f to %.1f N", speed, got, mu*31*weight, mu*61*weight)
		}
	}
}

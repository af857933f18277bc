package rigid

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/num/quat"
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/sim"
)

const g = sim.Gravity

func atEachStep(t *testing.T, test func(t *testing.T, dt float64)) {
	for _, dt := range steps {
		t.Run(fmt.Sprintf("%.0f Hz", 1/dt), func(t *testing.T) { test(t, dt) })
	}
}

// loneBlock returns a world with one block at rest on the table.
func loneBlock(t *testing.T, friction float64, options ...Option) (*World, *body) {
	tower := pattern("1")
	tower[0].Friction = friction
	w := build(t, tower, append(options, Sleeping(false))...)
	return w, &w.bodies[1]
}

func TestFreeFall(t *testing.T) {
	atEachStep(t, func(t *testing.T, dt float64) {
		w, b := loneBlock(t, 0.4, TimeStep(dt))
		b.Centre.Z = 1
		const seconds = 0.25
		must(t, w.Step(seconds))
		near(t, "speed", -b.velocity.Z, g*seconds, 1e-6)
		// A first-order method errs by g·t·dt/2.
		near(t, "fall", 1-b.Centre.Z, g*seconds*seconds/2, 0.51*g*seconds*dt)
	})
}

func TestSlidingBlockStopsAtCoulombDistanceWithoutLifting(t *testing.T) {
	atEachStep(t, func(t *testing.T, dt float64) {
		for _, tc := range []struct{ speed, friction, bearing, ratio float64 }{
			{0.5, 0.2, 0, 1}, {0.5, 0.6, math.Pi / 4, 1}, {1, 0.4, 2, 1}, {1, 0.4, 0, 1.5},
		} {
			w, b := loneBlock(t, tc.friction, TimeStep(dt), StaticFrictionRatio(tc.ratio))
			start := b.Centre
			b.velocity = turned(r3.Vec{X: tc.speed}, tc.bearing)
			for range 60 {
				must(t, w.Step(1.0/60))
				near(t, "lift", b.Centre.Z-start.Z, 0, 1e-7)
			}
			// Friction absorbs the kinetic energy: μmgd = mv²/2.
			near(t, fmt.Sprint("distance for ", tc), length(r3.Sub(b.Centre, start)), tc.speed*tc.speed/(2*tc.friction*g), tc.speed*dt)
		}
	})
}

// incline tilts the table and all on it about the x axis.
func incline(w *World, angle float64) {
	tilt := r3.NewRotation(angle, r3.Vec{X: 1})
	for i := range w.bodies {
		b := &w.bodies[i]
		b.Centre = tilt.Rotate(b.Centre)
		b.turnTo(quat.Mul(quat.Number(tilt), b.rotation))
	}
}

const degree = math.Pi / 180

func TestBlockSlipsAtTheFrictionAngle(t *testing.T) {
	atEachStep(t, func(t *testing.T, dt float64) {
		const friction, seconds = 0.4, 0.5
		for _, ratio := range []float64{1, 1.5} {
			for _, beyond := range []float64{-0.2 * degree, 0.2 * degree} {
				w, b := loneBlock(t, friction, TimeStep(dt), StaticFrictionRatio(ratio))
				angle := math.Atan(ratio*friction) + beyond
				incline(w, angle)
				start := b.Centre
				must(t, w.Step(seconds))
				if beyond < 0 {
					near(t, "creep", length(r3.Sub(b.Centre, start)), 0, 1e-6)
					continue
				}
				want := g * (math.Sin(angle) - friction*math.Cos(angle)) * seconds
				near(t, fmt.Sprint("speed at ratio ", ratio), length(b.velocity), want, 0.15*want)
			}
		}
	})
}

func TestBlockOnEndTipsWhenItsCentrePassesItsEdge(t *testing.T) {
	atEachStep(t, func(t *testing.T, dt float64) {
		for _, beyond := range []float64{-0.2 * degree, 0.2 * degree} {
			w, b := loneBlock(t, 1, TimeStep(dt))
			b.Centre.Z = b.block.Length / 2
			b.turnTo(quat.Number(r3.NewRotation(-math.Pi/2, r3.Vec{Y: 1})))
			must(t, w.Step(0.1))
			incline(w, math.Atan(b.block.Width/b.block.Length)+beyond)
			before := b.Axes[0]
			must(t, w.Step(1))
			if tipped := r3.Dot(before, b.Axes[0]) < math.Cos(degree); tipped != (beyond > 0) {
				t.Errorf("%.1f° past the tipping angle: tipped is %v", beyond/degree, tipped)
			}
		}
	})
}

func mechanicalEnergy(w *World) (joules float64) {
	for _, b := range w.bodies[table+1:] {
		joules += b.kineticEnergy() + b.block.Weight()*b.Centre.Z
	}
	for _, p := range w.patches {
		for _, c := range p.points[:p.count] {
			joules += (c.normal*c.normal + (c.shearX*c.shearX+c.shearY*c.shearY)/shearRatio) / (2 * p.stiffness)
		}
	}
	return joules
}

func TestEnergyNeverGrowsInACollapse(t *testing.T) {
	atEachStep(t, func(t *testing.T, dt float64) {
		for seed := range uint64(3) {
			w := build(t, realTower(10, seed), TimeStep(dt), Sleeping(false))
			topple(t, w)
			start := mechanicalEnergy(w)
			least := start
			for w.time < 2 {
				must(t, w.Step(dt))
				// Easing blocks out of an overlap lifts them a little.
				if now := mechanicalEnergy(w); !(now <= least+1e-4*start) {
					t.Fatalf("seed %d at %.3f s: energy rose from %.6f to %.6f J", seed, w.time, least, now)
				}
				least = min(least, mechanicalEnergy(w))
			}
			if !(least < start/2) {
				t.Errorf("seed %d: energy went from %.4f to %.4f J; the tower did not fall", seed, start, least)
			}
		}
	})
}

func TestTumblingKeepsAngularMomentum(t *testing.T) {
	atEachStep(t, func(t *testing.T, dt float64) {
		w, b := loneBlock(t, 0.4, TimeStep(dt))
		momentum := func() r3.Vec { return b.Axes.World(times(b.inertia, b.Axes.Local(b.spin))) }
		b.Centre.Z, b.spin = 1, r3.Vec{X: 4, Y: 3, Z: 5}
		before := momentum()
		must(t, w.Step(0.3))
		near(t, "relative change", length(r3.Sub(momentum(), before))/length(before), 0, 6*dt)
	})
}

func TestFastBlockDoesNotTunnel(t *testing.T) {
	const speed = 5 // m/s; the top of 54 layers lands at 4
	rng := rand.New(rand.NewPCG(1, 1))
	for trial := range 40 {
		w := build(t, pattern("1", "1"), Sleeping(false))
		target, b := &w.bodies[1], &w.bodies[2]
		b.Centre.Z, b.velocity.Z = 0.1+0.05*rng.Float64(), -speed
		if trial%2 == 1 {
			b.turnTo(quat.Number{Real: rng.NormFloat64(), Imag: rng.NormFloat64(), Jmag: rng.NormFloat64(), Kmag: rng.NormFloat64()})
		}
		for range 200 {
			w.step(w.stepLength())
			must(t, w.err)
			if depth := max(overlapDepth(target, b), overlapDepth(&w.bodies[table], b)); !(depth < 0.004) {
				t.Fatalf("trial %d: sank in by %.1f mm", trial, depth*1e3)
			}
		}
	}
}

// A flick is the solver's hardest work. The forces that it accepts must obey
// the law itself, with none of the easing that led to them.
func TestAcceptedForcesObeyTheLawInAFlick(t *testing.T) {
	w := build(t, realTower(12, 1))
	spot := sim.SpotAt(4, 0)
	if w.Load(spot) < w.Load(spot+2) {
		spot += 2
	}
	must(t, w.StartPull(sim.Pull{Spot: spot, Direction: 1, Speed: 1}))
	var sliding, astray float64
	for range 12 {
		w.step(w.stepLength())
		must(t, w.err)
		for _, p := range w.touching {
			for _, c := range p.points[:p.count] {
				near(t, "normal force", c.normal, max(0, c.springForce), 0)
				shear, coulomb := math.Hypot(c.shearX, c.shearY), p.friction*c.normal
				if astray += max(0, shear-coulomb); c.shearScale < 1 {
					sliding, astray = sliding+coulomb, astray+max(0, coulomb-shear)
				}
			}
		}
	}
	if t.Logf("%.3g N of %.3g N", astray, sliding); !(astray < 0.01*sliding) {
		t.Error("want friction within 1 % of Coulomb's law")
	}
}

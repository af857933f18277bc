package animation

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/num/quat"
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/webtest"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

func TestMoveGoesFromOneRecordedTowerToTheNext(t *testing.T) {
	r := webtest.Record(t, env.Solo, "ideal", 4, 1, 3)
	clip, taken := Move(r, 1, nil), Taken(r, 1)
	if !slices.Equal(clip.Play(0), Poses(r, 1, nil)) {
		t.Error("it starts away from the tower before the move")
	}
	seated, out := Poses(r, 1, nil)[taken], clip.Play(choiceTime + pullTime)[taken]
	along := r3.Dot(r3.Sub(out.Centre, seated.Centre), seated.Rotation.Rotate(r3.Vec{X: 1}))
	if want := float64(r.Moves[1].Direction) * PullLength; !(math.Abs(along-want) < 1e-6) {
		t.Errorf("the block is pulled %.4f m, want %.4f m", along, want)
	}
	if end := clip.Play(10); !clip.Over() || !slices.Equal(end, Poses(r, 2, nil)) {
		t.Error("it ends away from the tower after the move")
	}
}

func TestFatalMoveBringsTheBlocksDown(t *testing.T) {
	r := webtest.Record(t, env.Zero, "ideal", 10, 0, 2, 3, 5, 6, 7)
	clip, outcome, err := Fall(r, 5, nil)
	if err != nil || outcome != Fell {
		t.Fatalf("outcome %v, error %v", outcome, err)
	}
	height := func(poses []sim.Pose) (sum float64) {
		for _, p := range poses {
			sum += p.Centre.Z
		}
		return sum
	}
	if before, after := height(clip.Play(0)), height(clip.End); !(after < 0.5*before) {
		t.Errorf("the blocks' heights add up to %.3f m before and %.3f m after", before, after)
	}
}

func TestUprightTakesTheLeanOut(t *testing.T) {
	r := webtest.Record(t, env.Zero, "ideal", 10)
	lean := r3.NewRotation(0.02, r3.Vec{X: 1}) // 3 mm at the top
	for i, p := range r.Start {
		pose := p.Pose()
		c, q := lean.Rotate(pose.Centre), quat.Mul(quat.Number(lean), quat.Number(pose.Rotation))
		r.Start[i].Centre, r.Start[i].Rotation = [3]float64{c.X * 1e3, c.Y * 1e3, c.Z * 1e3}, [4]float64{q.Real, q.Imag, q.Jmag, q.Kmag}
	}
	for _, p := range upright(r, r.Start) {
		if !(math.Hypot(p.Offset.X, p.Offset.Y) < 1e-4) {
			t.Fatalf("%v is offset by %+v", p.Spot, p.Offset)
		}
	}
}

func TestTwistingBlockStaysOnItsCircle(t *testing.T) {
	from := sim.Pose{Centre: r3.Vec{X: 1}, Rotation: r3.Rotation{Real: 1}}
	to := sim.Pose{Centre: r3.Vec{Y: 1}, Rotation: r3.NewRotation(math.Pi/2, r3.Vec{Z: 1})}
	if got := arc(from, to, 1.0/3).Centre; !(r3.Norm(r3.Sub(got, r3.Vec{X: math.Sqrt(3) / 2, Y: 0.5})) < 1e-9) {
		t.Errorf("a third of the way round a quarter circle is %v", got)
	}
}

func TestPullsAreDrawnAndSimulatedAtTheHandsSpeed(t *testing.T) {
	r := webtest.Record(t, env.Zero, "ideal", 6, 0)
	r.Game.PullSpeed = 750
	if seconds := Move(r, 0, nil).Steps[1].Seconds; !(math.Abs(seconds-pullTime/10) < 1e-9) {
		t.Errorf("a pull at ten times the speed is drawn in %v s", seconds)
	}
	clip, _, err := Fall(r, 0, nil)
	// 75 mm take 0.1 s, and half the ramp.
	if frames := slices.IndexFunc(clip.Steps[1:], func(s Step) bool { return s.Out }); err != nil || frames < 3 || frames > 6 {
		t.Errorf("the block is out after %d frames, error %v", frames, err)
	}
}

package agent

import (
	"math"

	"github.com/jenga-alpha/jenga/agent/network"
)

// The agent plays the moves whose chance of collapse it underrates most, so p is too
// low just where it matters. Platt scaling (Platt, 1999) corrects that: a line through
// the logit is fitted to recent moves, each judged before the network had learned from it.

const (
	calibrationBins = 128
	binWidth        = 0.25 // in logits; the middle bin starts at 0
	// exploringWeight is how much a move counts that the model would not play itself.
	exploringWeight = 0.2
)

// A calibration turns a logit z into Slope × z + Intercept.
type calibration struct {
	Slope, Intercept float64
	// Moves and Collapses count the moves by their logit, with older ones faded.
	Moves, Collapses [calibrationBins]float64
}

func uncalibrated() calibration { return calibration{Slope: 1} }

// recordCalibration compares what the average network expects of an episode's moves with what came of them.
func (d *DQN) recordCalibration(episode Episode) {
	if d.collapse == nil || !d.config.Calibrate || d.counts.Learned == 0 {
		return
	}
	// About the last quarter of the run counts, since the network that made older errors is gone.
	c, fade := &d.calibration, math.Exp(-4*float64(len(episode.Transitions))/float64(1+d.counts.Moves))
	for bin := range calibrationBins {
		c.Moves[bin], c.Collapses[bin] = fade*c.Moves[bin], fade*c.Collapses[bin]
	}
	for k, t := range episode.Transitions {
		weight := exploringWeight
		if k > 0 && episode.Transitions[k-1].Continues {
			weight = 1
		}
		var logit [1]float32
		d.scorer.Score(d.average.Collapse, t.Features, logit[:])
		bin := max(0, min(int(logit[0]/binWidth+calibrationBins/2), calibrationBins-1))
		if c.Moves[bin] += weight; t.Collapsed {
			c.Collapses[bin] += weight
		}
	}
}

// fit is a logistic regression by Newton's method. Normal priors keep it near no change while collapses are few.
func (c *calibration) fit() {
	const steps, slopePrecision, interceptPrecision = 8, 16, 1
	for range steps {
		gs, gi := slopePrecision*(c.Slope-1), interceptPrecision*c.Intercept       // the gradient
		hss, hsi, hii := float64(slopePrecision), 0.0, float64(interceptPrecision) // the Hessian
		for bin, moves := range c.Moves {
			z := (float64(bin-calibrationBins/2) + 0.5) * binWidth
			p := float64(network.Sigmoid(float32(c.Slope*z + c.Intercept)))
			excess, curvature := moves*p-c.Collapses[bin], moves*p*(1-p)
			gs, gi = gs+excess*z, gi+excess
			hss, hsi, hii = hss+curvature*z*z, hsi+curvature*z, hii+curvature
		}
		det := hss*hii - hsi*hsi
		ds, di := (hii*gs-hsi*gi)/det, (hss*gi-hsi*gs)/det
		damping := max(1, 5*math.Abs(ds), math.Abs(di))
		c.Slope, c.Intercept = max(0.25, c.Slope-ds/damping), c.Intercept-di/damping
	}
}

// apply folds the calibration into q's collapse network, if it has one.
func (c *calibration) apply(q network.Q) {
	if q.Collapse != nil {
		q.Collapse.Fold(network.Scaling{OutputScale: float32(c.Slope), OutputShift: float32(c.Intercept)})
	}
}

package agent

import (
	"errors"
	"math"
	"math/rand/v2"

	"github.com/jenga-alpha/jenga/agent/network"
)

// A head is a network that learns, with the scaling that keeps its inputs and output at about unit size.
type head struct {
	net     *network.Network
	learner *network.Learner
	scaling network.Scaling
	epochs  int
	rows    []float32 // scratch
}

func newHead(c Config, features int, loss string, rng *rand.Rand) (*head, error) {
	net, err := network.New(c.Spec(features), rng)
	if err != nil {
		return nil, err
	}
	// Untrained, all moves must look alike, or exploring would follow the first weights.
	net.Fold(network.Scaling{OutputScale: 0.01})
	h := &head{net: net, scaling: identity(features), epochs: c.Epochs}
	h.learner, err = network.NewLearner(net, c.learner(loss))
	return h, err
}

// fit takes the gradient steps of one batch, from raw rows and normalised targets.
func (h *head) fit(rows, targets, weights []float32, rate float64) (loss float64, err error) {
	h.rows = append(h.rows[:0], rows...)
	h.scaling.Normalise(h.rows)
	h.learner.SetLearningRate(rate)
	for i := 0; i < h.epochs && err == nil; i++ {
		loss, err = h.learner.Step(h.rows, targets, weights)
	}
	if errors.Is(err, network.ErrDiverged) || !h.net.Finite() {
		err = ErrDiverged
	}
	return loss, err
}

// store writes the network to dst in a form that takes raw features and gives the raw output.
func (h *head) store(dst *network.Network) {
	dst.CopyFrom(h.net)
	dst.Fold(h.scaling)
}

// load is the reverse of store.
func (h *head) load(src *network.Network) {
	h.net.CopyFrom(src)
	h.net.Fold(h.scaling.Inverse())
}

// updateOnline brings the online networks up to date with the heads.
func (d *DQN) updateOnline() {
	for i, h := range d.heads() {
		h.store(d.online.Networks()[i])
	}
	d.calibration.apply(d.online)
}

// updateAverage moves the average towards the heads, by as much as they have learned since the last time.
func (d *DQN) updateAverage() {
	// The average spans at most the last tenth of the run so far, so it fits a run of any length.
	span := min(float64(d.config.Average), float64(d.counts.Learned)/10)
	keep := float32(math.Exp(-float64(d.counts.Learned-d.counts.Published) / span))
	for i, h := range d.heads() {
		latest := h.net.Clone()
		latest.Fold(h.scaling)
		mean := d.average.Networks()[i].Parameters()
		for k, weight := range latest.Parameters() {
			mean[k] = weight + keep*(mean[k]-weight)
		}
	}
	if d.collapse != nil {
		d.average.CollapseReward.CopyFrom(d.online.CollapseReward)
	}
}

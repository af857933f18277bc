package agent

import (
	"errors"
	"math"

	"github.com/jenga-alpha/jenga/agent/network"
	"github.com/jenga-alpha/jenga/internal/fault"
)

// A head is a network that learns, with the scaling that keeps its inputs and output at about unit size.
type head struct {
	net     *network.Network
	learner *network.Learner
	scaling network.Scaling
	hidden  []int // the features that it does not see
	epochs  int

	raw *network.Network // in a dueling network, net with the scaling folded in

	rows, targets, values []float32 // scratch
	scorer                network.Scorer
}

// newHead returns the nth head of an agent.
func newHead(c Config, spec network.Spec, settings network.LearnerConfig, n int64, hidden []int) (*head, error) {
	net, err := network.New(spec, c.generator(weightStream, n))
	if err != nil {
		return nil, err
	}
	net.Fold(network.Scaling{OutputScale: 0.01}) // untrained, all moves look alike
	learner, err := network.NewLearner(net, settings)
	if err != nil {
		return nil, err
	}
	return &head{net: net, learner: learner, scaling: identity(spec.Inputs), hidden: hidden, epochs: c.Epochs, raw: net.Clone()}, nil
}

// outputs returns the raw output for each raw row. The slice is valid until the next call.
func (h *head) outputs(rows []float32) []float32 {
	h.values = resize(h.values, len(rows)/len(h.scaling.Scale))
	h.scorer.Score(h.raw, rows, h.values)
	return h.values
}

// fit takes the gradient steps of one batch of raw rows and targets.
func (h *head) fit(rows, targets, weights []float32, rate float64) (loss float64, err error) {
	h.rows, h.targets = append(h.rows[:0], rows...), h.targets[:0]
	h.scaling.Normalise(h.rows)
	for _, target := range targets {
		h.targets = append(h.targets, (target-h.scaling.OutputShift)/h.scaling.OutputScale)
	}
	h.learner.SetLearningRate(rate)
	for i := 0; i < h.epochs && err == nil; i++ {
		loss, err = h.learner.Step(h.rows, h.targets, weights)
	}
	if errors.Is(err, network.ErrDiverged) || !h.net.Finite() {
		err = ErrDiverged
	}
	return loss, err
}

// store writes the network to dst in a form that takes raw features and gives the raw output.
func (h *head) store(dst *network.Network) *network.Network {
	dst.CopyFrom(h.net)
	dst.Fold(h.scaling)
	return dst
}

// load is the reverse of store.
func (h *head) load(src *network.Network) {
	h.net.CopyFrom(src)
	h.net.Fold(h.scaling.Inverse())
}

// storeHeads writes V and the uncalibrated p to q.
func (d *DQN) storeHeads(q network.Q) {
	if d.position == nil {
		d.value.store(q.Value)
	} else {
		q.Value.Join(d.position.store(d.position.raw), d.value.store(d.value.raw))
	}
	if d.collapse != nil {
		d.collapse.store(q.Collapse)
	}
}

// loadHeads is the reverse of storeHeads.
func (d *DQN) loadHeads(q network.Q) error {
	if d.collapse != nil {
		d.collapse.load(q.Collapse)
	}
	if d.position == nil {
		d.value.load(q.Value)
		return nil
	}
	position, advantage, ok := q.Value.Split()
	if !ok {
		return fault.Input("the model is not a dueling network; set dueling to false, or train without it")
	}
	d.position.load(position)
	d.value.load(advantage)
	return nil
}

// updateOnline brings the online networks up to date with the heads.
func (d *DQN) updateOnline() {
	d.storeHeads(d.online)
	d.calibration.apply(d.online)
}

// updateAverage moves the average towards the heads, by as much as they have learned since the last time.
func (d *DQN) updateAverage() {
	// The average spans at most the last tenth of the run so far, so it fits a run of any length.
	span := min(float64(d.config.Average), float64(d.counts.Learned)/10)
	keep := float32(math.Exp(-float64(d.counts.Learned-d.counts.Published) / span))
	latest := d.online.Clone()
	d.storeHeads(latest)
	for i, net := range latest.Networks() {
		mean := d.average.Networks()[i].Parameters()
		for k, weight := range net.Parameters() {
			mean[k] = weight + keep*(mean[k]-weight)
			if max(mean[k], -mean[k]) < 1e-20 { // it would fade into subnormal numbers, which are slow
				mean[k] = 0
			}
		}
	}
	if d.collapse != nil {
		d.average.CollapseReward.CopyFrom(latest.CollapseReward) // which is not noisy
	}
}

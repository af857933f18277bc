package agent

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
)

const stateVersion uint32 = 2

// parts lists what a saved state holds between its version and the optimisers.
func (d *DQN) parts() []any {
	parts := []any{&d.counts, &d.calibration}
	for _, e := range d.estimators() {
		s := &e.scaling
		parts = append(parts, e.net.Parameters(), s.Shift, s.Scale, &s.OutputShift, &s.OutputScale)
	}
	for _, q := range d.copies() {
		for _, net := range q.Networks() {
			parts = append(parts, net.Parameters())
		}
	}
	return parts
}

// Save writes the agent's whole state but its config. w should be buffered.
func (d *DQN) Save(w io.Writer) error {
	parts := append([]any{stateVersion}, d.parts()...)
	for _, e := range d.estimators() {
		optimizer, err := e.learner.MarshalBinary()
		if err != nil {
			return err
		}
		parts = append(parts, optimizer)
	}
	for _, part := range parts {
		if err := binary.Write(w, binary.LittleEndian, part); err != nil {
			return err
		}
	}
	return d.memory.Save(w)
}

// Load restores what Save wrote into a new agent with the same settings, which
// then goes on exactly as the saved one would have.
func (d *DQN) Load(r io.Reader) (err error) {
	var version uint32
	switch err = read(r, &version); {
	case err != nil:
	case version == 1:
		err = d.loadVersion1(r)
	case version == stateVersion:
		err = cmp.Or(read(r, d.parts()...), d.readOptimizers(r), d.memory.Load(r))
		d.storeEstimators(d.online.Clone()) // for the estimators' raw forms
	default:
		err = fmt.Errorf("the agent's state has format version %d, and this build reads up to %d", version, stateVersion)
	}
	c := d.counts
	if err == nil && (min(c.Episodes, c.Moves, c.Pending, c.Published, c.Learned-c.Published, c.Due-c.Learned) < 0 || c.Due > 0 && d.memory.Len() == 0) {
		return errors.New("the agent's counts are impossible")
	}
	return err
}

// loadVersion1 reads a single-output agent, whose networks and memory were all in scaled rewards.
func (d *DQN) loadVersion1(r io.Reader) error {
	if d.collapse != nil || d.config.RewardScale == 0 {
		return errors.New("the agent's state is of version 1, which needs a reward-scale and no collapse network")
	}
	c, acting := &d.counts, slices.Clone(d.value.net.Parameters()) // the average plays now
	if err := cmp.Or(
		read(r, &c.Episodes, &c.Pending, &c.Due, &c.Learned, &c.Published),
		d.readOptimizers(r),
		read(r, d.value.net.Parameters(), d.target.Value.Parameters(), acting, d.average.Value.Parameters()),
		d.memory.Load(r),
	); err != nil {
		return err
	}
	d.updateOnline()
	d.target.Value.Fold(d.value.scaling)
	d.average.Value.Fold(d.value.scaling)
	d.published.CopyFrom(d.average)
	d.memory.ScaleRewards(d.value.scaling.OutputScale)
	c.Moves, c.LongestEpisode = int64(d.memory.Len()), int64(d.config.MaxSteps)
	for i := range d.memory.Len() {
		reward := float64(d.memory.Outcome(i).Reward)
		c.LargestReward = max(c.LargestReward, reward, -reward)
	}
	return nil
}

func (d *DQN) readOptimizers(r io.Reader) error {
	for _, e := range d.estimators() {
		optimizer, err := e.learner.MarshalBinary() // for its size
		if err := cmp.Or(err, read(r, optimizer)); err != nil {
			return err
		}
		if err := e.learner.UnmarshalBinary(optimizer); err != nil {
			return err
		}
	}
	return nil
}

func read(r io.Reader, parts ...any) error {
	for _, part := range parts {
		if err := binary.Read(r, binary.LittleEndian, part); err != nil {
			return err
		}
	}
	return nil
}

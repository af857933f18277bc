package agent

import (
	"errors"
	"fmt"
	"math"
)

// ErrDiverged means that the network's values have run away.
var ErrDiverged = errors.New("training diverged")

// counts is the state of a DQN that is in no network, optimiser or memory.
type counts struct {
	Episodes, Moves int64 // remembered
	Pending         int64 // moves or episodes that do not yet make up a batch's train-every
	Due, Learned    int64 // batches
	Published       int64 // Learned, at the last Publish

	ReturnStd      float64 // standard deviation of the returns, at the last Publish
	LargestReward  float64 // in magnitude
	LongestEpisode int64
	Pretrained     bool
}

func (n *counts) add(episode Episode) {
	moves := int64(len(episode.Transitions))
	n.Episodes, n.Moves, n.LongestEpisode = n.Episodes+1, n.Moves+moves, max(n.LongestEpisode, moves)
	for _, t := range episode.Transitions {
		n.LargestReward = max(n.LargestReward, math.Abs(float64(t.Reward)), math.Abs(float64(t.CollapseReward)))
	}
}

// checkTargets refuses a batch whose mean target is far beyond any return that the rewards so far could add up to.
func (d *DQN) checkTargets(b *batch) error {
	const margin, shortestHorizon = 10, 100
	horizon := min(1/(1-d.config.Discount), float64(max(d.counts.LongestEpisode, shortestHorizon)))
	possible, mean := max(1, d.counts.LargestReward)*horizon, 0.0
	for _, target := range b.targets {
		mean += math.Abs(float64(target)) / float64(len(b.targets))
	}
	if !(mean <= margin*possible) {
		return fmt.Errorf("%w: values of about %.3g, where the rewards allow at most %.3g", ErrDiverged, mean, possible)
	}
	return nil
}

package agent

import "math"

// setPriorities tells the memory the temporal-difference error of each move of the last batch, plus the error of its chance of collapse.
func (d *DQN) setPriorities(b *batch) {
	if d.config.Replay != replayPrioritised {
		return
	}
	for k, i := range b.indices {
		tdError := 0.0
		if b.valueWeights[k] > 0 {
			tdError = math.Abs(float64(d.estimators()[0].learner.Errors()[k]))
		}
		if d.collapse != nil {
			tdError += math.Abs(float64(d.collapse.learner.Errors()[k]))
		}
		d.memory.SetError(i, tdError)
	}
}

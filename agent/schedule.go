package agent

import (
	"math"
	"strconv"
	"strings"

	"github.com/jenga-alpha/jenga/internal/fault"
)

// A Milestone is a point in a run: an episode, such as "1500", or a share of
// all the episodes, such as "75%".
type Milestone string

// Episode returns the milestone's episode in a run of the given length, or -1
// if the milestone is not valid.
func (m Milestone) Episode(episodes int) int {
	if digits, ok := strings.CutSuffix(string(m), "%"); ok {
		if percent, err := strconv.ParseFloat(strings.TrimSpace(digits), 64); err == nil && percent >= 0 && percent <= 100 {
			return int(math.Round(percent / 100 * float64(episodes)))
		}
	} else if episode, err := strconv.Atoi(digits); err == nil && episode >= 0 {
		return episode
	}
	return -1
}

func (m Milestone) validate(name string) error {
	if m.Episode(1) >= 0 {
		return nil
	}
	if share, err := strconv.ParseFloat(strings.Replace(string(m), ",", ".", 1), 64); err == nil && share > 0 && share <= 1 {
		return fault.Input(`%s is %q, which is ambiguous; give "%.6g%%" for that share of the run, or an episode in plain digits, such as 1500`, name, m, 100*share)
	}
	return fault.Input("%s is %.60q; give an episode in plain digits, such as 1500, or a share such as 75%%", name, m)
}

// Elapsed returns the episode by which the schedules go. It is the number of episodes
// played, unless the moves made are further on their way to max-moves.
func (c Config) Elapsed(episodes, moves int) int {
	if c.MaxMoves == 0 {
		return episodes
	}
	return max(episodes, int(float64(c.Episodes)*min(1, float64(moves)/float64(c.MaxMoves))))
}

// progress rises from 0 at the first episode to 1 at the milestone, and stays there.
func (c Config) progress(episode int, stop Milestone) float64 {
	if end := stop.Episode(c.Episodes); episode < end {
		return float64(episode) / float64(end)
	}
	return 1
}

// Epsilon returns the chance of an exploring move in an episode, counted from 0.
func (c Config) Epsilon(episode int) float64 {
	t := c.progress(episode, c.EpsilonStop)
	if c.EpsilonDecay == decayExponential {
		// Five time constants, stretched a little to land on the end, which may be 0.
		t = math.Expm1(-5*t) / math.Expm1(-5)
	}
	return between(c.EpsilonStart, c.EpsilonEnd, t)
}

// EpsilonAfter returns the chance of an exploring move once a DQN has come this far.
func (c Config) EpsilonAfter(episodes, moves, batches int) float64 {
	if c.EpsilonByBatch {
		return c.Epsilon(batches)
	}
	return c.Epsilon(c.Elapsed(episodes, moves))
}

// Rate returns the learning rate after the given number of episodes.
func (c Config) Rate(episodes int) float64 {
	return c.LearningRate * between(1, c.LearningRateDecay, c.progress(episodes, c.LearningRateStop))
}

func (c Config) beta(episodes int) float64 {
	return between(c.PriorityBeta, 1, c.progress(episodes, c.LearningRateStop))
}

func between(start, end, t float64) float64 { return (1-t)*start + t*end }

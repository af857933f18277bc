package trainer

import (
	"context"
	"math"
	"slices"

	"github.com/jenga-alpha/jenga/internal/metrics"
)

// Tests show how the run is going, on the first few selection games. They
// choose nothing and count nothing, so a run is the same without them.

// episodesPerTestGame holds the tests to a small share of the time.
const episodesPerTestGame = 14

// testGames returns the size of a test. A longer run affords larger tests, and more of them.
func (r *run) testGames() int {
	const least, most = 4, 128
	games := 2 * int(math.Sqrt(float64(r.Config.Episodes)/12)) // even, for both seats
	return min(max(games, least), most, r.Config.SelectGames)
}

// testIsDue doubles the gap between tests at first, while the model changes fastest.
// It leaves out a test that the one at the end of the run would follow within half a gap.
func (r *run) testIsDue() bool {
	gap := min(r.Tested, episodesPerTestGame*r.testGames())
	left := r.Config.Episodes - r.Config.Elapsed(r.Episodes, r.Moves)
	return r.Episodes > r.Logged && r.Episodes >= r.Tested+gap && left >= gap/2
}

// testBaseline has the task's baseline play the test games. Against itself it would win half.
func (r *run) testBaseline(ctx context.Context) error {
	if !r.options.Tests || r.task.Baseline == "" || r.task.Players == 2 {
		return nil
	}
	games, err := r.playSelection(ctx, r.testGames(), r.opponent)
	if slices.Contains(games.failures, nil) {
		r.baselineScore = new(games.mean())
	}
	return err
}

// test takes its games from those of a selection, if there has just been one.
// It returns nil if they all failed.
func (r *run) test(ctx context.Context, games outcomes) (_ *metrics.Test, err error) {
	n := r.testGames()
	if games.scores == nil {
		if games, err = r.playSelection(ctx, n, r.greedy(r.learner.Model())); err != nil {
			return nil, err
		}
	}
	r.Tested, games = r.Episodes, outcomes{games.scores[:n], games.failures[:n]}
	if !slices.Contains(games.failures, nil) {
		return nil, nil
	}
	r.Test = &metrics.Test{TestScore: games.mean(), TestGames: n, Baseline: r.task.Baseline, BaselineScore: r.baselineScore}
	return r.Test, nil
}

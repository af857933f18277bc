package sweep

import (
	"cmp"
	"math"
	"slices"

	"github.com/jenga-alpha/jenga/internal/stats"
)

// A Standing is how one cell of the grid did.
type Standing struct {
	Name     string         `json:"name"`
	Settings map[string]any `json:"settings"`
	// Mean is over the seeds. It is nil if a run failed: the survivors alone would flatter the cell.
	Mean *float64 `json:"mean"`
	// CI95 is Student's interval of the mean, which needs two seeds.
	CI95 *[2]float64 `json:"ci95"`
	Runs []Run       `json:"runs"`
}

// A Run is one seed of a cell.
type Run struct {
	Seed    uint64   `json:"seed"`
	Dir     string   `json:"run"`
	Score   *float64 `json:"score"`
	Failure string   `json:"failure,omitempty"`
}

// NewStanding sums up the runs of a cell.
func NewStanding(cell []Setting, runs []Run) Standing {
	s := Standing{Name: Describe(cell), Settings: map[string]any{}, Runs: runs}
	for _, setting := range cell {
		s.Settings[setting.Name] = setting.Value
	}
	var scores []float64
	for _, run := range runs {
		if run.Score == nil {
			return s
		}
		scores = append(scores, *run.Score)
	}
	mean, half := stats.TInterval(scores)
	if s.Mean = &mean; len(scores) > 1 {
		s.CI95 = &[2]float64{mean - half, mean + half}
	}
	return s
}

// Rank sorts standings from the best to the worst. Those without a mean come last.
func Rank(standings []Standing) {
	key := func(s Standing) float64 { return *cmp.Or(s.Mean, new(math.Inf(-1))) }
	slices.SortStableFunc(standings, func(a, b Standing) int { return cmp.Compare(key(b), key(a)) })
}

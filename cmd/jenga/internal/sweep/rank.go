package sweep

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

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
	// Behind is nil for the best cell, and for one without a mean.
	Behind *Gap  `json:"paired_diff"`
	Runs   []Run `json:"runs"`
}

// A Gap is the best cell's score less another's, paired by seed.
type Gap struct {
	Mean float64 `json:"mean"`
	// CI95 is Student's interval of the mean, which needs two seeds.
	CI95 *[2]float64 `json:"ci95"`
	// Clear is whether that interval lies above 0.
	Clear bool `json:"clear"`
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
	mean, interval := estimate(scores)
	s.Mean, s.CI95 = &mean, interval
	return s
}

func estimate(bySeed []float64) (mean float64, ci95 *[2]float64) {
	mean, half := stats.TInterval(bySeed)
	if len(bySeed) > 1 {
		ci95 = &[2]float64{mean - half, mean + half}
	}
	return mean, ci95
}

// Rank sorts standings from the best to the worst, and compares each with the
// best. Those without a mean come last. All must have the same seeds in the same order.
func Rank(standings []Standing) {
	key := func(s Standing) float64 { return *cmp.Or(s.Mean, new(math.Inf(-1))) }
	slices.SortStableFunc(standings, func(a, b Standing) int { return cmp.Compare(key(b), key(a)) })
	for i := 1; i < len(standings) && standings[i].Mean != nil; i++ {
		var differences []float64
		for seed, run := range standings[i].Runs {
			differences = append(differences, *standings[0].Runs[seed].Score-*run.Score)
		}
		mean, interval := estimate(differences)
		standings[i].Behind = &Gap{Mean: mean, CI95: interval, Clear: interval != nil && interval[0] > 0}
	}
}

// conclude says what a ranking shows. It is empty if there is nothing to compare.
func conclude(ranking []Standing) string {
	var clearly, unclear []string
	for _, s := range ranking {
		switch {
		case s.Behind == nil:
		case s.Behind.Clear:
			clearly = append(clearly, s.Name)
		default:
			unclear = append(unclear, s.Name)
		}
	}
	name := func(names []string) string {
		if len(names) == 1 {
			return `"` + names[0] + `"`
		}
		return fmt.Sprintf("%d other combinations", len(names))
	}
	best := ranking[0]
	if len(clearly)+len(unclear) > 0 && len(best.Runs) == 1 {
		return "One seed cannot show a clear difference; give several."
	}
	var sentences []string
	if len(clearly) > 0 {
		sentences = append(sentences, fmt.Sprintf(`"%s" is clearly ahead of %s.`, best.Name, name(clearly)))
	}
	if len(unclear) > 0 {
		sentences = append(sentences, fmt.Sprintf(`With %d seeds there is no clear difference between "%s" and %s.`, len(best.Runs), best.Name, name(unclear)))
	}
	return strings.Join(sentences, " ")
}

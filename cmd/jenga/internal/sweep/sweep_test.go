package sweep

import (
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func standingOf(name string, scores ...float64) Standing {
	var runs []Run
	for _, score := range scores {
		if runs = append(runs, Run{}); !math.IsNaN(score) {
			runs[len(runs)-1].Score = &score
		}
	}
	return NewStanding([]Setting{{"cell", name}}, runs)
}

func TestTheIntervalIsStudentsAcrossSeeds(t *testing.T) {
	s := standingOf("a", 10, 12, 14)
	half := 4.3027 * 2 / math.Sqrt(3) // t of two degrees of freedom, from a table
	if *s.Mean != 12 || !(math.Abs(s.CI95[0]-(12-half)) < 1e-3 && math.Abs(s.CI95[1]-(12+half)) < 1e-3) {
		t.Errorf("%v, %v; want 12 ± %v", *s.Mean, *s.CI95, half)
	}
	if s := standingOf("a", 10); *s.Mean != 10 || s.CI95 != nil {
		t.Errorf("one seed gives %v, %v; want no interval", *s.Mean, s.CI95)
	}
}

func TestACellWithAFailedRunRanksLast(t *testing.T) {
	standings := []Standing{standingOf("failed", 99, math.NaN()), standingOf("low", 1, 2), standingOf("high", 3, 4)}
	Rank(standings)
	var names []string
	for _, s := range standings {
		names = append(names, s.Name)
	}
	if want := []string{"cell=high", "cell=low", "cell=failed"}; !slices.Equal(names, want) {
		t.Errorf("the order is %v", names)
	}
}

func TestAValueNeverEscapesIntoAPath(t *testing.T) {
	for _, value := range []string{"../../up", "/etc/passwd", `C:\x`, "a\x00b\n", "$(rm) *?", "ü", strings.Repeat("long/", 200)} {
		name := CellFolder(nil, []Setting{{"blocks", value}}, "5f0c2a9e41d7")
		if !filepath.IsLocal(name) || len(name) > 100 || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789.=-_") != "" {
			t.Errorf("%q gives the folder %q", value, name)
		}
	}
}

func TestAChangedDefaultChangesTheFingerprint(t *testing.T) {
	type before struct {
		Seed  int `toml:"seed"`
		Batch int `toml:"batch" default:"64"`
	}
	type after struct {
		Batch int `toml:"batch" default:"128"`
	}
	was := fingerprint(before{Seed: 7, Batch: 64})
	if fingerprint(after{128}) == was || fingerprint(after{64}) != was {
		t.Error("the fingerprint does not go by the values alone")
	}
}

func FuzzParse(f *testing.F) {
	for _, tables := range []string{
		"", "[train]\nlearning-rate = 1e-3\n[grid]\nhidden = [[], [8, 8], \"4,4\"]", "[[grid]]", "[grid.learning-rate]", "grid = 1",
		"[grid]\nlearning-rate = [nan, 1979-05-27, {a = 1}]", "[train]\nhidden = [{a = 1}]", "format-version = [1]",
	} {
		f.Add("seeds = [1, 2]\n" + tables)
	}
	f.Fuzz(func(t *testing.T, text string) {
		file, err := parse([]byte(text))
		if runs := len(file.Cells) * len(file.Seeds); err == nil && (runs < 1 || runs > maxRuns) {
			t.Errorf("%d runs were accepted", runs)
		}
		if err != nil && strings.Contains(err.Error(), "\n") {
			t.Errorf("the message %q has several lines", err)
		}
	})
}

func TestDifferencesArePairedBySeed(t *testing.T) {
	// The seeds differ far more than the cells do, so only pairing shows the steady lead.
	standings := []Standing{
		standingOf("steady", 6, 45, 84), standingOf("best", 10, 50, 90),
		standingOf("one bad seed", 11, 51, 1), standingOf("failed", 1, math.NaN(), 1),
	}
	Rank(standings)
	steady, half := standings[1].Behind, 4.3027/math.Sqrt(3)
	if steady.Mean != 5 || !steady.Clear || !(math.Abs(steady.CI95[0]-(5-half)) < 1e-3 && math.Abs(steady.CI95[1]-(5+half)) < 1e-3) {
		t.Errorf("got %+v in %v, want a clear 5 ± %v", steady, *steady.CI95, half)
	}
	if bad := standings[2].Behind; bad.Mean != 29 || bad.Clear || standings[0].Behind != nil || standings[3].Behind != nil {
		t.Errorf("got %+v", standings)
	}
	const want = `"cell=best" is clearly ahead of "cell=steady". With 3 seeds there is no clear difference between "cell=best" and "cell=one bad seed".`
	if got := conclude(standings); got != want {
		t.Errorf("got %s", got)
	}
}

func TestOneSeedOrEqualScoresShowNoClearDifference(t *testing.T) {
	for want, standings := range map[string][]Standing{
		"One seed cannot":     {standingOf("a", 90), standingOf("b", 1)},
		"no clear difference": {standingOf("a", 1, 2), standingOf("b", 1, 2)},
	} {
		if Rank(standings); standings[1].Behind.Clear || !strings.Contains(conclude(standings), want) {
			t.Errorf("got %+v and %q, want %q", standings[1].Behind, conclude(standings), want)
		}
	}
}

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

func TestALaterSettingCountsOnlyAwayFromItsDefault(t *testing.T) {
	type first struct {
		Batch int `toml:"batch"`
	}
	type later struct {
		Speed int `toml:"speed" default:"75"`
		Batch int `toml:"batch"`
	}
	was := Fingerprint(first{8}, nil, nil)
	if Fingerprint(later{75, 8}, nil, nil) != was || Fingerprint(later{0, 8}, nil, nil) == was {
		t.Error("the default changes the fingerprint, or another value does not")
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

package main

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/plot"
)

// logRun makes the folder of a run on small ideal towers that is in the middle of writing a row.
func logRun(t *testing.T, dir, config, lastRow string) {
	t.Helper()
	const row = `{"version":1,"episodes":%d,"moves":%[1]d0,"avg_score":5,"selection_score":%[1]d}` + "\n"
	err := os.MkdirAll(dir, 0o777)
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, "config.toml"), []byte("physics = 'ideal'\nselect-games = 20\n"+config), 0o666)
	}
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, "metrics.jsonl"), []byte(fmt.Sprintf(row, 10)+fmt.Sprintf(row, 20)+lastRow), 0o666)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func plotJSON(t *testing.T, args ...string) (report plot.Report) {
	t.Helper()
	if err := json.Unmarshal([]byte(succeed(t, append([]string{"plot", "--json", "-o", "out.svg"}, args...)...)), &report); err != nil {
		t.Fatal(err)
	}
	return report
}

func TestPlotGroupsSeedsAndScoresBaselinesOnEachGame(t *testing.T) {
	t.Chdir(t.TempDir())
	logRun(t, "low-1", "layers = 4\nseed = 1", `{"version":1,"epi`)
	logRun(t, "low-2", "layers = 4\nseed = 2\nworkers = 1", "")
	logRun(t, "a", "layers = 5\nseed = 1", "")
	logRun(t, "b", "layers = 5\nseed = 2", "")
	logRun(t, "copy", "layers = 4\nseed = 2", "")
	got := plotJSON(t, "--baselines=sides", "low-1", "a", "low-2", "b", "./low-1/", "copy")
	// Taking both sides of every unlocked layer scores 20 a layer.
	const want = "[{low (2 seeds) [low-1 low-2]} {layers 5 (2 seeds) [a b]} {copy [copy]}] [{sides, layers 4 40 40} {sides, layers 5 60 40}]"
	if text := fmt.Sprint(got.Curves, got.Baselines); text != want {
		t.Errorf("got  %s\nwant %s", text, want)
	}
	if svg, err := os.ReadFile("out.svg"); err != nil || !strings.Contains(string(svg), ">low (2 seeds)</text>") {
		t.Errorf("the SVG lacks the group's name; error %v", err)
	}
}

func TestATimeLimitSplitsABaselineOnlyIfAGameCanReachIt(t *testing.T) {
	t.Chdir(t.TempDir())
	logRun(t, "usual", "layers = 4\nseed = 1", "")
	logRun(t, "endless", "layers = 4\nseed = 2\nmax-steps = 0", "")
	logRun(t, "short", "layers = 4\nseed = 3\nmax-steps = 1", "")
	const want = "[{sides, max-steps 0 40 40} {sides, max-steps 1 10 20}]"
	if got := fmt.Sprint(plotJSON(t, "--baselines=sides", "usual", "endless", "short").Baselines); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestPlotDrawsTestsAndNoBaselineThatScoresNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	var rows string
	for i := range 3 {
		rows += fmt.Sprintf(`{"version":1,"episodes":%d,"moves":%[1]d0,"test_score":7,"test_games":6}`+"\n", 30+i)
	}
	logRun(t, "run", "layers = 4", rows)
	got := plotJSON(t, "run", "--baselines=sides,loosest:-1")
	if text := fmt.Sprint(got.Baselines); text != "[{sides 40 6} {loosest:-1 0 6}]" {
		t.Errorf("got %s", text)
	}
	if svg := string(trainedFile(t, "out.svg")); !strings.Contains(svg, ">sides<") || strings.Contains(svg, "loosest") {
		t.Error("the picture should have sides alone")
	}
}

func TestBaselinesMeetTheCurvesOwnTest(t *testing.T) {
	for _, rules := range []string{"zero", "solo", "classic"} {
		t.Chdir(t.TempDir())
		succeed(t, "train", "--run=run", "--rules="+rules, "--layers=4", "--episodes=16", "--select-games=12", "--max-steps=5", "--seed=3", "--physics=ideal")
		rows, err := recipe.Run{Dir: "run"}.Metrics()
		if err != nil {
			t.Fatal(err)
		}
		want := *rows[len(rows)-1].Selection
		if got := plotJSON(t, "run", "--baselines=run/last.npz").Baselines[0].Score; !(math.Abs(got-want) < 1e-9) {
			t.Errorf("%s: the last model scores %v as a baseline, and %v on its curve", rules, got, want)
		}
	}
}

func TestPlotRefusesWhatItCannotDraw(t *testing.T) {
	t.Chdir(t.TempDir())
	logRun(t, "good", "", "")
	logRun(t, "solo", "rules = 'solo'", "")
	logRun(t, "newer", "", `{"version":99}`+"\n")
	logRun(t, "torn", "", "oops\n")
	refuse(t, "not a run", "plot", ".")
	refuse(t, "not a run", "plot", "missing")
	refuse(t, "plot them apart", "plot", "good", "solo")
	refuse(t, "newer jenga", "plot", "newer")
	refuse(t, "line 3", "plot", "torn")
	refuse(t, ".png or .svg", "plot", "good", "-o", "good/config.toml")
	refuse(t, "episodes", "plot", "good", "--x", "hours")
	refuse(t, "nobody", "plot", "good", "--baselines", "nobody")
}

func TestPlotOfASweepHasABandForEachCombination(t *testing.T) {
	t.Chdir(t.TempDir())
	sweepOf(t, smallSweep+"[grid]\nhidden = [[4], [4, 4]]\nlearning-rate = [0.00001]\ndouble-q = [false]", "--dir=runs")
	got := plotJSON(t, "runs", "--baselines=none")
	if len(got.Curves) != 2 || len(got.Curves[0].Runs) != 2 {
		t.Fatalf("got %+v", got)
	}
	svg := string(trainedFile(t, "out.svg"))
	for _, text := range []string{">hidden=4 (2 seeds)<", ">hidden=4,4 (2 seeds)<", ">episodes of training<", "Band: 95 %"} {
		if !strings.Contains(svg, text) {
			t.Errorf("the picture lacks %q", text)
		}
	}
	rows, _ := recipe.Run{Dir: got.Curves[0].Runs[0]}.Metrics()
	if len(rows) == 0 || rows[0].Test == nil {
		t.Error("the runs have no early test to draw a curve from")
	}
}

func TestASweepsCurvesAreNamedByWhatItsGridVaries(t *testing.T) {
	for _, c := range []struct {
		cells map[string]string
		want  string
	}{
		{map[string]string{ // the rate follows from the layers, as a default may
			"layers=4_00000000000a": "layers = 4\nlearning-rate = 0.1",
			"layers=5_00000000000b": "layers = 5\nlearning-rate = 0.2",
		}, "layers=4; layers=5"},
		{map[string]string{ // the file was edited
			"base_00000000000a":     "batch = 8\nlearning-rate = 1e-5",
			"batch=16_00000000000b": "batch = 16\nlearning-rate = 1e-5",
			"batch=16_00000000000c": "batch = 16\nlearning-rate = 0.1",
		}, "batch=8 learning-rate=0.00001; batch=16 learning-rate=0.00001; batch=16 learning-rate=0.1"},
		{map[string]string{"base_00000000000a": "", "base_00000000000b": ""}, "00000000000a; 00000000000b"}, // an input file was
	} {
		t.Chdir(t.TempDir())
		for cell, config := range c.cells {
			logRun(t, "runs/"+cell+"/seed-1", config, "")
		}
		var names []string
		for _, curve := range plotJSON(t, "runs", "--baselines=none").Curves {
			names = append(names, curve.Name)
		}
		if got := strings.Join(names, "; "); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

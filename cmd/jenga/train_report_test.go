package main

import (
	"bytes"
	"fmt"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent/recipe"
)

func TestARunEndsWithWhatEvalWouldSay(t *testing.T) {
	t.Chdir(t.TempDir())
	const small = "train --layers 5 --episodes 80 --hidden 8 --memory-start 20 --select-games 4 --json --run "
	report := decodeReport[trainReport](t, succeed(t, strings.Fields(small+"a --preset flick")...))
	v := report.Evaluation
	want := decodeReport[scoreReport](t, succeed(t, "eval", report.Model, v.Baseline, "--json", "--games", fmt.Sprint(v.Games)))
	if v.Score.CI95 != want.CI95 || v.BaselineScore.Mean != want.Others[0].MeanScore || *v.Lead != want.Others[0].PairedDiff {
		t.Errorf("train says %+v, and eval %+v", v, want)
	}
	if _, err := png.Decode(bytes.NewReader(trainedFile(t, report.Curves))); err != nil {
		t.Error(err)
	}

	// The plot plays the baseline afresh, on the towers of the tests.
	rows, _ := recipe.Run{Dir: "a"}.Metrics()
	drawn, logged := fmt.Sprint(plotJSON(t, "a").Baselines), fmt.Sprintf("{%s %v %d}", v.Baseline, *rows[0].BaselineScore, rows[0].TestGames)
	if !strings.Contains(drawn, logged) {
		t.Errorf("the plot has %s, and the run %s", drawn, logged)
	}

	report = decodeReport[trainReport](t, succeed(t, strings.Fields(small+"b --rules classic")...))
	match := decodeReport[matchReport](t, succeed(t, "eval", report.Model, "--against", "loosest", "--json", "--games", fmt.Sprint(report.Evaluation.Games)))
	if got := report.Evaluation.Score; got.Mean != match.WinRate || got.CI95 != match.CI95 {
		t.Errorf("train says %+v, and eval %+v", got, match)
	}
}

func TestTheCommandsAfterARunWork(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, rules := range []string{"zero", "classic"} { // each is also the name of a shipped model
		commands := 0
		for line := range strings.Lines(succeed(t, append(slices.Clone(quickTraining), "--rules", rules, "--run", rules)...)) {
			if args, ok := strings.CutPrefix(line, "  jenga "); ok {
				if commands++; !strings.Contains(args, "--resume") && !strings.Contains(args, " ./"+rules) {
					t.Errorf("%q names the shipped model", args)
				}
				succeed(t, strings.Fields(strings.Replace(args, "--games 1000", "--games 2", 1))...)
			}
		}
		if commands != 6 {
			t.Errorf("%s: %d commands", rules, commands)
		}
	}
}

func TestTrainHelpLeadsWithADozenFlagsAndHasAll(t *testing.T) {
	help := succeed(t, "train", "--help")
	_, first, _ := strings.Cut(help, "Most runs need only:\n")
	if first, _, _ = strings.Cut(first, "\n\n"); strings.Count(first, " --") < 12 || strings.Contains(first, "--caution") || !strings.Contains(first, "flick") {
		t.Errorf("it leads with\n%s", first)
	}
	for _, s := range defaultsOf(t, "zero", "statics") {
		if n := strings.Count(help, "\n      --"+s.Name+" "); n != 1 {
			t.Errorf("%s is listed %d times", s.Name, n)
		}
	}
}

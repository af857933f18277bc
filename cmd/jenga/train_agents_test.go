package main

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent/recipe"
)

func commandJSON[T any](t *testing.T, line string) (result T) {
	t.Helper()
	if err := json.Unmarshal([]byte(succeed(t, strings.Fields(line+" --json")...)), &result); err != nil {
		t.Fatal(err)
	}
	return result
}

func TestATableReachesTheOptimumOfSmallIdealTowers(t *testing.T) {
	for _, options := range []string{
		"--agent tabular --layers 5 --episodes 2000",
		"--agent tabular --layers 4 --episodes 2000 --features order",
		"--agent tabular --layers 4 --episodes 500 --rules solo",
	} {
		t.Chdir(t.TempDir())
		succeed(t, strings.Fields("train --physics ideal --select-games 2 --run r "+options)...)
		report := commandJSON[scoreReport](t, "eval r/last.npz perfect --games 3")
		if optimum := report.Others[0].MeanScore; report.MeanScore != optimum || optimum == 0 {
			t.Errorf("%s scores %v, and the optimum is %v", options, report.MeanScore, optimum)
		}
	}
}

func TestAgentsLearnToWinASmallGameForTwo(t *testing.T) {
	for options, opponent := range map[string]string{"--agent tabular": "perfect", "--agent evolve": recipe.Opponent} {
		t.Chdir(t.TempDir())
		succeed(t, strings.Fields("train --rules classic --physics ideal --layers 4 --episodes 1500 --select-games 2 --run r "+options)...)
		if match := commandJSON[matchReport](t, "eval r/last.npz --seat first --games 20 --against "+opponent); match.Wins != 20 {
			t.Errorf("%s won %d of 20 against %s", options, match.Wins, opponent)
		}
	}
}

func TestOtherAgentsUseTheSameCommands(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, kind := range []string{"tabular", "evolve"} {
		succeed(t, strings.Fields("train --physics ideal --layers 4 --episodes 150 --select-games 2 --run "+kind+" --agent "+kind)...)
		succeed(t, "train", "--resume", kind, "--episodes", "200")
		succeed(t, "play", kind+"/best.npz", "--json")
	}
	succeed(t, strings.Fields("train --agent evolve --rules classic --layers 4 --episodes 8 --select-games 2 --max-twist 1 --opening 2")...)
	succeed(t, "export", "evolve/best.npz", "-o", "evolve.onnx")
	for line, cause := range map[string]string{
		"export tabular/best.npz -o t.npz":                             "is a table",
		"eval tabular/best.npz --layers 19 --json":                     "up to 18 layers",
		"train --features bits --layers 19":                            "up to 18 layers",
		"train --features bits --rules classic":                        "--rules zero",
		"train --agent sarsa":                                          "dqn, tabular or evolve",
		"train --agent tabular --preset tetris":                        "recipe for the dqn",
		"train --agent tabular --learning-rate 2":                      "learning-rate",
		"train --agent evolve --population 1":                          "population",
		"train --from tabular/best.npz":                                "no network",
		"train --resume evolve --agent dqn":                            "agent",
		"train --train-layers 9,6":                                     "least height",
		"train --train-layers 2,6":                                     "train-layers",
		"train --agent tabular --features pull --from evolve/best.npz": "cannot start from a network",
	} {
		refuse(t, cause, strings.Fields(line)...)
	}
}

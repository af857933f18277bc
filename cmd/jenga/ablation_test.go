package main

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent/model"
)

func TestAnAblationServesAsAnyModel(t *testing.T) {
	t.Chdir(t.TempDir())
	sweep := `seeds = [1]
rank-games = 2
[train]
layers = 4
episodes = 3
select-games = 2
[grid]
drop-features = [[], ["block_share", "balance"], "mean,block_loose"]
`
	if err := os.WriteFile("s.toml", []byte(sweep), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{
		"train --layers 4 --episodes 3 --select-games 2 --drop-features block_share,balance --run r",
		"train --resume r --episodes 5 --drop-features Balance,block_share",
		"train --from r/best.npz --episodes 3 --select-games 2 --run more",
		"train --config r/config.toml --run again",
		"export r/best.npz -o w.npz", "export r/best.npz -o w.onnx", "import w.npz -o m.npz",
		"eval m.npz m.npz+search zero --games 2",
		"eval m.npz --games 2 --pull-speed 80",
		"sweep s.toml --dir s",
	} {
		succeed(t, strings.Fields(line)...)
	}
	refuse(t, "drop-features", "train", "--resume", "r", "--drop-features", "block_share")
	m, err := model.Load("m.npz")
	if err != nil {
		t.Fatal(err)
	}
	if names := m.Meta.Features; slices.Contains(names, "block_share") || slices.Contains(names, "mean_balance_tipping") || !slices.Contains(names, "block_tap") {
		t.Errorf("its inputs are %v", names)
	}
	if got := len(commandJSON[playReport](t, "play m.npz").Moves[0].Features); got != len(m.Meta.Features) {
		t.Errorf("it plays with %d features, and has %d", got, len(m.Meta.Features))
	}
	if greeting := succeed(t, "env", "--like", "m.npz"); !strings.Contains(greeting, `"plain/2 without balance,block_share"`) {
		t.Errorf("env --like offers %s", greeting)
	}
}

func TestCommandsThatCannotDropFeaturesRefuseTo(t *testing.T) {
	for _, command := range []string{"eval zero", "play zero", "inspect zero", "advise -"} {
		refuse(t, "give --drop-features to jenga train", strings.Fields(command+" --drop-features outlook")...)
	}
}

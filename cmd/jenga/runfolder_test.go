package main

import (
	"os"
	"strings"
	"testing"
)

func TestARunFolderServesAsItsBestModel(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "train", "--layers=4", "--episodes=20", "--select-games=2", "--run=run.1")
	for _, line := range []string{
		"play PLAYER --json", "eval PLAYER+search --games=1 --samples=1 --json", "advise - --samples=1 --json --player=PLAYER",
		"export PLAYER -o weights.npz --force", "import weights.npz --like=PLAYER -o mine.npz --force",
	} {
		printed := func(player string) string {
			r := jenga(t, "XXX\nXXX\nXXX", strings.Fields(strings.Replace(line, "PLAYER", player, 1))...)
			if r.code != 0 {
				t.Errorf("%s with %s: %s", line, player, r.stderr)
			}
			return strings.ReplaceAll(r.stdout, player, "PLAYER")
		}
		if file := printed("run.1/best.npz"); printed("run.1") != file || printed("run.1/") != file {
			t.Errorf("%s: the folder gave %s, its model %s", line, printed("run.1"), file)
		}
	}
	succeed(t, "train", "--from=run.1", "--episodes=20", "--select-games=2", "--run=next")
	if err := os.Mkdir("empty", 0o777); err != nil {
		t.Fatal(err)
	}
	refuse(t, "no best.npz", "play", "empty")
}

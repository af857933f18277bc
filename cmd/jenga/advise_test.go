package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/advice"
)

func towerFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "tower.txt")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAdviseFindsTheLooseBlockInWordsAndJSON(t *testing.T) {
	const tower = "XXX\nXXX\n.X.\n.X.\n.TL\n.X.\n"
	args := []string{"advise", towerFile(t, tower), "--samples=10", "--moves=2"}
	a := decodeReport[advice.Advice](t, succeed(t, append(args, "--json")...))
	if best := a.Moves[0]; a.Stop || a.Score != 70 || best.Layer != 1 || best.Slot != 2 || best.CollapseChance > 0.1 || a.Moves[1].CollapseChance < 0.9 {
		t.Errorf("got %+v", a)
	}
	words := succeed(t, args...)
	if !strings.Contains(words, "1. Take the right block of the 2nd layer from the bottom (5th from the top).") {
		t.Errorf("got %s", words)
	}
	args[1] = "-"
	if piped := jenga(t, "\ufeff"+strings.ReplaceAll(tower, "\n", "\r\n"), args...); piped.stdout != words {
		t.Errorf("standard input gave %+v", piped)
	}
}

func TestAdviseStopsWhenEveryMoveFalls(t *testing.T) {
	if words := succeed(t, "advise", towerFile(t, "XXX\nXXX\n.X.\n.X."), "--samples=4"); !strings.Contains(words, "Stop, and keep your 40 points") {
		t.Errorf("got %s", words)
	}
}

func TestAdviseReadsTheExamples(t *testing.T) {
	for _, name := range []string{"tower.txt", "tower.csv"} {
		r := jenga(t, "", "advise", "../../examples/"+name, "--samples=1", "--moves=1")
		if r.code != 0 || r.stderr != "" || !strings.Contains(r.stdout, "1. Take") {
			t.Errorf("%s: %+v", name, r)
		}
	}
}

func TestAdviseRefusesBadInput(t *testing.T) {
	good := towerFile(t, "XXX\nXXX\nXXX")
	refuse(t, "tips over at layer 1, X..", "advise", towerFile(t, "XXX\nXXX\n.X.\nX..\n.X."))
	refuse(t, "no layer is at fault", "advise", towerFile(t, strings.Repeat("XXX\n", 100)), "--thickness-spread=0.5")
	refuse(t, "line 2", "advise", towerFile(t, "XXX\nXX\nXXX"))
	refuse(t, "check the path", "advise", "nowhere.txt")
	refuse(t, "no network", "advise", good, "--player=loosest")
	refuse(t, "--layers", "advise", good, "--layers=5")
	refuse(t, `"--moves" flag: give a whole number`, "advise", good, "--moves=2.5")
	refuse(t, "samples", "advise", good, "--samples=0")
}

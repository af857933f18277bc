package main

import (
	"bufio"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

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
		if r.code != 0 || strings.Contains(r.stderr, name) || !strings.Contains(r.stdout, "1. Take") {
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

func TestAdviseAnswersEachJSONTowerWhileItsInputStaysOpen(t *testing.T) {
	const short, tall = `["XXX","XXX","XLX"]`, `{"layers": ["XXX", "XXX", "XXX", "LTL"], "name": "a \"} b"}`
	args := []string{"advise", "-", "--json", "--samples=2"}
	in, feed := io.Pipe()
	drain, out := io.Pipe()
	code, answers := make(chan int, 1), bufio.NewScanner(drain)
	go func() {
		code <- run(t.Context(), args, in, out, io.Discard)
		_, _ = in.Close(), out.Close()
	}()
	defer time.AfterFunc(time.Minute, func() { _ = feed.Close() }).Stop() // so that a hang fails
	alone := func(tower string) string {
		return strings.TrimSpace(succeed(t, "advise", towerFile(t, tower), "--json", "--samples=2"))
	}
	const refused = `{"error":"`
	for _, step := range []struct {
		sent string
		want []string
	}{
		{"\ufeff" + short, []string{alone(short)}},
		{"\r\n```json\n// a { remark\n" + strings.ReplaceAll(tall, ", ", ",\r\n") + "\n```\n", []string{alone(tall)}},
		{`["XXX","XXX","X.."]` + "\n", []string{refused + "the tower cannot stand"}},
		{"hello\n", []string{refused}},
		{"{\n  \"layers\": [oops],\n  \"more\": {}\n}\n", []string{refused + "standard input: line 2"}},
		{`["XXX","XX` + "\n", []string{refused}},
		{`{"layers": ["XXX"` + "\n" + short + tall + "\n", []string{refused, alone(short), alone(tall)}},
	} {
		_, _ = io.WriteString(feed, step.sent)
		for _, want := range step.want {
			if !answers.Scan() || !strings.HasPrefix(answers.Text(), want) {
				t.Fatalf("sent %q, got %q, want %q", step.sent, answers.Text(), want)
			}
		}
	}
	if _ = feed.Close(); answers.Scan() || <-code != exitBadInput {
		t.Errorf("want exit 2 and no more answers, got %q", answers.Text())
	}
}

func TestAdviseReadsStandardInputAsItReadsAFile(t *testing.T) {
	const tower = "[\n\"XXX\",\n\"XXX\",\n\"XLX\"\n]"
	wide := strings.Join(strings.Split(tower, ""), "\x00") + "\x00"
	want := succeed(t, "advise", towerFile(t, tower), "--samples=2")
	for _, text := range []string{
		tower, "\xff\xfe" + wide, "\n\n// mine\n" + tower + "\n// end", strings.ReplaceAll("// mine\n"+tower, "\n", "\r"),
		"// {\n\"my\" tower:\nXXX\nXXX\nXLX",
		"{\"layers\":\n" + tower + "\n}\n\n",
	} {
		if got := jenga(t, text, "advise", "-", "--samples=2"); got.code != 0 || got.stdout != want {
			t.Errorf("%q gave %+v", text, got)
		}
	}
	for _, text := range []string{"", wide, "XXX\n", `{"layers": [`, "[" + strings.Repeat(" ", maxTowerBytes)} {
		if got := jenga(t, text, "advise", "-"); got.code != exitBadInput || strings.Count(got.stderr, "\n") != 1 {
			t.Errorf("%.20q gave %+v", text, got)
		}
	}
}

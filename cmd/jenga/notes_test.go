package main

import (
	"os"
	"strings"
	"testing"
	"unicode"

	"github.com/jenga-alpha/jenga/agent/model"
)

// editModel changes what a model file says of itself.
func editModel(t *testing.T, path string, edit func(*model.Meta)) {
	t.Helper()
	m, err := model.Load(path)
	if err == nil {
		edit(&m.Meta)
		err = m.Save(path)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func typeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// wantNotes runs a command line that must succeed with just these of the notes that hold a phrase.
func wantNotes(t *testing.T, phrase, line, want string) {
	t.Helper()
	r := jenga(t, "", strings.Fields(line)...)
	var notes []string
	for text := range strings.Lines(r.stderr) {
		if note, ok := strings.CutPrefix(text, "note: "); ok && strings.Contains(note, phrase) {
			notes = append(notes, strings.TrimSpace(note))
		}
	}
	if got := strings.Join(notes, " | "); r.code != 0 || got != want {
		t.Errorf("jenga %s: exit %d, stderr %q; want the notes %q", line, r.code, r.stderr, want)
	}
}

const briefTraining = "train --layers=4 --episodes=2 --select-games=2 "

func TestATypedSettingWithoutEffectGetsANote(t *testing.T) {
	t.Chdir(t.TempDir())
	const unplaced = "placement-error has no effect under the zero rules, which place no block"
	saveLinearModel(t, "m.npz", `{"layers":4,"placement_error":2}`, nil)
	typeFile(t, "blocks.csv", "thickness_mm\n"+strings.Repeat("15\n", 12))
	typeFile(t, "tower.txt", "XXX\nXXX\nXXX")
	typeFile(t, "typed.toml", "Placement_Error = 1")
	typeFile(t, "idle.toml", "seeds = [1]\n[train]\nlayers = 4\nplacement-error = 2\ntap-noise = 0.2\n[grid]\nsense = ['sight', 'touch']")
	typeFile(t, "case.json", `{"pull": {"layer": 0, "slot": 0, "direction": 1}, "blocks": [{"layer": 0, "slot": 0, "thickness_mm": 15, "mass_g": 18, "friction": 0.4}]}`)
	for _, c := range [][2]string{
		{"eval m.npz --games=1", ""},
		{"eval m.npz --games=1 --placement-error=1", unplaced},
		{"eval m.npz --games=1 --features=plain", ownFeatures},
		{"eval m.npz --games=1 --blocks=blocks.csv --thickness-spread=0.3", "thickness-spread has no effect with a block file"},
		{"eval sides --games=1 --layers=4 --rules=solo --placement-error=2 --mass-spread=1", ""},
		{"play m.npz --sense=sight --tap-noise=0.3", "tap-noise has no effect without touch"},
		{"play m.npz --features=plain --json", ownFeatures},
		{"play sides --layers=4 --features=plain --json", ""},
		{"env --layers=4 --features=plain --static-friction=2", "static-friction has no effect under statics physics"},
		{"advise tower.txt --samples=1 --placement-error=2", unplaced},
		{"inspect m.npz --games=0 --layers=5", "layers has no effect with --games 0"},
		{"sim case.json --static-friction=2", "static-friction has no effect under statics physics"},
		{"sweep idle.toml --list-jobs", unplaced},
		{briefTraining + "--config=typed.toml", unplaced},
		{briefTraining + "--run=first --placement-error=2", unplaced},
		{"train --config=first/config.toml", ""},
		{"train --resume=first", ""},
		{briefTraining + "--population=4 --priority-alpha=1", "priority-alpha has no effect with uniform replay | population has no effect with the dqn agent"},
		{briefTraining + "--replay=prioritised --priority-alpha=1 --calibrate --max-twist=9", ""},
		{briefTraining + "--dueling --drop-features=mean --double-q --overtime=2", ""},
		{briefTraining + "--dueling --features=pull", "dueling has no effect with the features pull/1, of which none describes the position"},
		{briefTraining + "--dueling --hidden=8,1", "dueling has no effect with a hidden layer of one unit"},
		{briefTraining + "--double-q --target-every=0", "double-q has no effect while the target network is always the online one"},
		{briefTraining + "--overtime=2 --rules=solo", "overtime has no effect under the solo rules, which let no player stop"},
		{briefTraining + "--collapse-network=false --calibrate", "calibrate has no effect without the collapse network"},
		{briefTraining + "--agent=tabular --hidden=4 --discount=0.9 --physics=ideal --max-twist=9",
			"max-twist has no effect under ideal physics | hidden has no effect with the tabular agent"},
	} {
		wantNotes(t, "no effect", c[0], c[1])
	}
	if err := os.Rename("first/config.toml", "copy.toml"); err != nil {
		t.Fatal(err)
	}
	wantNotes(t, "no effect", "train --config=copy.toml", unplaced) // and none for the defaults that it lists
}

func TestAModelFarFromItsTrainingGetsANote(t *testing.T) {
	t.Chdir(t.TempDir())
	saveLinearModel(t, "one", `{"layers":4,"tower_seed":3}`, nil)
	saveLinearModel(t, "m", `{"layers":4,"rules":"solo"}`, nil)
	editModel(t, "m", func(meta *model.Meta) { meta.Training = map[string]any{"train_layers": []int{4, 5}} })
	saveLinearModel(t, "own", `{"layers":3,"blocks":"a.csv","measured_blocks":[`+
		strings.Repeat(`,{"length_mm":75,"width_mm":25,"thickness_mm":15,"mass_g":18,"friction":0.4}`, 9)[1:]+"]}", nil)
	typeFile(t, "a.csv", "thickness_mm\n"+strings.Repeat("14\n", 12))
	typeFile(t, "b.csv", "thickness_mm,mass_g,friction\n"+strings.Repeat("15,18,0.4\n", 9))
	typeFile(t, "grown.txt", "XXX\n.X.\nX.X\nXXX\nXXX\nXXX")
	typeFile(t, "short.txt", "XXX\nXXX\nXXX")
	for line, want := range map[string]string{
		"play m":                                      "",
		"play m --layers=5":                           "",
		"play m --layers=6":                           "m was trained on towers of 4 to 5 layers, not 6",
		"play one --layers=3":                         "one was trained on towers of 4 layers, not 3",
		"play one --tower-seed=0":                     "one was trained only on the tower of seed 3",
		"play m --physics=ideal":                      "m was trained on statics physics, not ideal | m was trained with taps, and this game has none",
		"play m --blocks=identical --mass-spread=2":   "m was trained on other blocks: real, not identical",
		"play m --blocks=a.csv":                       "m was trained on other blocks: real, not a.csv",
		"play m --thickness-spread=0.3 --tap-noise=0": "m was trained with thickness-spread = 0.175 (not 0.3), tap-noise = 0.1 (not 0)",
		"play m --against=m --rules=classic":          "m was trained for the solo rules, not classic",
		"play own":                                    "",
		"play own --blocks=b.csv":                     "",
		"play own --blocks=a.csv":                     "own was trained on other blocks than a.csv now has",
		"advise grown.txt --player=m --samples=1":     "",
		"advise short.txt --player=m --samples=1":     "m was trained on towers of 4 to 5 layers, not 3",
	} {
		wantNotes(t, "was trained", line, want)
	}
}

func TestAPathsEscapeCharactersAreNeverPrinted(t *testing.T) {
	t.Chdir(t.TempDir())
	const dir = "a\x1b[2J\u009b'b"
	if os.Mkdir(dir, 0o700) != nil {
		t.Skip("this file system has no such names")
	}
	for _, line := range []string{
		briefTraining + "--run=DIR/run", briefTraining + "--run=DIR/run", "export DIR/run -o DIR/w.npz", "export DIR/run -o DIR/w.npz",
		"import DIR/w.npz -o DIR/m.npz", "play DIR/m.npz", "eval DIR/m.npz --games=1 --layers=5", "inspect DIR/m.npz --games=0", "advise DIR/none",
		"plot DIR/run -o DIR/p.svg --baselines=none",
	} {
		r := jenga(t, "", strings.Fields(strings.ReplaceAll(line, "DIR", dir))...)
		if all := r.stdout + r.stderr; !strings.Contains(all, "a?[2J?'b") || strings.ContainsFunc(all, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
			t.Errorf("jenga %s printed %q", line, all)
		}
	}
	if got, want := shellPath(dir), `$'a\x1b[2J\u009b\'b'`; got != want {
		t.Errorf("to paste it: %s, want %s", got, want)
	}
}

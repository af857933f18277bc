package library

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/webtest"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/runfolder"
)

var must = webtest.Must

func newLibrary(t *testing.T) (l *Library, dir string) {
	dir = t.TempDir()
	must(t, os.Mkdir(filepath.Join(dir, "models"), 0o777))
	return New(filepath.Join(dir, "models"), filepath.Join(dir, "logs")), dir
}

func TestModelsComeFromBothFolders(t *testing.T) {
	l, dir := newLibrary(t)
	must(t, webtest.Model(t, env.Solo).Save(filepath.Join(dir, "models", "mine.npz")))
	must(t, os.WriteFile(filepath.Join(dir, "models", "junk.npz"), []byte("junk"), 0o666))
	webtest.Run(t, filepath.Join(dir, "logs", "sweep", "a"))
	own := l.Models()[len(shipped()):]
	if len(own) != 2 || !slices.Contains(own, Model{"models/mine.npz", "solo"}) || !slices.Contains(own, Model{"logs/sweep/a", "zero"}) {
		t.Errorf("models %v", own)
	}
	for _, m := range l.Models() {
		if kind, err := l.Player(m.ID); err != nil || kind.Model == nil {
			t.Errorf("%s: %v", m.ID, err)
		}
	}
}

func TestNothingOutsideTheFoldersIsRead(t *testing.T) {
	l, dir := newLibrary(t)
	private := filepath.Join(dir, "private")
	webtest.Run(t, private)(10, 1)
	best := filepath.Join(private, runfolder.Best)
	must(t, os.Mkdir(filepath.Join(dir, "logs"), 0o777))
	if os.Symlink(private, filepath.Join(dir, "logs", "link")) != nil || os.Symlink(best, filepath.Join(dir, "models", "link.npz")) != nil {
		t.Skip("this system makes no symbolic links")
	}
	for _, id := range []string{best, "models/" + best, "models/../private/best.npz", "models/link.npz", "logs/../private", "logs/link", "oracle", ""} {
		if _, err := l.Player(id); !fault.IsInput(err) {
			t.Errorf("player %q: %v", id, err)
		}
	}
	for _, run := range []string{private, "../private", "link"} {
		if rows, err := l.Curve(run); !fault.IsInput(err) || len(rows) > 0 {
			t.Errorf("run %q: %v", run, err)
		}
	}
	if len(l.Runs()) > 0 || len(l.Models()) > len(shipped()) {
		t.Errorf("listed %v and %v", l.Runs(), l.Models())
	}
}

func TestRunsFollowTheirLogs(t *testing.T) {
	l, dir := newLibrary(t)
	log := webtest.Run(t, filepath.Join(dir, "logs", "a"))
	log(100, 50)
	l.Runs()
	log(200, 80)
	log(300, 70)
	path := filepath.Join(dir, "logs", "a", runfolder.Metrics)
	rows, err := os.ReadFile(path)
	must(t, err)
	must(t, os.WriteFile(path, append(rows, `{"version":1,"episodes":4`...), 0o666))
	if r := l.Runs(); len(r) != 1 || r[0].Episodes != 300 || *r[0].Best != 80 || r[0].Rules != "zero" || r[0].Model != "logs/a" {
		t.Errorf("runs %+v", r)
	}
	must(t, os.WriteFile(path, []byte(strings.Replace(string(rows), `"version":1`, `"version":2`, 1)), 0o666))
	if _, err := l.Curve("a"); err == nil || !strings.Contains(err.Error(), "newer") {
		t.Errorf("a newer log: %v", err)
	}
}

func TestALongCurveIsThinnedEvenly(t *testing.T) {
	l, dir := newLibrary(t)
	log := webtest.Run(t, filepath.Join(dir, "logs", "a"))
	for episodes := range 3002 {
		log(episodes, 1)
	}
	rows, err := l.Curve("a")
	must(t, err)
	if last := len(rows) - 1; last != 751 || rows[last].Episodes != 3001 || rows[last-1].Episodes != 3000 || rows[1].Episodes != 4 {
		t.Errorf("%d rows, from %+v to %+v", len(rows), rows[1], rows[last])
	}
}

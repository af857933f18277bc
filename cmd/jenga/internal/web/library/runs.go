package library

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"time"

	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/internal/metrics"
	"github.com/jenga-alpha/jenga/internal/runfolder"
)

// A Run sums up a folder of training.
type Run struct {
	Name     string    `json:"name"` // the folder, within the logs
	Rules    string    `json:"rules"`
	Episodes int       `json:"episodes"`
	Best     *float64  `json:"best"` // selection score
	Updated  time.Time `json:"updated"`
	Model    string    `json:"model"` // the ID of its best model, if it has one yet
}

// Runs lists the runs, the one that was last written to first.
func (l *Library) Runs() []Run {
	files := l.logs.list(func(base string) bool { return base == runfolder.Metrics || base == runfolder.Best })
	hasModel := map[string]bool{}
	files = slices.DeleteFunc(files, func(f file) bool {
		if path.Base(f.name) == runfolder.Best {
			hasModel[path.Dir(f.name)] = true
		}
		return path.Base(f.name) == runfolder.Best
	})
	runs := l.runs.all(files, l.summarise)
	for i, run := range runs {
		if hasModel[run.Name] {
			runs[i].Model = logsPrefix + run.Name
		}
	}
	slices.SortStableFunc(runs, func(a, b Run) int { return b.Updated.Compare(a.Updated) })
	return runs
}

// summarise lists a run whose files are damaged with what could be read.
func (l *Library) summarise(log file) Run {
	run := Run{Name: path.Dir(log.name), Updated: log.modified}
	_ = l.inRun(run.Name, func(folder recipe.Run) error {
		rows, _ := folder.Metrics()
		for _, row := range rows {
			if run.Episodes = row.Episodes; row.Selection != nil && (run.Best == nil || *row.Selection > *run.Best) {
				run.Best = row.Selection
			}
		}
		r, err := folder.Recipe()
		run.Rules = r.Game.Rules
		return err
	})
	return run
}

// inRun calls read with a run's folder, out of which no link leads.
func (l *Library) inRun(name string, read func(recipe.Run) error) error {
	root, err := os.OpenRoot(string(l.logs))
	if err != nil {
		return missing(name)
	}
	defer func() { _ = root.Close() }() // only read
	files, err := fs.Sub(root.FS(), name)
	if err != nil {
		return missing(name)
	}
	return read(recipe.Run{Dir: name, Files: files})
}

// maxRows is about how many rows of each kind a curve keeps.
const maxRows = 1000

// Curve returns a run's metrics. A long run is thinned evenly, and so are its
// rarer rows with a test or a selection score; the last row is always there.
func (l *Library) Curve(run string) ([]metrics.Row, error) {
	var plain, tested, selected downsampler
	var last []metrics.Row
	err := l.inRun(run, func(folder recipe.Run) error {
		rows, err := folder.Metrics()
		for i, row := range rows {
			if last, err = rows[i:], nil; row.Selection != nil { // a damaged line spoils no curve
				selected.add(row)
			} else if row.Test != nil {
				tested.add(row)
			} else {
				plain.add(row)
			}
		}
		return err
	})
	rows := append([]metrics.Row{}, slices.Concat(plain.rows, tested.rows, selected.rows, last)...)
	slices.SortStableFunc(rows, func(a, b metrics.Row) int { return a.Episodes - b.Episodes })
	return slices.CompactFunc(rows, func(a, b metrics.Row) bool { return a.Episodes == b.Episodes }), err
}

// A downsampler keeps every row, then every second, then every fourth, as it fills.
type downsampler struct {
	rows           []metrics.Row
	seen, halvings int
}

func (t *downsampler) add(row metrics.Row) {
	if t.seen%(1<<t.halvings) == 0 {
		t.rows = append(t.rows, row)
	}
	if t.seen++; len(t.rows) > maxRows {
		for i := 0; 2*i < len(t.rows); i++ {
			t.rows[i] = t.rows[2*i]
		}
		t.rows, t.halvings = t.rows[:(len(t.rows)+1)/2], t.halvings+1
	}
}

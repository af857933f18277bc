package library

import (
	"bufio"
	"encoding/json"
	"path"
	"slices"
	"time"

	"github.com/pelletier/go-toml/v2"

	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/metrics"
	"github.com/jenga-alpha/jenga/internal/runfolder"
	"github.com/jenga-alpha/jenga/internal/textfile"
)

const metricsVersion = 1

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
	runs := l.runs.all(files, l.sumUp)
	for i, run := range runs {
		if hasModel[run.Name] {
			runs[i].Model = logsPrefix + run.Name
		}
	}
	slices.SortStableFunc(runs, func(a, b Run) int { return b.Updated.Compare(a.Updated) })
	return runs
}

func (l *Library) sumUp(log file) Run {
	run := Run{Name: path.Dir(log.name), Updated: log.modified}
	// A run whose files are damaged is listed with what could be read.
	_ = l.eachRow(run.Name, func(row metrics.Row) {
		if run.Episodes = row.Episodes; row.Selection != nil && (run.Best == nil || *row.Selection > *run.Best) {
			run.Best = row.Selection
		}
	})
	const maxConfigBytes = 1 << 20
	var config struct{ Rules string }
	if data, err := l.logs.read(path.Join(run.Name, runfolder.Config), maxConfigBytes); err == nil {
		_ = toml.Unmarshal(textfile.Decode(data), &config)
	}
	run.Rules = config.Rules
	return run
}

// eachRow skips lines that are not rows, such as one that is half written.
func (l *Library) eachRow(run string, visit func(metrics.Row)) error {
	log, err := l.logs.open(path.Join(run, runfolder.Metrics))
	if err != nil {
		return err
	}
	defer func() { _ = log.Close() }() // only read
	lines := bufio.NewScanner(log)
	for lines.Scan() {
		var row metrics.Row
		if json.Unmarshal(lines.Bytes(), &row) != nil {
			continue
		}
		if row.Version > metricsVersion {
			return fault.Input("the metrics of %.100q are from a newer jenga; install that", run)
		}
		visit(row)
	}
	return lines.Err()
}

// maxRows is about how many rows of each kind a curve keeps.
const maxRows = 1000

// Curve returns a run's metrics. A long run is thinned evenly, and so are its
// rarer rows with a selection score; the last row is always there.
func (l *Library) Curve(run string) ([]metrics.Row, error) {
	var plain, judged thinner
	var last []metrics.Row
	err := l.eachRow(run, func(row metrics.Row) {
		if last = []metrics.Row{row}; row.Selection != nil {
			judged.add(row)
		} else {
			plain.add(row)
		}
	})
	rows := append(append(append([]metrics.Row{}, plain.rows...), judged.rows...), last...)
	slices.SortStableFunc(rows, func(a, b metrics.Row) int { return a.Episodes - b.Episodes })
	return slices.CompactFunc(rows, func(a, b metrics.Row) bool { return a.Episodes == b.Episodes }), err
}

// A thinner keeps every row, then every second, then every fourth, as it fills.
type thinner struct {
	rows           []metrics.Row
	seen, halvings int
}

func (t *thinner) add(row metrics.Row) {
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

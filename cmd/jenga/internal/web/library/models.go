package library

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/runfolder"
	"github.com/jenga-alpha/jenga/models"
)

const (
	modelsPrefix, logsPrefix = "models/", "logs/"
	modelExtension           = ".npz"
	maxModelBytes            = 64 << 20
)

// A Model is one that can play. Its ID is the name of a shipped model,
// "models/" and a file, or "logs/" and a run, which stands for its best model.
type Model struct {
	ID    string `json:"id"`
	Rules string `json:"rules"`
}

var shipped = sync.OnceValue(func() (list []Model) {
	for _, name := range models.Names() {
		if kind, err := players.Open(name); err == nil {
			list = append(list, Model{name, rulesOf(kind)})
		}
	}
	return list
})

// Models lists the shipped models, and then the others, newest first.
func (l *Library) Models() []Model {
	files := slices.Concat(
		l.models.list(func(base string) bool { return path.Ext(base) == modelExtension }),
		l.logs.list(func(base string) bool { return base == runfolder.Best }))
	slices.SortStableFunc(files, func(a, b file) int { return b.modified.Compare(a.modified) })
	idOf := func(f file) string {
		if f.folder == l.logs && path.Base(f.name) == runfolder.Best {
			return logsPrefix + path.Dir(f.name)
		}
		return modelsPrefix + f.name
	}
	rules := l.rules.all(files, func(f file) string {
		kind, _ := l.Player(idOf(f)) // a file that is no model has no rules
		return rulesOf(kind)
	})
	list := slices.Clone(shipped())
	for i, f := range files {
		// In a clone, the models folder is where the shipped ones come from.
		isShipped := f.folder == l.models && slices.Contains(models.Names(), strings.TrimSuffix(f.name, modelExtension))
		if rules[i] != "" && !isShipped {
			list = append(list, Model{idOf(f), rules[i]})
		}
	}
	return list
}

func rulesOf(kind players.Kind) string {
	if home, err := kind.TrainingEnv(); err == nil && home != nil {
		return home.Config().Rules
	}
	return ""
}

// Player returns the baseline of a name, or the model of a [Model]'s ID.
func (l *Library) Player(id string) (players.Kind, error) {
	var data []byte
	var err error
	if name, ok := strings.CutPrefix(id, modelsPrefix); ok && path.Ext(name) == modelExtension {
		data, err = l.models.read(name, maxModelBytes)
	} else if run, ok := strings.CutPrefix(id, logsPrefix); ok {
		data, err = l.logs.read(path.Join(run, runfolder.Best), maxModelBytes)
	} else if kind, ok := openBuiltIn(id); ok {
		return kind, nil
	} else {
		err = fault.Input("there is no player %.100q; choose one from the list", id)
	}
	if err != nil {
		return players.Kind{}, err
	}
	m, err := model.Read(data)
	if err != nil {
		return players.Kind{}, fmt.Errorf("%s: %w", id, err)
	}
	return players.FromModel(id, m), nil
}

// openBuiltIn opens a listed player that goes by its senses. A page may name no
// file, and no search, which would hold up a game that runs in real time.
func openBuiltIn(name string) (players.Kind, bool) {
	if !slices.Contains(players.Names(), name) {
		return players.Kind{}, false
	}
	kind, err := players.Open(name)
	return kind, err == nil && !kind.IsOracle
}

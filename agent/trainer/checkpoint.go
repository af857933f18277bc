package trainer

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"
	"time"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/metrics"
	"github.com/jenga-alpha/jenga/internal/runfolder"
)

const stateVersion = 2

// state is the first part of a checkpoint, as JSON. The best model's file
// follows if there is one, and then the agent.
type state struct {
	Config   Config          `json:"config"`
	Version  int             `json:"version"` // absent in version 1
	TOML     string          `json:"toml"`
	Features []string        `json:"features"`
	Game     json.RawMessage `json:"game,omitempty"`
	Out      *destination    `json:"out,omitempty"`

	Episodes    int     `json:"episodes"`
	Moves       int     `json:"moves"`
	Batches     int     `json:"batches"`
	Games       int     `json:"games"` // selection games too
	FailedGames int     `json:"failed_games"`
	SetupErrors int     `json:"misdeals"` // among the failed games
	Seconds     float64 `json:"seconds"`

	Selected int       `json:"selected"` // Episodes at the last selection; -1 asks for one now
	Best     *snapshot `json:"best,omitempty"`

	Tested int           `json:"tested,omitempty"` // Episodes at the last test
	Test   *metrics.Test `json:"test,omitempty"`

	Logged     int          `json:"logged"` // Episodes at the last row of metrics
	Score      float64      `json:"score"`  // in that row
	Tally      tally        `json:"tally"`
	MetricsEnd metrics.Mark `json:"metrics_end"`
}

// Saved holds the settings of a run that can be resumed.
type Saved struct {
	Config Config
	Game   json.RawMessage // of the [Task]
	TOML   []byte          // Config and the task's Settings, as in config.toml
}

// Inspect returns the settings of the run in dir, from its checkpoint.
func Inspect(dir string) (Saved, error) {
	s := state{Config: DefaultConfig()}             // for settings that are newer than the run
	_, err := runfolder.ReadCheckpoint(dir, s.read) // Resume gives the warning
	return Saved{s.Config, s.Game, []byte(s.TOML)}, err
}

func (s *state) read(r io.Reader) error {
	text, err := readPart(r)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(text, s); err != nil {
		return err
	}
	if s.Version < stateVersion {
		if err := s.upgrade(text); err != nil {
			return err
		}
	}
	counts := []int{s.Episodes, s.Moves, s.Batches, s.Games, s.FailedGames, s.SetupErrors, s.Selected + 1, s.Tested, s.Logged}
	if slices.Min(counts) < 0 || s.MetricsEnd.Bytes < 0 {
		return errors.New("its counts are impossible")
	}
	return nil
}

// writePart writes a little-endian uint32 length and that many bytes.
func writePart(w io.Writer, part []byte) error {
	_, err := w.Write(append(binary.LittleEndian.AppendUint32(nil, uint32(len(part))), part...))
	return err
}

func readPart(r io.Reader) ([]byte, error) {
	var size uint32
	if err := binary.Read(r, binary.LittleEndian, &size); err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(r, int64(size)))
}

func (r *run) checkpointIsDue() bool {
	return time.Since(r.checkpointed).Seconds() >= r.Config.CheckpointEvery
}

// checkpoint saves the run, and brings its models up to date.
func (r *run) checkpoint() (err error) {
	if r.metrics != nil {
		if r.MetricsEnd, err = r.metrics.Mark(); err != nil {
			return err
		}
	}
	r.Seconds, r.TOML = r.seconds(), string(r.configTOML())
	if err := r.folder.WriteCheckpoint(r.write); err != nil {
		return err
	}
	r.checkpointed = time.Now()
	return r.saveModels()
}

func (r *run) write(w io.Writer) error {
	text, err := json.Marshal(r.state)
	if err != nil {
		return err
	}
	if err := writePart(w, text); err != nil {
		return err
	}
	if r.Best != nil {
		var file bytes.Buffer
		if err := cmp.Or(r.best.Write(&file), writePart(w, file.Bytes())); err != nil {
			return err
		}
	}
	return r.learner.Save(w)
}

// restore loads the run in options.Dir, to go on with the settings c.
func (r *run) restore(c Config) (err error) {
	if _, err := Inspect(r.options.Dir); err != nil {
		return err // before a lock file is left in a folder that is no run's
	}
	if r.folder, err = runfolder.Open(r.options.Dir); err != nil {
		return err
	}
	warning, err := r.folder.ReadCheckpoint(func(content io.Reader) error { return r.read(content, c) })
	if err != nil {
		return err
	}
	if warning != "" {
		fmt.Fprintf(r.options.Progress, "warning: %s (episode %d)\n", warning, r.Episodes)
	}
	r.checkpointed = time.Now()
	r.began = r.checkpointed.Add(-time.Duration(r.Seconds * float64(time.Second)))
	return r.claimOut()
}

func (r *run) read(content io.Reader, c Config) (err error) {
	r.Config = DefaultConfig() // for settings that are newer than the run
	if err := r.state.read(content); err != nil {
		return err
	}
	if r.Config, err = r.resumedAs(c); err != nil {
		return err
	}
	if r.Version < stateVersion {
		r.Version, r.Game = stateVersion, upgradeGame(r.Game, r.task.Game)
	}
	same, gained := sameGame(r.Game, r.task.Game)
	if !same || !slices.Equal(r.Features, r.task.Features) {
		return fault.Input("the run has other features or game settings; start a new run")
	}
	if gained != nil {
		fmt.Fprintf(r.options.Progress, "warning: the run had no game settings %q; unless they are new and at their defaults, it goes on with another game\n", gained)
	}
	r.Game = r.task.Game
	if r.Best != nil {
		file, err := readPart(content)
		if err != nil {
			return err
		}
		if r.best, err = model.Read(file); err != nil {
			return err
		}
	}
	if r.learner, err = r.newLearner(nil); err != nil {
		return err
	}
	return r.learner.Load(content)
}

// sameGame reports whether a game's settings are as they were saved, but for
// any that the game has gained since, which it names.
func sameGame(saved, present json.RawMessage) (same bool, gained []string) {
	was, is := decoded(saved), decoded(present)
	old, _ := was.(map[string]any)
	now, _ := is.(map[string]any)
	for _, key := range slices.Sorted(maps.Keys(now)) {
		if _, known := old[key]; !known {
			gained = append(gained, key)
			delete(now, key)
		}
	}
	return reflect.DeepEqual(was, is), gained
}

// decoded returns nil for no JSON at all.
func decoded(text json.RawMessage) (value any) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber() // a seed has more digits than a float
	_ = decoder.Decode(&value)
	return value
}

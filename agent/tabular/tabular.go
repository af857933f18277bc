// Package tabular is plain Q-learning: a table with one value for each row of
// features that has been played. What it learns of one row says nothing of any
// other, and a row that it has never played is worth 0.
package tabular

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"maps"
	"math"
	"slices"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/internal/settings"
)

// maxRows keeps a table within the size of a model file. A full table goes on
// learning the rows that it has.
const maxRows = 10_000_000

// An Agent learns one game. Any number of [Agent.Play] calls and one
// [Agent.Learn] may run at once. Every other call must run alone.
type Agent struct {
	config            agent.Config
	features, players int
	values            map[uint64]float32 // by [model.Key]
	counts            counts
}

type counts struct {
	Episodes int64
	// These are since the last Learn.
	Updates      int64
	SquaredError float64
}

// New returns an agent with an empty table. Of the config it uses the discount,
// the learning rate and the settings for exploring.
func New(c agent.Config, features, players int) (*Agent, error) {
	if err := settings.Within("a table's learning-rate", c.LearningRate, 0, 1); err != nil {
		return nil, err
	}
	c.KeepNext = 0
	return &Agent{config: c, features: features, players: players, values: map[uint64]float32{}}, nil
}

func (a *Agent) lookUp(rows, values []float32) {
	for i := range values {
		values[i] = a.values[model.Key(rows[i*a.features:][:a.features])]
	}
}

// Play plays the nth game of training, counted from 0.
func (a *Agent) Play(ctx context.Context, game agent.Game, n int) (agent.Episode, error) {
	return agent.Actor{
		Config: a.config, Features: a.features, Players: a.players, Value: a.lookUp,
		Epsilon: a.config.Epsilon(n), Temperature: a.config.Temperature,
	}.Play(ctx, game, n)
}

// Remember moves the value of each of the episode's moves towards
//
//	reward + discount × the best value among the next candidates.
//
// It takes the last move first, so that the ending is felt at the start.
func (a *Agent) Remember(episode agent.Episode) {
	rate := float32(a.config.Rate(int(a.counts.Episodes)))
	a.counts.Episodes++
	for _, t := range slices.Backward(episode.Transitions) {
		next := make([]float32, len(t.Next)/a.features)
		a.lookUp(t.Next, next)
		_, best := agent.Best(next, t.CanStop)

		key := model.Key(t.Features)
		value, known := a.values[key]
		tdError := t.Reward + t.Discount*best - value
		if known || len(a.values) < maxRows {
			a.values[key] = value + rate*tdError
		}
		a.counts.Updates++
		a.counts.SquaredError += float64(tdError * tdError)
	}
}

// Learn only reports the updates since its last call, and the sum of their
// squared errors: [Agent.Remember] has already made them.
func (a *Agent) Learn(context.Context) (updates int, loss float64, err error) {
	updates, loss = int(a.counts.Updates), a.counts.SquaredError
	a.counts.Updates, a.counts.SquaredError = 0, 0
	return updates, loss, nil
}

// Model returns a copy of the table.
func (a *Agent) Model() *model.Model { return model.FromTable(a.values) }

// A saved table is its counts, its number of rows, and each row in the order of the keys.
const keyBytes, rowBytes = 8, 12

// Save writes the agent's whole state but its config. w should be buffered.
func (a *Agent) Save(w io.Writer) error {
	err := cmp.Or(binary.Write(w, binary.LittleEndian, a.counts), binary.Write(w, binary.LittleEndian, int64(len(a.values))))
	var row [rowBytes]byte
	for _, key := range slices.Sorted(maps.Keys(a.values)) {
		binary.LittleEndian.PutUint64(row[:], key)
		binary.LittleEndian.PutUint32(row[keyBytes:], math.Float32bits(a.values[key]))
		if err == nil {
			_, err = w.Write(row[:])
		}
	}
	return err
}

// Load restores what Save wrote into a new agent with the same settings.
func (a *Agent) Load(r io.Reader) error {
	var rows int64
	if err := cmp.Or(binary.Read(r, binary.LittleEndian, &a.counts), binary.Read(r, binary.LittleEndian, &rows)); err != nil {
		return err
	}
	if min(a.counts.Episodes, a.counts.Updates, rows) < 0 || rows > maxRows {
		return errors.New("the table's counts are impossible")
	}
	var row [rowBytes]byte
	for range rows {
		if _, err := io.ReadFull(r, row[:]); err != nil {
			return err
		}
		a.values[binary.LittleEndian.Uint64(row[:])] = math.Float32frombits(binary.LittleEndian.Uint32(row[keyBytes:]))
	}
	return nil
}

package trainer_test

import (
	"context"
	"encoding/binary"
	"io"
	"slices"
	"testing"
	"time"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/trainer"
	"github.com/jenga-alpha/jenga/internal/parsetest"
	"github.com/jenga-alpha/jenga/internal/runfolder"
)

var agentKinds = []string{model.DQN, model.Tabular, model.Evolve}

// tinyCheckpoint returns the content of a checkpoint, and settings that take its run further.
func tinyCheckpoint(t testing.TB, kind string) (c trainer.Config, content []byte) {
	t.Helper()
	c, dir := smallConfig(), t.TempDir()
	c.Episodes, c.Hidden, c.Batch, c.Memory, c.MemoryStart, c.KeepNext = 4, []int{1}, 2, 3, 2, 1
	c.RoundGames, c.Workers, c.Evolve.Population, c.Evolve.MemberGames = 2, 1, 2, 1
	c = c.For(kind)
	_, err := trainer.Train(t.Context(), marketTask(), c, trainer.Options{Dir: dir})
	if err == nil {
		_, err = runfolder.ReadCheckpoint(dir, func(r io.Reader) (err error) {
			content, err = io.ReadAll(r)
			return err
		})
	}
	if err != nil {
		t.Fatal(err)
	}
	c.Episodes *= 2
	return c, content
}

// goesOn reports whether a checkpoint is accepted, and then trains from it for a round.
func goesOn(t *testing.T, c trainer.Config, content []byte) bool {
	t.Helper()
	var goOn func(context.Context)
	if !parsetest.Check(t, len(content), func() (err error) {
		goOn, err = trainer.Restore(marketTask(), c, content)
		return err
	}) {
		return false
	}
	// A count may ask for any number of batches; Ctrl-C must still end them.
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	goOn(ctx)
	return true
}

// A fuzzer seldom hits the few bytes that are lengths and counts.
func TestAnyByteOfAnAgentsStateMayBeWrong(t *testing.T) {
	for _, kind := range agentKinds {
		c, content := tinyCheckpoint(t, kind)
		if !goesOn(t, c, content) || goesOn(t, c, content[:len(content)-1]) {
			t.Fatalf("%s: the whole checkpoint was refused, or a short one accepted", kind)
		}
		start := 0
		for range 2 { // the run's state, and the best model
			start += 4 + int(binary.LittleEndian.Uint32(content[start:]))
		}
		for i := start; i < len(content); i++ {
			if slices.Max(content[i-64:min(i+64, len(content))]) == 0 {
				continue // deep in the calibration's many empty bins
			}
			changed := slices.Clone(content)
			changed[i] ^= 0xff
			goesOn(t, c, changed)
		}
	}
}

// The checksum stops any mutation, so this changes what lies behind it.
func FuzzCheckpoint(f *testing.F) {
	var configs []trainer.Config
	for i, kind := range agentKinds {
		c, content := tinyCheckpoint(f, kind)
		configs = append(configs, c)
		f.Add(uint8(i), content)
	}
	f.Fuzz(func(t *testing.T, kind uint8, content []byte) { goesOn(t, configs[int(kind)%len(configs)], content) })
}

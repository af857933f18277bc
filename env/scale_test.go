package env

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/internal/physics"
	"github.com/jenga-alpha/jenga/sim"
)

// scaledGame returns a game of one set of uneven blocks, made so many times as large. Speed and noise keep in step.
func scaledGame(t *testing.T, scale float64) *Env {
	t.Helper()
	rng, text := rand.New(rand.NewPCG(1, 1)), "length,width,thickness\n"
	for range 18 {
		text += fmt.Sprintln(75*scale, ",", 25*scale, ",", (15+0.175*rng.NormFloat64())*scale)
	}
	c := configOf(Solo, physics.Statics, 6)
	c.Blocks, c.PullSpeed, c.GaugeNoise, c.CameraNoise = filepath.Join(t.TempDir(), "set.csv"), 30*math.Sqrt(scale), 0.01*scale*scale*scale, 0.2*scale
	if err := os.WriteFile(c.Blocks, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return must(New(c))
}

func TestLikeSetsGiveTheSameFeatures(t *testing.T) {
	small, garden := must(scaledGame(t, 0.6).NewGame(Seed{})), must(scaledGame(t, 2).NewGame(Seed{}))
	rng := rand.New(rand.NewPCG(1, 2))
	for turn := range 5 {
		got, _ := small.Candidates()
		want, _ := garden.Candidates()
		if len(got) != len(want) || len(got) == 0 {
			t.Fatalf("turn %d: %d and %d features", turn, len(got), len(want))
		}
		for i, names := 0, small.Env().FeatureNames(); i < len(got); i++ {
			if !(math.Abs(float64(got[i]-want[i])) < 0.01) {
				t.Fatalf("turn %d: %s is %g for small blocks and %g for large ones", turn, names[i%len(names)], got[i], want[i])
			}
		}
		move := gentleMove(small, rng)
		play(t, small, move)
		play(t, garden, move)
	}
}

// Releases that knew of one spacing stored none, and their games must stay as they were.
func TestStoredBlocksKeepTheirSpacing(t *testing.T) {
	stored := must(json.Marshal(scaledGame(t, 0.8)))
	older := regexp.MustCompile(`,"pitch_mm":[\d.]+`).ReplaceAll(stored, nil)
	for want, text := range map[float64][]byte{20.4: stored, 25.5: older} {
		if got := NewRecord(must(must(FromJSON(text)).NewGame(Seed{}))).Start[2].Centre[1]; math.Abs(got-want) > 0.01 {
			t.Errorf("the slots are %g mm apart, want %g", got, want)
		}
	}
}

func TestATowerFileIsReadAtItsSetsSize(t *testing.T) {
	text := []byte("layer,slot,width,x_mm,force_n\n0,1,50,80,300\n1,1,50\n2,1,50")
	garden := scaledGame(t, 2)
	layer := must(garden.ParseDescription(text)).Observation(Solo).Layers[0]
	if x, tap := layer.Offsets[1].X, layer.Taps[1]; math.Abs(x-0.04) > 1e-9 || math.Abs(tap-300.0/8) > 0.3 {
		t.Errorf("the block is seen at %g m with %g N, want half the slide and an eighth of the force", x, tap)
	}
	if _, err := must(New(DefaultConfig())).ParseDescription(text); err == nil || !strings.Contains(err.Error(), "pass --blocks") {
		t.Errorf("a standard game read it with %v", err)
	}
	if got, want := garden.TypicalBlock().Mass, 8*sim.NominalBlock().Mass; math.Abs(got/want-1) > 0.01 {
		t.Errorf("the default mass is %g kg, want %g", got, want)
	}
}

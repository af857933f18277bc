// Package reference holds single pulls that were simulated in MuJoCo, and
// measures how well an engine agrees with them. Only tests import it.
package reference

import (
	"bytes"
	"compress/gzip"
	"embed"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/internal/cases"
)

//go:embed testdata/*.jsonl.gz
var files embed.FS

// A Pull is a case and what MuJoCo made of it.
type Pull struct {
	cases.Case
	Want cases.Result

	neighbourShift float64 // mm, in pulls that are off line
}

// Pulls returns the slow pulls that the engines were tuned on. If the environment
// variable JENGA_REFERENCE is set, it names a file of the same kind to use instead.
func Pulls(t testing.TB) []Pull { return read(t, "pulls", os.Getenv("JENGA_REFERENCE")) }

// Flicks is like [Pulls], for fast pulls of loaded blocks. Its variable is JENGA_FLICKS.
func Flicks(t testing.TB) []Pull { return read(t, "flicks", os.Getenv("JENGA_FLICKS")) }

// CompareUnseen wants the same verdict on some share of the slow pulls, and of
// the flicks, that were first run when tuning was over. Do not tune on them.
func CompareUnseen(t testing.TB, build cases.Builder, least float64) {
	for _, name := range []string{"unseen-pulls", "unseen-flicks"} {
		a := Compare(t, read(t, name, ""), build)
		if t.Log(name, a); !(a.Verdict >= least) {
			t.Errorf("%s: want the same verdict on %.0f %%", name, 100*least)
		}
	}
}

// read returns the robust pulls of a file: those on which two settings of MuJoCo agree.
func read(t testing.TB, name, instead string) []Pull {
	t.Helper()
	text, err := referenceText(name, instead)
	if err != nil {
		t.Fatal(err)
	}
	var pulls []Pull
	results := json.NewDecoder(bytes.NewReader(text))
	for c, err := range cases.Read(bytes.NewReader(text)) {
		var line struct {
			cases.Result
			Robust         bool    `json:"robust"`
			NeighbourShift float64 `json:"neighbour_shift_mm"`
		}
		if err == nil {
			err = results.Decode(&line)
		}
		if err != nil {
			t.Fatal(err)
		}
		if line.Robust {
			pulls = append(pulls, Pull{c, line.Result, line.NeighbourShift})
		}
	}
	return pulls
}

func referenceText(name, instead string) ([]byte, error) {
	if instead != "" {
		return os.ReadFile(instead)
	}
	compressed, err := files.ReadFile("testdata/" + name + ".jsonl.gz")
	if err != nil {
		return nil, err
	}
	r, err := gzip.NewReader(bytes.NewReader(compressed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}

// Tall returns the pulls from 18-layer towers.
func Tall(t testing.TB) []Pull {
	t.Helper()
	return slices.DeleteFunc(Pulls(t), func(p Pull) bool { return p.Tower.Layers() != 18 })
}

// Agreement says how close an engine comes to the reference. Errors are medians
// over the pulls that stand in the reference.
type Agreement struct {
	Pulls      int
	Verdict    float64  // share of pulls with the same verdict
	Looseness  float64  // share with the block loose in both or loaded in both
	LoadError  float64  // as a share of the weight above
	ForceError float64  // of the early force, as a share of the reference's
	TwistError float64  // likewise, over the pulls that turn the top by 2° or more; a fall counts as the worst
	Wrong      []string // ids with another verdict
}

func (a Agreement) String() string {
	return fmt.Sprintf("%d pulls: verdict %.1f %%, loose or loaded %.1f %%, load error %.2f %%, early force error %.1f %%, twist error %.1f %%; other verdict on %s",
		a.Pulls, 100*a.Verdict, 100*a.Looseness, 100*a.LoadError, 100*a.ForceError, 100*a.TwistError, strings.Join(a.Wrong, " "))
}

// looseShare is the part of the weight above below which a block is loose.
const looseShare = 0.05

// Compare runs the pulls on an engine.
func Compare(t testing.TB, pulls []Pull, build cases.Builder) Agreement {
	t.Helper()
	a := Agreement{Pulls: len(pulls)}
	var loadErrors, forceErrors, twistErrors []float64
	var standing, looseAlike float64
	for _, p := range pulls {
		got, err := p.Run(build)
		if err != nil {
			t.Fatalf("pull %s: %v", p.ID, err)
		}
		if got.Collapsed != p.Want.Collapsed || got.StandsBefore != p.Want.StandsBefore {
			a.Wrong = append(a.Wrong, string(p.ID))
		}
		if !p.Want.StandsBefore {
			continue
		}
		standing++
		load, want := orInfinity(got.Load)/p.weightAbove(), *p.Want.Load/p.weightAbove()
		if got.StandsBefore && (load < looseShare) == (want < looseShare) {
			looseAlike++
		}
		if !p.Want.Collapsed {
			loadErrors = append(loadErrors, math.Abs(load-want))
			forceErrors = append(forceErrors, math.Abs(orInfinity(got.EarlyForce) / *p.Want.EarlyForce - 1))
			if got.Collapsed {
				got.TopYaw = nil
			}
			if math.Abs(*p.Want.TopYaw) >= 2 {
				twistErrors = append(twistErrors, math.Abs(orInfinity(got.TopYaw) / *p.Want.TopYaw - 1))
			}
		}
	}
	a.Verdict = 1 - float64(len(a.Wrong))/float64(len(pulls))
	a.Looseness = looseAlike / standing
	a.LoadError, a.ForceError, a.TwistError = median(loadErrors), median(forceErrors), median(twistErrors)
	return a
}

func (p Pull) weightAbove() (weight float64) {
	for _, piece := range p.Tower {
		if piece.Spot.Layer() > p.Pull.Spot.Layer() {
			weight += piece.Weight()
		}
	}
	return weight
}

// orInfinity makes a missing measurement count as the worst error.
func orInfinity(x *float64) float64 {
	if x == nil {
		return math.Inf(1)
	}
	return *x
}

func median(xs []float64) float64 {
	if len(xs) == 0 {
		return math.NaN()
	}
	slices.Sort(xs)
	return (xs[(len(xs)-1)/2] + xs[len(xs)/2]) / 2
}

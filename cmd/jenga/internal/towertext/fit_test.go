package towertext

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

// fullFrame has a label of the greatest width on every block.
func fullFrame(layers int) Frame {
	felt, values := map[sim.Spot]string{}, map[sim.Spot]string{}
	for spot := range sim.SpotAt(layers, 0) {
		felt[spot], values[spot] = "100", "-0.25"
	}
	return Frame{
		Title: "title", Footer: "footer", Chosen: &env.Move{Take: sim.SpotAt(layers/3, 0), Place: env.NoPlace}, Direction: -1,
		Position: &env.Position{Rules: env.Zero, Board: env.FullBoard(layers)},
		Panels:   []Panel{{"felt", felt, 4}, {Title: "value", Labels: values}},
	}
}

func TestATowerOfAnyHeightFitsATerminalAndShowsTheMove(t *testing.T) {
	const width, height = 79, 23 // what a Screen has of 80 × 24
	numbered := regexp.MustCompile(`(\d+)[ ←]+[▇▆▒]`)
	for _, layers := range []int{3, 18, 19, 20, 38, 39, 57, 58, 76, 77, 100, 101, 171, 172, 300} {
		plain, explained := fullFrame(layers), fullFrame(layers)
		explained.Panels, explained.Aside = nil, slices.Repeat([]string{strings.Repeat("a", AsideWidth)}, 14)
		for whole, f := range map[int]Frame{171: plain, 76: explained} {
			text := f.Fit(width, height, false)
			lines, shown := strings.Split(strings.TrimSuffix(text, "\n"), "\n"), map[string]bool{}
			for _, match := range numbered.FindAllStringSubmatch(text, -1) {
				shown[match[1]] = true
			}
			switch {
			case len(lines) > height || widest(lines) > width || strings.Contains(text, "…"):
				t.Errorf("%d layers do not fit:\n%s", layers, text)
			case !strings.Contains(text, "▒") || !strings.Contains(text, "←") || strings.Count(text, "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa") != len(f.Aside):
				t.Errorf("%d layers lack the move or the aside:\n%s", layers, text)
			case len(shown) != layers && (layers <= whole || !strings.Contains(text, fmt.Sprintf("%d of %d layers", len(shown), layers))):
				t.Errorf("%d of %d layers are shown:\n%s", len(shown), layers, text)
			case f.Aside == nil && (strings.Contains(text, "felt") != (layers <= 38) || strings.Contains(text, "value") != (layers <= 57)):
				t.Errorf("%d layers have the wrong panels:\n%s", layers, text)
			case layers <= 19 && text != f.Render(false), unpainted(f.Fit(width, height, true)) != text:
				t.Errorf("%d layers were changed needlessly, or by colour:\n%s", layers, text)
			}
		}
	}
}

func TestATinyTerminalCutsLinesAndWrapsNone(t *testing.T) {
	f := fullFrame(18)
	f.Aside = []string{"aside"}
	for width := range 12 {
		if lines := strings.Split(f.Fit(width, width, true), "\n"); widest(lines) > max(1, width) || len(lines)-1 > max(5, width) {
			t.Errorf("%d characters: %q", width, lines)
		}
	}
}

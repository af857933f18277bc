package towertext

import (
	"regexp"
	"testing"

	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

func TestFrameShowsBothViewsAndTheMove(t *testing.T) {
	f := Frame{
		Title: "title", Footer: "footer", Chosen: &env.Move{Take: 2, Place: 0},
		Position: &env.Position{Rules: env.Solo, Board: env.Board{0b110, env.Full}},
		Panels:   []Panel{{Title: "value", Labels: map[sim.Spot]string{1: "-4", 2: "12"}}},
	}
	const want = `title
layer  front            side                         value
    2  ░░░░░░░░░░░░░░   ░░░░
    1  ▆▆▆▆ ▆▆▆▆ ▆▆▆▆   ▆▆▆▆▆▆▆▆▆▆▆▆▆▆
    0  ▇▇▇▇▇▇▇▇▇▇▇▇▇▇        ▇▇▇▇ ▒▒▒▒            -4   ▸12
      ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀  slot 0     1     2
footer
`
	if got := f.Render(false); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	coloured := f.Render(true)
	if bare := regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(coloured, ""); bare != want || bare == coloured {
		t.Errorf("colour should add escapes and nothing else:\n%q", coloured)
	}
}

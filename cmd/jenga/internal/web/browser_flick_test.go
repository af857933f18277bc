package web_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestBrowserFlicksEachWayAndChallengesTheAgent(t *testing.T) {
	p := visit(t, serve(t))
	p.click("#play-flick")
	p.sees("#challenge", "Beat the agent")
	block := p.loose()
	near := evaluate[int](p, "tower.blocks.nearWay(%d)", block)
	from, to := p.endOf(block, 0), p.endOf(block, -0.03)
	p.drag(from, to)
	p.holds(`s.phase == "choosing"`)
	p.mouse("mouseReleased", to, false)
	p.until("s.score == 10")

	block = p.loose()
	wanted := []int{-near, evaluate[int](p, "tower.blocks.nearWay(%d)", block), 0}
	p.click("#flick-near")
	p.until("s.score == 20")
	wanted[2] = -evaluate[int](p, "tower.blocks.nearWay(%d)", p.loose())
	p.press("b")
	p.until("s.score == 30")
	p.click("#stop")
	p.sees("#banner", "30 points")
	p.press(kb.Escape)
	record, _ := p.save("#save")
	for i, move := range record.Moves {
		if move.Direction != wanted[i] || record.Game.PullSpeed != 1000 {
			t.Errorf("flick %d went in direction %d at %v mm/s", i, move.Direction, record.Game.PullSpeed)
		}
	}
	p.holds(`localStorage["jenga/1/best/flick/6"] == 30 && !localStorage["jenga/1/best/zero/6"]`)
	p.press(kb.Escape)

	p.click("#challenge")
	p.sees("#to-beat", "30")
	p.until("s.game == 2 && s.seats[0].agent && s.playback")
}

package web_test

import (
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web"
)

func TestBrowserFlicksEachWayAndChallengesTheAgent(t *testing.T) {
	t.Parallel()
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
	record, _ := p.save("#save-current")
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

func TestBrowserFlicksAgainstTheAgentAndAtOneScreen(t *testing.T) {
	t.Parallel()
	p := visit(t, serve(t))
	p.click("[name=flickForTwo]")
	p.sees("#levels", "Champion")
	p.click("#levels button:nth-child(3)")
	p.click("#coach")
	p.until(`/^Coach: flick the marked block .*\n.*chance of collapse\n\d+%% chance to win$/.test(text("#advice"))`)
	p.loose()
	p.sees("#tag", "If flicked")
	p.click("#flick-away")
	p.placeOnTop()
	p.until("s.moves == 2 && s.can.touch || s.seats[0].wins == 1")
	p.fromPauseMenu("#to-menu")

	p.click("#play-local")
	p.sees("#prompt", "Player 1's turn")
	p.loose()
	p.press("f")
	p.placeOnTop()
	p.until("s.actor == 1")
	p.loose()
	p.press("b")
	p.until("s.places")
}

func TestBrowserSkipsTheAgentsGameAndKeepsItsScoreToBeat(t *testing.T) {
	t.Parallel()
	const notice = 4 * time.Second
	p := visit(t, serve(t, layers(4), func(o *web.Options) { o.Timing.Think, o.Timing.Restart = 15, notice.Seconds() }))
	p.click("#play-flick")
	p.click("#challenge")
	p.middleOf("#skip")
	p.click("#hold") // so that nothing but skipping ends the game
	p.do(chromedp.Focus("#speed"))
	p.press("4")
	p.until("s.playback.speed == 4 && s.playback.held")
	tower := evaluate[string](p, "JSON.stringify(s.blocks.map((block) => block.size))")
	p.watchFor(`text("#banner").includes("to beat")`)
	p.click("#skip")
	p.until("window.watched && !s.playback")
	if took := time.Since(p.pressedAt); took < notice {
		t.Errorf("the score to beat was gone after %v", took)
	}
	toBeat := evaluate[string](p, `text("#to-beat")`)

	p.fromPauseMenu("#restart")
	p.until("s.game == 4 && s.can.touch")
	p.holds(`text("#to-beat") == %q && s.duel.agentScore > 0 && JSON.stringify(s.blocks.map((block) => block.size)) == %q`, toBeat, tower)
	for block := 0; evaluate[bool](p, "!s.ending"); block++ {
		p.take(block)
		p.until("s.can.touch || s.ending")
	}
	p.sees("#banner", "The agent wins")
	p.sees("#banner", "You brought the tower down.")
}

func TestBrowserLeavesTheTowerInViewAndUnflickedOnASmallPhone(t *testing.T) {
	t.Parallel()
	p := visitByPhone(t, serve(t, layers(18)), 320, 568)
	p.sees("#levels", "Champion")
	p.holds(menuFits)
	p.tap(p.middleOf("#play-flick"))
	const footIsClear = `[0, 1, 2].every((block) => [...$("#footer").children].every((part) =>
		!part.checkVisibility() || part.getBoundingClientRect().top > tower.stage.project(tower.blocks.nearEnd(block).setZ(0)).y))`
	p.steady()
	p.holds(footIsClear)
	p.tap(p.middleOf("#coach"))
	p.sees("#advice", "Coach")
	p.steady()
	p.holds(footIsClear)

	p.tap(p.endOf(46, 0)) // near the top
	p.sees("#tag", "chance of collapse")
	p.holds(`$("#tag").getBoundingClientRect().top >= $("#value-key").getBoundingClientRect().bottom`)

	const chosen = 22
	p.tap(p.endOf(chosen, 0))
	p.until("s.blocks[%d].feel", chosen)
	p.holds(`$("#tag").getBoundingClientRect().right < tower.locate(tower.aim).x`)
	p.watchFor(`s.phase != "choosing"`)
	for _, swipe := range []struct {
		block int
		down  float64
	}{{30, 50}, {33, -50}} {
		from, height := p.endOf(swipe.block, 0), evaluate[float64](p, "%s.z", camera)
		p.swipe(from, point{from.X, from.Y + swipe.down})
		p.touch("touchEnd")
		p.until("(%s.z - %v) * %v > 1 || window.watched", camera, height, swipe.down)
	}
	x := evaluate[float64](p, "%s.x", camera)
	p.swipe(point{20, 250}, point{50, 250})
	p.touch("touchEnd")
	p.until("%s.x < %v - 0.02", camera, x)
	p.holds("!window.watched && tower.aim.block == %d", chosen)
	p.tap(p.middleOf("#flick-away"))
	p.until(`s.blocks[%d].state == "out" || s.ending`, chosen)
}

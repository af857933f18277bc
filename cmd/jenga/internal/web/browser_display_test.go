package web_test

// The page's words and colours agree with the game.

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/game"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/webtest"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/physics"
)

func TestBrowserCoachHasNoGreenWhenEveryMoveLoses(t *testing.T) {
	t.Parallel()
	p := visit(t, serve(t, layers(3), fastPull))
	p.click("#play-zero")
	p.click("#coach")
	p.sees("#advice", "points to come")
	p.middleOf("#pin")
	// Both sides go, or the centre, and what is left cannot be spared.
	for evaluate[bool](p, "s.advice.block >= 0") {
		p.take(evaluate[int](p, "s.advice.block"))
		p.until("s.can.touch")
	}
	p.sees("#advice", "Coach: stop")
	p.holds(`s.score > 0 && $("#pin").hidden && text("#worst-value") == "−" + s.score`)
	p.holds(`s.blocks.every(({state, estimate}, i) => state != "free" || !estimate.good && tower.blocks.tint.getX(i) > 1.5 * tower.blocks.tint.getY(i))`)
}

func TestBrowserSaysNothingOfAServerThatItCannotReach(t *testing.T) {
	t.Parallel()
	proxy, p := newProxy(t, serve(t, layers(3), fastPull)), newTab(t)
	p.do(chromedp.Navigate(proxy.url))
	p.click("#play-zero")
	drop := func() {
		proxy.cut()
		p.sees("#offline", "connection was lost")
	}
	p.take(1)
	p.until("s.recorded.current == 1")
	drop()
	p.press(kb.Escape)
	p.sees("#pause", "may not be paused")
	p.holds(`text("#pause-title") != "Paused" && !text("#save-current")`)
	proxy.restore()
	p.until(`s.paused && text("#pause-title") == "Paused" && text("#save-current")`)

	drop()
	p.click("#pause-quit")
	p.sees("#notice", "may still be running")
}

func TestBrowserWordsAReplay(t *testing.T) {
	t.Parallel()
	p := visit(t, serve(t))
	record := webtest.Record(t, env.Solo, physics.Ideal, 4, 1)
	record.Players, record.Moves[0].Value, record.Moves[0].CollapseChance = []string{"You"}, new(float32(1.02)), new(float32(0.123))
	p.middleOf("#replay")
	p.watchFor(`text("#advice") == "This move:\n12% chance of collapse\n1 turn to come"`)
	p.replay(game.Record{Record: record})
	p.until("window.watched")
	p.fromPauseMenu("#to-menu")

	record = webtest.Record(t, env.Classic, physics.Ideal, 4, 1)
	record.Players = []string{"You", "Bo"}
	p.replay(game.Record{Record: record, CutShort: game.Timeout})
	p.middleOf("#seek")
	p.holds(`!text("#advice")`)
	p.do(chromedp.Focus("#seek"))
	p.press(kb.End)
	p.sees("#banner", "You win!")
	p.sees("#banner", "Bo ran out of time")
}

func TestBrowserCoachGivesTheRiskOfTheMoveThatIsMeant(t *testing.T) {
	t.Parallel()
	p := visit(t, serve(t, fastPull))
	p.click("#play-zero")
	p.click("#coach")
	p.sees("#advice", "Coach: take the marked block")
	const risk = `((p) => (p < 0.01 ? "under 1" : p > 0.99 ? "over 99" : Math.round(100 * p)) + "%% chance of collapse")`
	p.holds(`s.advice.collapseChance >= 0 && text("#advice").includes(` + risk + `(s.advice.collapseChance))`)
	other := evaluate[int](p, "s.advice.block == 4 ? 7 : 4")
	from, to := p.endOf(other, 0), p.endOf(other, 0.004)
	p.mouse("mouseMoved", from, false)
	p.until(`text("#tag").includes(`+risk+`(s.blocks[%d].collapseChance))`, other)

	p.drag(from, to)
	p.sees("#advice", "Coach, on this move:")
	p.holds(`$("#pin").hidden && s.advice.block == %d && s.advice.collapseChance == s.blocks[%[1]d].collapseChance`, other)
	p.mouse("mouseMoved", from, true)
	p.mouse("mouseReleased", from, false)

	p.fromPauseMenu("#restart")
	p.until("s.game == 2")
	p.click("#coach")
	p.score()
	p.click("#stop")
	p.sees("#banner", "10 points")
	p.holds(`text("#best").includes("no new best") && !text("#banner").includes("best") && !localStorage["jenga/1/best/zero/6"]`)
	p.click("#again")
	p.sees("#best", "Best 0")
}

func TestBrowserStepsAWatchedPlayerFromRestToRest(t *testing.T) {
	t.Parallel()
	p := visit(t, serve(t, func(o *web.Options) { o.Timing.Think = 4 }))
	p.watchFor(`/^Next: flick the marked block (away|towards you)\n.*chance of collapse\n.* to come$/.test(text("#advice"))`)
	p.watch("flick")
	p.click("#hold")
	p.until("s.playback.held")
	moves := evaluate[int](p, "s.moves")
	p.click("#step")
	p.until(`window.watched && s.moves == %d && s.blocks.every(({state, size}, i) => state != "out" || tower.blocks.centre(i).z < size[2])`, moves+1)
	p.mouse("mouseMoved", p.endOf(evaluate[int](p, "s.advice.block"), 0), false)
	p.sees("#tag", "chance of collapse")
	p.fromPauseMenu("#to-menu")

	p.watch("loosest")
	p.until(`s?.seats[0].name == "loosest" && text("#advice") == "Next: take the marked block"`)
	p.holds("s.blocks.every((block) => block.collapseChance === undefined)")
}

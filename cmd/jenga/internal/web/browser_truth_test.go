package web_test

// What the page says is so.

import (
	"encoding/json"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/game"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/webtest"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/physics"
)

func TestBrowserCoachHasNoGreenWhenEveryMoveLoses(t *testing.T) {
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
	proxy, p := newProxy(t, serve(t, layers(3))), newTab(t)
	p.do(chromedp.Navigate(proxy.url))
	p.click("#play-zero")
	drop := func() {
		proxy.down.Store(true)
		proxy.cut()
		p.sees("#offline", "connection was lost")
	}
	p.until("s")
	drop()
	p.press(kb.Escape)
	p.sees("#pause", "may not be paused")
	p.holds(`text("#pause-title") != "Paused"`)
	proxy.down.Store(false)
	p.until(`s.paused && text("#pause-title") == "Paused"`)

	drop()
	p.click("#pause-quit")
	p.sees("#notice", "may still be running")
}

func TestBrowserReplaysAWinOnTime(t *testing.T) {
	record := webtest.Record(t, env.Classic, physics.Ideal, 4, 1)
	record.Players = []string{"You", "Bo"}
	file, err := json.Marshal(game.Record{Record: record, CutShort: game.Timeout})
	must(t, err)
	p := visit(t, serve(t))
	p.replayEnd(file)
	p.sees("#banner", "You win!")
	p.sees("#banner", "Bo ran out of time")
}

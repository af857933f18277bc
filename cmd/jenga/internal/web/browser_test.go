package web_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/webtest"
)

const camera = "tower.stage.orbit.camera.position"

// markup would run, or at least vanish, if a name were ever taken for HTML.
const markup = "<img src=x onerror=a()>"

func TestBrowserScoresStopsTopplesAndReplays(t *testing.T) {
	p := visit(t, serve(t, func(o *web.Options) { o.Timing.Restart = 2 }))
	p.click("#play-zero")
	p.clickAt(p.endOf(16, 0))
	p.sees("#tag", "Locked")
	p.pullOut(p.loose())
	p.sees("#score", "10")

	p.do(chromedp.Reload())
	p.sees("#score", "10")
	p.click("#stop")
	p.sees("#banner", "A new best!")

	p.click("#again")
	p.until("s.game == 2")
	p.sees("#best", "Best 10")
	p.watchFor(`text("#banner").includes("GAME OVER") && text("#score") == "0" && !s.can.touch`)
	for block := 3; evaluate[bool](p, "s.game == 2 && !s.ending"); block++ {
		p.pullOut(block)
		p.until("s.can.touch || s.ending")
	}
	p.until("window.watched && s.game == 3 && s.can.touch")

	p.press(kb.Escape)
	record, saved := p.save("#save")
	if !record.Collapsed {
		t.Error("the saved game has no fall")
	}
	p.click("#to-menu")
	p.sees("#best-zero", "Best 10")
	p.do(chromedp.SetUploadFiles("#record-file", []string{saved}))
	p.sees("#playback", "Step")
	p.do(chromedp.Focus("#speed"))
	p.press("4")
	p.sees("#banner", "GAME OVER")
}

func TestBrowserPausesAndPlaysByKeysAlone(t *testing.T) {
	s := serve(t)
	p := visit(t, s)
	p.middleOf("#play-solo")
	p.press("\t\t" + kb.Enter)
	p.steady()
	for p.press(kb.ArrowUp + " "); ; p.press(kb.ArrowDown + " ") {
		if p.until("s.blocks[tower.aim.block]?.feel"); evaluate[bool](p, "s.blocks[tower.aim.block].feel.loose") {
			break
		}
		if evaluate[bool](p, "s.blocks[tower.aim.block].layer == 0") {
			t.Fatal("no block is loose")
		}
	}

	p.press(kb.Enter + kb.Escape)
	p.until(`s.paused && s.active >= 0 && $("#pause").open`)
	p.click("#pause [data-opens=settings]")
	p.sees("#settings", "Sound")
	where := "JSON.stringify(tower.blocks.centre(s.active))"
	frozen := evaluate[string](p, "%s", where)
	p.do(chromedp.Reload()) // which takes longer than a frame
	p.steady()
	if p.sees("#pause", "Paused"); evaluate[string](p, "%s", where) != frozen {
		t.Error("the block moved during the pause")
	}
	p.press(kb.Escape)
	p.sees("#prompt", "Choose its place")
	p.press(kb.ArrowLeft + kb.Enter)
	p.sees("#score", "1")

	p.press("x" + kb.ArrowDown)
	p.watchFor(`s.xray && s.phase == "holding" && parseFloat(text("#force")) > 0`)
	p.key("keyDown", "b")
	p.until("window.watched")
	p.key("keyUp", "b")

	p.press(kb.Escape)
	p.click("#pause-quit")
	p.sees("#notice", "The server has stopped")
	must(t, <-s.stopped)
}

func TestBrowserLooksRoundAndTakesATurnAgainstTheAgent(t *testing.T) {
	p := visit(t, serve(t))
	p.click("#strengths button:nth-child(2)")
	end := p.endOf(7, 0)
	p.mouse("mouseMoved", point{5, 300}, false)
	var plain uint32
	p.await("wood on the screen", func() bool { plain = p.brightness(end); return plain > 180 })
	p.mouse("mouseMoved", end, false)
	p.await("the block to light up", func() bool { return p.brightness(end) > plain+30 })

	distance := evaluate[float64](p, "%s.length()", camera)
	p.do(chromedp.MouseEvent("mouseWheel", 320, 300, func(e *input.DispatchMouseEventParams) {
		e.DeltaX, e.DeltaY = 1, 100 // the protocol needs both, and a zero is left out
	}))
	p.until("%s.length() > 1.02 * %v", camera, distance)
	x := evaluate[float64](p, "%s.x", camera)
	p.drag(point{60, 200}, point{30, 200})
	p.mouse("mouseReleased", point{30, 200}, false)
	p.until("%s.x > %v + 0.02", camera, x)

	p.click("#coach")
	p.sees("#advice", "Coach: take the marked block")
	p.middleOf("#value-key")
	block := p.loose()
	p.click("#assist")
	p.clickAt(p.endOf(block, 0))
	p.until("s.places")
	p.watchFor(`s.actor == 1 && s.phase == "pulling" && text("#prompt") == "Steady is playing…" && !s.can.touch`)
	p.placeOnTop()
	// Whichever block the agent takes, the turn comes back or the agent has lost.
	p.until("window.watched && (s.moves == 2 && s.can.touch && s.actor == 0 || s.seats[0].wins == 1)")
}

func TestBrowserTabsShareARoom(t *testing.T) {
	s := serve(t)
	host := visit(t, s)
	host.click("nav [data-opens=settings]")
	host.click("#settings [name=name]")
	host.press(markup + kb.Escape)
	host.click("#play-link")
	host.sees("#link-note", "this computer only")

	proxy := newProxy(t, s)
	guest := newTab(t)
	guest.do(chromedp.Navigate(strings.Replace(evaluate[string](host, `$("#link").value`), s.url, proxy.url, 1)))
	guest.sees("#seats", markup)
	guest.watchFor(`text("#toast").includes("not your turn")`)
	guest.clickAt(guest.endOf(4, 0))
	guest.until("window.watched")

	host.pullOut(host.loose())
	host.placeOnTop()
	guest.until("s.height == 7 && s.can.touch")

	guest.watchFor(`text("#offline")`)
	proxy.cut()
	guest.until(`window.watched && !text("#offline")`)
	guest.loose()
	host.sees("#prompt", "Player 2 is playing")

	host.press(kb.Escape)
	guest.sees("#prompt", "has paused")
	host.click("#to-menu")
	guest.sees("#notice", markup+" has left")
}

func TestBrowserPlaysByTouchOnAPhone(t *testing.T) {
	s := serve(t)
	p := newTab(t)
	p.do(chromedp.EmulateViewport(360, 640, chromedp.EmulateScale(0.5), chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Navigate(s.url))
	tap := func(at point) { p.touch("touchStart", at); p.touch("touchEnd") }
	swipe := func(from, to point) {
		p.touch("touchStart", from)
		p.touch("touchMove", from.towards(to, 0.6))
		p.touch("touchMove", to)
	}
	tap(p.middleOf("#play-local"))
	block := p.looseBy(tap)
	swipe(p.endOf(block, 0), p.endOf(block, 0.02))
	p.until("tower.blocks.centre(%d).dot(tower.blocks.along(%[1]d)) ** 2 > 0.01 ** 2", block)
	p.touch("touchEnd")
	p.sees("#prompt", "must come out")
	tap(p.middleOf("#push-back"))
	p.sees("#prompt", "Player 1's turn. Tap a block")

	x, distance := evaluate[float64](p, "%s.x", camera), evaluate[float64](p, "%s.length()", camera)
	swipe(point{20, 150}, point{120, 150})
	p.touch("touchEnd")
	p.until("%s.x < %v - 0.1", camera, x)
	p.touch("touchStart", point{20, 200}, point{20, 260})
	p.touch("touchMove", point{20, 170}, point{20, 290})
	p.touch("touchEnd")
	p.until("%s.length() < 0.7 * %v", camera, distance)
}

func TestBrowserAimsByACrosshair(t *testing.T) {
	p := visit(t, serve(t))
	p.click("nav [data-opens=settings]")
	p.click("[name=crosshair]")
	p.press(kb.Escape)
	p.click("#play-zero")
	p.sees("#prompt", "crosshair")
	p.steady()
	corner := point{100, 300}
	p.clickAt(corner)
	p.until(`document.pointerLockElement && $("#crosshair").checkVisibility() && tower.aim.block >= 0`)
	p.clickAt(corner)
	p.until("s.blocks.some((block) => block.feel)")
	p.press(kb.Escape)
	p.until("s.paused && !document.pointerLockElement")
}

func TestBrowserFollowsTrainingAndPlaysTheBestModel(t *testing.T) {
	s := serve(t)
	log := webtest.Run(t, filepath.Join(s.LogsDir, "a&lt;b"))
	log(100, 50)
	webtest.Run(t, filepath.Join(s.LogsDir, "other"))(300, 70)
	p := visit(t, s)
	p.click("#open-training")
	p.sees("#charts", "a&lt;b")
	p.sees("#charts", "other")
	log(400, 123)
	p.sees("#runs", "400 games · best 123")
	p.sees("#charts", "123 at 400")
	p.sees("#charts", "70 at 300")

	p.click("#runs button[value='logs/other']")
	p.sees("#advice", "logs/other: ")
	p.click("#hold")
	p.until("s.playback.held")
	const place = "[s.game, s.moves, !s.ending].join()"
	held := evaluate[string](p, place)
	p.click("#step")
	p.until("%s != %q", place, held)
	p.click("#to-training")
	p.sees("#runs", "other")
}

func TestBrowserWithoutWebGLIsToldWhatToDo(t *testing.T) {
	s, p := serve(t), newTab(t)
	const noWebGL = `HTMLCanvasElement.prototype.getContext = new Proxy(HTMLCanvasElement.prototype.getContext,
		{apply: (get, canvas, args) => args[0] == "2d" ? get.apply(canvas, args) : null})`
	_, err := chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: noWebGL})
	must(t, err)
	p.do(chromedp.Navigate(s.url))
	p.sees("#notice", "hardware acceleration")
	p.click("#notice-training")
	p.sees("#training", "No runs yet")
}

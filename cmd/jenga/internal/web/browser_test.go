package web_test

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web"
)

const camera = "tower.stage.orbit.camera.position"

func TestBrowserScoresStopsTopplesAndReplays(t *testing.T) {
	t.Parallel()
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
	record, saved := p.save("#save-earlier")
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
	t.Parallel()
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
	t.Parallel()
	s, p := serve(t), newDrawingTab(t)
	p.do(chromedp.Navigate(s.url))
	p.click("#levels button:nth-child(2)")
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

	p.click("#xray")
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

func TestBrowserPlaysByTouchOnAPhone(t *testing.T) {
	t.Parallel()
	p := visitByPhone(t, serve(t), 360, 640)
	p.tap(p.middleOf("#play-local"))
	block := p.looseBy(p.tap)
	p.swipe(p.endOf(block, 0), p.endOf(block, 0.02))
	p.until("tower.blocks.centre(%d).dot(tower.blocks.along(%[1]d)) ** 2 > 0.01 ** 2", block)
	p.touch("touchEnd")
	p.sees("#prompt", "must come out")
	p.tap(p.middleOf("#push-back"))
	p.sees("#prompt", "Player 1's turn. Tap a block")

	x, distance := evaluate[float64](p, "%s.x", camera), evaluate[float64](p, "%s.length()", camera)
	p.swipe(point{20, 150}, point{120, 150})
	p.touch("touchEnd")
	p.until("%s.x < %v - 0.1", camera, x)
	p.touch("touchStart", point{20, 200}, point{20, 260})
	p.touch("touchMove", point{20, 170}, point{20, 290})
	p.touch("touchEnd")
	p.until("%s.length() < 0.7 * %v", camera, distance)
}

// This test runs alone, as a pointer lock needs the real focus.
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

func TestBrowserWithoutWebGLIsToldWhatToDo(t *testing.T) {
	t.Parallel()
	s, p := serve(t), newTab(t)
	const noWebGL = `HTMLCanvasElement.prototype.getContext = new Proxy(HTMLCanvasElement.prototype.getContext,
		{apply: (get, canvas, args) => args[0] == "2d" ? get.apply(canvas, args) : null})`
	p.beforeEachPage(noWebGL)
	p.do(chromedp.Navigate(s.url))
	p.sees("#notice", "hardware acceleration")
	p.click("#notice-training")
	p.sees("#training", "No runs yet")
}

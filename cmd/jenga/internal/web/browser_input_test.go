package web_test

// Fingers, keys and double clicks make only the moves that the player means.

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const menuFits = `$("#quit").getBoundingClientRect().bottom <= innerHeight`

func TestBrowserPlacesWhereAFingerPoints(t *testing.T) {
	t.Parallel()
	p := visitByPhone(t, serve(t, fastPull), 390, 720)
	p.sees("#levels", "Champion")
	p.holds(menuFits)
	p.click("#play-solo")
	block := p.loose()
	p.take(block)
	p.middleOf("#places")
	p.steady()
	const middle = "tower.locate({block: -1, slot})"
	p.holds("[0, 1, 2].every((slot) => [-20, 0, 20].every((dy) => tower.pick(%s.add({x: 0, y: dy})).slot == slot))", middle)
	p.holds(`[0, 1, 2].map((slot) => [%s.x, $("#places").children[slot]]).sort((a, b) => a[0] - b[0])
		.every(([, button], i, all) => button.innerText == ["Left", "Centre", "Right"][i] && button.offsetLeft >= all[0][1].offsetLeft)`, middle)
	far := evaluate[int](p, "[0, 2].sort((a, b) => [a, b].map((slot) => %s.y).reduce((y, z) => y - z))[0]", middle)
	p.tap(evaluate[point](p, "tower.locate({block: -1, slot: %d})", far))
	p.until("s.score == 1")
	p.holds("s.blocks[%d].slot == %d", block, far)

	p.press(kb.Escape)
	p.click("#to-menu")
	p.do(chromedp.EmulateViewport(800, 560, chromedp.EmulateScale(0.2)))
	p.sees("#best-solo", "Best 1")
	p.holds(menuFits)
}

func TestBrowserTakesNoSecondPressForAMove(t *testing.T) {
	t.Parallel()
	p := visit(t, serve(t, fastPull))
	p.click("#play-zero")
	p.take(p.loose())
	p.click("#assist")
	p.until("s.can.stop")

	p.press(kb.Escape)
	p.sees("#pause", "Paused")
	p.repeat("Escape", 27)
	p.holds(`$("#pause").open`)
	p.click("#resume")
	p.until("s.can.touch")
	p.holds(`tower.pick(tower.locate({block: 0, slot: -1}).set(%v, %v)).block >= 0`, p.pressed.X, p.pressed.Y)
	p.repeat("Escape", 27)
	p.holds(`!$("#pause").open`)
	p.watchFor(`text("#toast") || s.active >= 0`)
	p.clickAgain()

	p.click("#stop")
	p.sees("#banner", "10 points")
	p.holds(`!window.watched && document.elementFromPoint(%v, %v).matches("#again, #challenge")`, p.pressed.X, p.pressed.Y)
	p.clickAgain()
	p.press("x") // the server answers this after whatever came before it
	p.until("s.xray")
	p.holds("s.game == 1 && s.score == 10")
}

func TestBrowserKeepsTheKeysAimInViewAndPlacesByEnter(t *testing.T) {
	t.Parallel()
	p := visit(t, serve(t, fastPull))
	p.click("#play-solo")
	block := p.loose()
	p.key("keyDown", "e")
	p.until("tower.stage.orbit.wanted.zoom < 0.5")
	p.key("keyUp", "e")
	p.press(kb.ArrowDown + kb.ArrowDown + kb.ArrowDown)
	p.steady()
	p.holds("s.blocks[tower.aim.block].layer == 0 && Math.abs(tower.locate(tower.aim).y / innerHeight - 0.5) < 0.35")
	p.press("0")
	p.take(block)
	p.sees("#prompt", "Choose its place")
	p.press("0" + kb.Enter)
	p.until("s.blocks[%d].layer == 6", block)
	p.click("#stop")
	p.sees("#banner", "1 turn")
}

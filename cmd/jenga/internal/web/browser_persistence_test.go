package web_test

// No game, score, seat or setting is lost.

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web"
)

func TestBrowserSavesALostGameAfterTheNextHasBegun(t *testing.T) {
	t.Parallel()
	p := visit(t, serve(t, fastPull, func(o *web.Options) { o.Timing.Restart, o.Timing.Watch = 0.1, 0.1 }))
	p.click("#levels button:nth-child(3)")
	block := p.loose()
	p.take(block)
	p.click("#places .strong")
	p.until("s.moves == 2")
	p.take(block - block%3 + (block%3+1)%2) // which its layer cannot spare now
	p.until("s.game == 2 && s.moves == 1")
	p.press(kb.Escape)
	if lost, _ := p.save("#save-earlier"); !lost.Collapsed || lost.Players[0] != "You" {
		t.Errorf("the earlier game was begun by %s, collapsed %v", lost.Players[0], lost.Collapsed)
	}
	if next, _ := p.save("#save-current"); next.Collapsed || next.Players[0] != "Champion" {
		t.Errorf("the game so far was begun by %s, collapsed %v", next.Players[0], next.Collapsed)
	}
}

func TestBrowserOffersToSaveOnlyWhatItCan(t *testing.T) {
	t.Parallel()
	s := serve(t, layers(4), fastPull)
	p := visit(t, s)
	p.click("#play-zero")
	p.score()
	p.click("#stop")
	p.click("#again")
	p.until("s.game == 2 && s.can.stop")
	held := evaluate[ticket](p, `JSON.parse(localStorage["jenga/1/tickets"])[0]`)
	s.expect(200, `"stopped"`, "POST", "/api/rooms/"+held.Room+"/stop", `{"token":"`+held.Token+`"}`) // as no button ends a game without moves
	p.until("s.ending")
	p.press(kb.Escape)
	p.sees("#save-earlier", "Save earlier game (1 move)")
	p.holds(`!text("#save-current")`)

	s.stop()
	p.until(`text("#notice").includes("server has stopped") || text("#offline")`)
	p.holds(`!document.body.innerText.includes("Save")`)
}

func TestBrowserAsksBeforePointsAreThrownAway(t *testing.T) {
	t.Parallel()
	p := visit(t, serve(t, fastPull))
	p.click("#play-zero")
	p.score()
	block := p.loose()
	from, to := p.endOf(block, 0), p.endOf(block, 0.01)
	p.drag(from, to)
	p.until("tower.blocks.centre(%d).dot(tower.blocks.along(%[1]d)) ** 2 > 0.006 ** 2", block)
	p.press(kb.Escape)
	p.mouse("mouseReleased", to, false)
	p.until(`s.paused && s.phase == "moved"`)
	for _, button := range []string{"#restart", "#pause-quit", "#to-menu"} {
		p.click(button)
		p.sees("#question", "Throw away 10 points?")
		p.holds(`!text("#question-keep") && text("#question").includes("finish your move")`)
		p.press(kb.Enter) // which goes back
		p.until(`!$("#question").open && s.paused`)
		p.press("0")
	}
	p.click("#resume")
	p.click("#push-back")
	p.until("s.can.stop")
	p.fromPauseMenu("#to-menu")
	p.click("#question-keep")
	p.sees("#best-zero", "Best 10")
	p.holds(`!text("#go-on")`)
}

func TestBrowserKeepsAGameThroughBackAndAReload(t *testing.T) {
	t.Parallel()
	s := serve(t, layers(4), fastPull)
	p := visit(t, s)
	p.click("#play-zero")
	p.score()
	p.back()
	p.middleOf("#go-on")
	p.do(chromedp.Reload())
	p.sees("#levels", "Champion")
	p.click("#play-solo")
	p.sees("#question", "Throw away 10 points?")
	p.click("#question-cancel")
	p.click("#go-on")
	p.sees("#score", "10")

	evaluate[string](p, `location.hash = "room=%s"`, s.post("/api/rooms", `{"mode":"link"}`).Room) // a friend's link
	p.click("#question-keep")
	p.until(`s?.shared && localStorage["jenga/1/best/zero/4"] == 10`)
}

func TestBrowsersBackFillsNoServer(t *testing.T) {
	t.Parallel()
	p := visit(t, serve(t, layers(3), func(o *web.Options) { o.Limits.Rooms = 2 }))
	for _, button := range []string{"#play-link", "#watch", "#play-link", "#play-zero"} {
		p.click(button)
		p.middleOf("#open-pause")
		p.back()
		p.sees("#go-on", "Back to your game")
	}
	p.click("#go-on")
	p.sees("#score", "0")
}

func TestBrowserTabsShareStoredSettings(t *testing.T) {
	t.Parallel()
	s := serve(t)
	first := visit(t, s)
	evaluate[bool](first, `!!Object.assign(localStorage, {"jenga/1/best/zero/9": 70,
		"jenga/1/settings": '{"name":"Ann","secondName":"","layers":9,"sensitivity":1,"assist":false,"crosshair":false,"sound":false}'})`)
	second := visit(t, s)
	second.sees("#best-zero", "Best 70")
	second.click("#play-zero")
	second.until("s?.layers == 9")

	first.click("nav [data-opens=settings]")
	first.middleOf("[name=layers]")
	first.do(chromedp.Focus("[name=layers]"))
	first.press("6")
	second.until(`$("[name=layers]").value == 6`)
	second.click("#assist")
	first.until(`$("[name=assist]").checked && $("[name=layers]").value == 6 && $("#settings [name=name]").value == "Ann"`)
	second.press(kb.Escape)
	second.click("#restart")
	second.until("s.game == 2 && s.layers == 6")
}

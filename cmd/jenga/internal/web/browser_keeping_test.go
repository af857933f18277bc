package web_test

// No game, score, seat or setting is lost.

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/webtest"
	"github.com/jenga-alpha/jenga/internal/runfolder"
)

func TestBrowserSavesALostGameAfterTheNextHasBegun(t *testing.T) {
	p := visit(t, serve(t, fastPull, func(o *web.Options) { o.Timing.Restart, o.Timing.Watch = 0.1, 0.1 }))
	p.click("#strengths button:nth-child(3)")
	block := p.loose()
	p.take(block)
	p.click("#places .strong")
	p.until("s.moves == 2")
	p.take(block - block%3 + (block%3+1)%2) // which its layer cannot spare now
	p.until("s.game == 2 && s.moves == 1")
	p.press(kb.Escape)
	if lost, _ := p.save("#save"); !lost.Collapsed || lost.Players[0] != "You" {
		t.Errorf("the finished game was begun by %s, collapsed %v", lost.Players[0], lost.Collapsed)
	}
	if next, _ := p.save("#save-so-far"); next.Collapsed || next.Players[0] != "Champion" {
		t.Errorf("the game so far was begun by %s, collapsed %v", next.Players[0], next.Collapsed)
	}
}

func TestBrowserAsksBeforePointsAreThrownAway(t *testing.T) {
	p := visit(t, serve(t, fastPull))
	p.click("#play-zero")
	p.take(p.loose())
	p.until("s.can.stop")
	p.press(kb.Escape)
	for _, button := range []string{"#restart", "#pause-quit", "#to-menu"} {
		p.click(button)
		p.sees("#question", "Throw away 10 points?")
		p.press(kb.Enter) // which goes back
		p.until(`!$("#question").open`)
		p.press("0")
	}
	evaluate[bool](p, "!history.back()")
	p.click("#play-solo")
	p.click("#question-cancel")
	p.click("#go-on")
	p.click("#to-menu")
	p.click("#question-keep")
	p.sees("#banner", "A new best!")
	p.holds(`s.game == 1 && localStorage["jenga/1/best/zero/6"] == 10`)
}

func TestBrowsersBackFillsNoServer(t *testing.T) {
	p := visit(t, serve(t, layers(3), func(o *web.Options) { o.Limits.Rooms = 2 }))
	for _, button := range []string{"#play-link", "#watch", "#play-link", "#play-zero"} {
		p.click(button)
		p.middleOf("#open-pause")
		evaluate[bool](p, "!history.back()")
	}
	p.click("#go-on")
	p.sees("#score", "0")
}

func TestBrowserGuestComesBackNamedAndKeepsTheGame(t *testing.T) {
	s := serve(t, layers(4), fastPull)
	opened := s.post("/api/rooms", `{"mode":"link","names":["Ann",""]}`)
	host := s.connect(opened)
	guest := newTab(t)
	guest.do(chromedp.Navigate(s.url + "/#room=" + opened.Room))
	guest.click("#own-name")
	guest.press("Bo" + kb.Enter)
	must(t, host.until(func() bool { return len(host.state.Seats) > 0 && host.state.Seats[1].Name == "Bo" }))
	guest.closeTab()
	must(t, host.until(func() bool { return host.state.Shared.Away }))

	guest = newTab(t)
	guest.do(chromedp.Navigate(s.url + "/#room=" + opened.Room))
	guest.sees("#seats", "Bo (you)")
	host.move()
	must(t, host.conn.CloseNow())
	guest.sees("#prompt", "Ann has gone")
	s.expect(200, "{}", "POST", "/api/rooms/"+opened.Room+"/leave", fmt.Sprintf(`{"token":%q}`, opened.Token))
	guest.sees("#notice", "Ann has left")
	if record, _ := guest.save("#save"); len(record.Moves) != 1 || record.Players[1] != "Bo" {
		t.Errorf("%d moves by %v were saved", len(record.Moves), record.Players)
	}
}

func TestBrowserTabsShareTheSettingsOfTheRelease(t *testing.T) {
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

func TestBrowserChartsTheRunsThatItCanAndRemembersWhich(t *testing.T) {
	s := serve(t)
	for name, row := range map[string]string{
		"future": `{"version":99,"episodes":5}`,
		"tested": `{"version":1,"episodes":40,"test_score":222,"test_games":6,"baseline_score":211}`,
		"unseen": `{"version":1,"episodes":90,"selection_score":7}`,
	} {
		webtest.Run(t, filepath.Join(s.LogsDir, name))
		must(t, os.WriteFile(filepath.Join(s.LogsDir, name, runfolder.Metrics), []byte(row+"\n"), 0o666))
	}
	p := newTab(t)
	p.do(chromedp.Navigate(s.url + "/#training"))
	p.sees("#runs", "newer jenga")
	p.sees("#charts", "222 at 40")
	p.sees("#charts", "211 at 40")
	p.click("#runs li:has([value='logs/unseen']) input")
	p.do(chromedp.Reload())
	p.sees("#charts", "222 at 40")
	if charts := evaluate[string](p, `text("#charts")`); strings.Contains(charts, "unseen") {
		t.Errorf("the charts show %s", charts)
	}
}

package web_test

// Games by a link.

import (
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web"
)

// markup would run, or at least vanish, if a name were ever taken for HTML.
const markup = "<img src=x onerror=a()>"

func TestBrowserTabsFlickInOneRoom(t *testing.T) {
	t.Parallel()
	s := serve(t)
	host := visit(t, s)
	host.click("nav [data-opens=settings]")
	host.click("#settings [name=name]")
	host.press(markup + kb.Escape)
	host.click("[name=flickForTwo]")
	host.click("#play-link")
	host.sees("#link-note", "this computer only")

	guest := newTab(t)
	guest.do(chromedp.Navigate(evaluate[string](host, `$("#link").value`)))
	guest.sees("#seats", markup)
	guest.sees("#seats", "Player 2 (you)")
	guest.watchFor(`text("#toast").includes("not your turn")`)
	guest.clickAt(guest.endOf(4, 0))
	guest.until("window.watched")

	host.loose()
	host.click("#flick-near")
	host.placeOnTop()
	guest.until("s.height == 7 && s.can.touch")
	guest.loose()
	guest.middleOf("#flick-away")
	host.sees("#prompt", "Player 2 is playing")

	host.fromPauseMenu("#to-menu")
	host.sees("#question", "It ends for Player 2 too")
	guest.sees("#prompt", "has paused")
	host.click("#question-cancel")
	host.back()
	guest.sees("#prompt", "has gone")
	host.click("#play-zero")
	host.sees("#question", "End the game for both?")
	host.click("#question-discard")
	guest.sees("#notice", markup+" has left")
}

func TestBrowserGuestComesBackNamedAndKeepsTheGame(t *testing.T) {
	t.Parallel()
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
	s.leave(opened)
	guest.sees("#notice", "Ann has left")
	guest.do(chromedp.Reload())
	guest.sees("#notice", "Ann has left")
	s.stop()
	<-s.stopped
	if record, _ := guest.save("#save-current"); len(record.Moves) != 1 || record.Players[1] != "Bo" {
		t.Errorf("%d moves by %v were saved", len(record.Moves), record.Players)
	}
}

func TestBrowserPlaysOnAfterItsConnectionHasSlept(t *testing.T) {
	t.Parallel()
	s := serve(t, layers(4), fastPull, func(o *web.Options) { o.Limits.Silence = 5 * time.Second })
	opened := s.post("/api/rooms", `{"mode":"link","names":["Player 2",""]}`)
	host, proxy, guest := s.connect(opened), newProxy(t, s), newTab(t)
	guest.do(chromedp.Navigate(proxy.url + "/#room=" + opened.Room))
	guest.sees("#seats", "Player 2 (2) (you)")

	proxy.sleep()
	host.move()
	must(t, host.until(func() bool { return host.state.Shared.Away }))
	guest.sees("#offline", "connection was lost")
	guest.holds("s.moves == 0")

	proxy.restore()
	guest.until(`s.moves == 1 && s.height == 5 && s.shared.you == 1 && !text("#offline")`)
	must(t, host.until(func() bool { return !host.state.Shared.Away }))
	guest.take(guest.loose())
	guest.placeOnTop()
	must(t, host.until(func() bool { return host.state.Moves == 2 }))
}

package web_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/game"
	"github.com/jenga-alpha/jenga/env"
)

// What a player does to the tower, in a tab.

// steady waits until the tower is shown and the camera has stopped.
func (p *tab) steady() {
	p.t.Helper()
	p.until("s && tower.blocks.centre(0).z > 0 && tower.stage.orbit.atRest")
}

// endOf returns the pixel that lies some metres out from a block's near end.
func (p *tab) endOf(block int, metres float64) point {
	p.t.Helper()
	p.steady()
	return evaluate[point](p, "tower.stage.project(tower.blocks.pointOn(%d, tower.blocks.nearWay(%[1]d) * %v))", block, 0.0375+metres)
}

// pullOut drags a block out along its length and lets go.
func (p *tab) pullOut(block int) {
	p.t.Helper()
	p.until("s?.can.touch")
	from, to := p.endOf(block, 0), p.endOf(block, 0.09)
	game := evaluate[int](p, "s.game")
	p.drag(from, to)
	p.until(`s.blocks[%d].state == "out" || s.ending || s.game > %d`, block, game)
	p.mouse("mouseReleased", to, false)
}

// placeOnTop clicks the first empty place.
func (p *tab) placeOnTop() {
	p.t.Helper()
	p.until("s.places")
	p.steady()
	p.clickAt(evaluate[point](p, "tower.locate({block: -1, slot: s.places[0].slot})"))
	p.until("!s.places")
}

// loose clicks the blocks of the second to fourth layers until one feels loose.
func (p *tab) loose() int {
	p.t.Helper()
	return p.looseBy(p.clickAt)
}

func (p *tab) looseBy(feel func(point)) int {
	p.t.Helper()
	p.until("s?.can.touch")
	for block := 3; block < 12; block++ {
		if evaluate[bool](p, `s.blocks[%d].layer * 3 + s.blocks[%[1]d].slot != %[1]d || s.blocks[%[1]d].state != "free"`, block) {
			continue
		}
		feel(p.endOf(block, 0))
		if p.until("s.blocks[%d].feel", block); evaluate[bool](p, "s.blocks[%d].feel.loose", block) {
			p.sees("#tag", "Loose")
			return block
		}
	}
	p.t.Fatal("no block is loose")
	return 0
}

// take has the agent's hand pull a block.
func (p *tab) take(block int) {
	p.t.Helper()
	p.until("s?.can.touch")
	p.mouse("mouseMoved", p.endOf(block, 0), false)
	p.until("tower.aim.block == %d", block)
	game := evaluate[int](p, "s.game")
	p.press("0" + kb.Enter) // the first key keeps the second from being a double
	p.until(`s.blocks[%d].state == "out" || s.ending || s.game > %d`, block, game)
}

// saving guards the folder of downloads, of which the browser has one.
var saving sync.Mutex

// save clicks a button that saves a record, and returns that and its file.
func (p *tab) save(button string) (record *env.Record, path string) {
	p.t.Helper()
	saving.Lock()
	defer saving.Unlock()
	dir := p.t.TempDir()
	_, err := chromedp.CallBrowser(p.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir})
	must(p.t, err)
	p.click(button)
	path = filepath.Join(dir, "jenga-game.json")
	p.await("a saved record", func() bool { record, err = env.LoadRecord(path); return err == nil })
	return record, path
}

// replay uploads a record at the main menu.
func (p *tab) replay(record game.Record) {
	p.t.Helper()
	data, err := json.Marshal(record)
	must(p.t, err)
	path := filepath.Join(p.t.TempDir(), "game.json")
	must(p.t, os.WriteFile(path, data, 0o666))
	p.middleOf("#replay")
	p.do(chromedp.SetUploadFiles("#record-file", []string{path}))
}

// watch chooses a player at the main menu, and watches it.
func (p *tab) watch(player string) {
	p.t.Helper()
	p.until(`$("#watched").options.length > 0`)
	p.do(chromedp.Focus("#watched"))
	p.press(kb.Home + strings.Repeat(kb.ArrowDown, evaluate[int](p, `[...$("#watched").options].findIndex(({value}) => value == %q)`, player)))
	p.click("#watch")
}

// fromPauseMenu opens that menu, and clicks one of its buttons.
func (p *tab) fromPauseMenu(button string) {
	p.t.Helper()
	p.press(kb.Escape)
	p.until("s.paused")
	p.click(button)
}

// score takes a loose block, and waits until the game could be stopped.
func (p *tab) score() {
	p.t.Helper()
	p.take(p.loose())
	p.until("s.can.stop")
}

package web_test

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"image/png"
	"math"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// timeout bounds each wait. Only a failure takes this long.
const timeout = 2 * time.Minute

// chromium is one browser for all the tests, started by the first that needs it.
var chromium struct {
	once sync.Once
	ctx  context.Context
	stop func()
	err  error
}

func TestMain(m *testing.M) {
	// The games run in real time, so a test mostly waits, and several can share a core.
	if err := flag.Set("test.parallel", "6"); err != nil {
		panic(err)
	}
	m.Run()
	if chromium.stop != nil {
		chromium.stop()
	}
}

func startChromium(path string) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.WSURLReadTimeout(timeout),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),   // it cannot start as root otherwise
		chromedp.Flag("enable-unsafe-swiftshader", true), // WebGL without a graphics card
		chromedp.DisableGPU, chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,SpareRendererForSitePerProcess"),
		chromedp.Flag("force-prefers-reduced-motion", true), // fewer pictures to draw
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), // the page needs no network
	)
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stop := chromedp.NewContext(allocator)
	chromium.ctx, chromium.err = ctx, chromedp.Do(ctx)
	chromium.stop = func() {
		stop()
		stopAllocator()
	}
}

// A tab is a page driven by real input events. It reads the page's state and never sets it.
type tab struct {
	t   *testing.T
	ctx context.Context
	// The last press, of which the next must not be the double.
	pressed   point
	pressedAt time.Time
	closeTab  func()
}

type point struct{ X, Y float64 }

func (p point) towards(q point, share float64) point {
	return point{p.X + share*(q.X-p.X), p.Y + share*(q.Y-p.Y)}
}

// newTab opens a blank tab that makes every call of WebGL and Web Audio, but renders
// no pixels and no sound. Those would take most of the tests' time.
func newTab(t *testing.T) *tab {
	t.Helper()
	p := newDrawingTab(t)
	p.beforeEachPage(`for (const call of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced", "clear"])
		WebGL2RenderingContext.prototype[call] = () => {};
	WebGL2RenderingContext.prototype.shaderSource = new Proxy(WebGL2RenderingContext.prototype.shaderSource,
		{apply: (set, gl, [shader]) => set.call(gl, shader, "void main() {}")});
	AudioContext = class extends OfflineAudioContext { constructor() { super(1, 1, 44100) } resume() {} };
	requestAnimationFrame = (draw) => setTimeout(draw, 50);
	const invisible = new CSSStyleSheet();
	invisible.replaceSync("body, dialog, ::backdrop { opacity: 0 }");
	document.adoptedStyleSheets = [invisible]`)
	return p
}

func (p *tab) beforeEachPage(script string) {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	must(p.t, err)
}

// newDrawingTab opens a blank tab. An exception, or an error from the page's own code
// or its shaders, fails the test.
func newDrawingTab(t *testing.T) *tab {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("this test needs chromium on PATH")
	}
	must(t, err)
	chromium.once.Do(func() { startChromium(path) })
	must(t, chromium.err)
	ctx, cancel := chromedp.NewContext(chromium.ctx)
	must(t, chromedp.Do(ctx))
	var listening sync.WaitGroup
	messages := chromedp.Console(ctx)
	listening.Go(func() {
		for m, err := range messages {
			if err == nil && (m.IsException() || m.Type == "error" && m.Source != "network" && !strings.Contains(m.Text, "WebGL context")) {
				t.Errorf("the page says: %v", m)
			}
		}
	})
	t.Cleanup(func() {
		cancel()
		listening.Wait()
	})
	p := &tab{t: t, ctx: ctx, closeTab: cancel}
	// A tab that lost the focus to another test's would drop its drag.
	_, err = chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	must(t, err)
	// Every pixel is drawn by the processor, so there are few of them.
	p.do(chromedp.EmulateViewport(640, 600, chromedp.EmulateScale(0.25)))
	return p
}

// visit opens a tab at the site's main menu.
func visit(t *testing.T, s *site) *tab {
	t.Helper()
	p := newTab(t)
	p.do(chromedp.Navigate(s.url))
	return p
}

// visitByPhone is like visit, on a touch screen of some size.
func visitByPhone(t *testing.T, s *site, width, height int64) *tab {
	t.Helper()
	p := newTab(t)
	p.do(chromedp.EmulateViewport(width, height, chromedp.EmulateScale(0.25), chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Navigate(s.url))
	return p
}

func (p *tab) back() {
	p.t.Helper()
	evaluate[bool](p, "!history.back()")
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, timeout)
	defer cancel()
	must(p.t, chromedp.Do(ctx, steps...))
}

// prelude names what the tests' expressions use: s is the game's state.
const prelude = `const s = window.tower?.state, $ = (selector) => document.querySelector(selector),
	text = (selector) => $(selector)?.checkVisibility() ? $(selector).innerText : "";`

func evaluate[T any](p *tab, format string, args ...any) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, timeout)
	defer cancel()
	script := fmt.Sprintf("(() => { %s return (%s); })()", prelude, fmt.Sprintf(format, args...))
	value, err := chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	must(p.t, err)
	return value
}

func (p *tab) await(what string, holds func() bool) {
	p.t.Helper()
	for start := time.Now(); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Since(start) > timeout {
			p.t.Fatalf("waited in vain for %s\nin phase %s, the page shows:\n%s", what,
				evaluate[string](p, `s?.phase ?? "none"`), evaluate[string](p, "document.body.innerText"))
		}
	}
}

// until waits for an expression to be true. The page polls it, which costs far less than asking.
func (p *tab) until(format string, args ...any) {
	p.t.Helper()
	condition := fmt.Sprintf(format, args...)
	p.await(condition, func() bool {
		p.t.Helper()
		return evaluate[bool](p, `(async () => {
			for (let polls = 0; polls < 100; polls++) {
				%s
				if (%s) return true;
				await new Promise((resolve) => setTimeout(resolve, 30));
			}
			return false;
		})()`, prelude, condition)
	})
}

// watchFor clears window.watched, and sets it once an expression is true, however briefly.
func (p *tab) watchFor(condition string) {
	p.t.Helper()
	evaluate[bool](p, `window.watched = false, window.watcher?.disconnect(), !(window.watcher = new MutationObserver(() => { %s window.watched ||= !!(%s); }))
		.observe(document.body, {subtree: true, childList: true, attributes: true})`, prelude, condition)
}

// sees waits for some words to show in an element.
func (p *tab) sees(selector, words string) {
	p.t.Helper()
	p.until("text(%q).includes(%q)", selector, words)
}

// holds requires an expression to be true now.
func (p *tab) holds(format string, args ...any) {
	p.t.Helper()
	if condition := fmt.Sprintf(format, args...); !evaluate[bool](p, "!!(%s)", condition) {
		p.t.Errorf("%s is false; the page shows:\n%s", condition, evaluate[string](p, "document.body.innerText"))
	}
}

func (p *tab) mouse(kind input.DispatchMouseEventType, at point, held bool) {
	p.t.Helper()
	p.do(chromedp.MouseEvent(kind, at.X, at.Y, func(e *input.DispatchMouseEventParams) {
		if held {
			e.Button, e.Buttons = "left", 1
		}
		if kind != "mouseMoved" {
			e.Button, e.ClickCount = "left", 1
		}
	}))
}

// doubleTime is a little more than the page takes two presses for a double in.
const doubleTime = 520 * time.Millisecond

// pace holds back a press that would be the double of the last.
func (p *tab) pace(at point) {
	if math.Hypot(at.X-p.pressed.X, at.Y-p.pressed.Y) < 25 {
		time.Sleep(doubleTime - time.Since(p.pressedAt))
	}
	p.pressed = at
}

func (p *tab) clickAt(at point) {
	p.t.Helper()
	p.pace(at)
	p.pressedAt = time.Now()
	p.clickAgain()
}

// clickAgain repeats the last click with the same time stamp, so that a slow
// machine makes neither a long press of one, nor two clicks of a double.
func (p *tab) clickAgain() {
	p.t.Helper()
	at := p.pressed
	p.mouse("mouseMoved", at, false)
	then := func(e *input.DispatchMouseEventParams) { e.Timestamp = stamp(p.pressedAt) }
	p.do(chromedp.MouseEvent("mousePressed", at.X, at.Y, chromedp.ButtonLeft, then, oneClick),
		chromedp.MouseEvent("mouseReleased", at.X, at.Y, chromedp.ButtonLeft, then, oneClick))
}

func stamp(t time.Time) input.TimeSinceEpoch {
	return input.TimeSinceEpoch(float64(t.UnixMicro()) / 1e6)
}

func oneClick(e *input.DispatchMouseEventParams) { e.ClickCount = 1 }

// middleOf waits for a control to be shown and enabled, and scrolls to it.
func (p *tab) middleOf(selector string) point {
	p.t.Helper()
	p.until("$(%[1]q)?.checkVisibility() && !$(%[1]q).disabled", selector)
	return evaluate[point](p, `document.fonts.ready.then(() => {
		$(%[1]q).scrollIntoView({block: "nearest"});
		const r = $(%[1]q).getBoundingClientRect();
		return {X: r.x + r.width / 2, Y: r.y + r.height / 2};
	})`, selector)
}

func (p *tab) click(selector string) {
	p.t.Helper()
	p.clickAt(p.middleOf(selector))
}

// drag presses, moves, and keeps the button down.
func (p *tab) drag(from, to point) {
	p.t.Helper()
	p.mouse("mouseMoved", from, false)
	p.pace(from)
	p.mouse("mousePressed", from, true)
	p.pressedAt = time.Now()
	for _, share := range []float64{0.3, 1} {
		p.mouse("mouseMoved", from.towards(to, share), true)
	}
}

func (p *tab) touch(kind input.DispatchTouchEventType, fingers ...point) {
	p.t.Helper()
	if kind == "touchStart" {
		p.pace(fingers[0])
		defer func() { p.pressedAt = time.Now() }()
	}
	params := input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{}}
	for i, f := range fingers {
		params.TouchPoints = append(params.TouchPoints, &input.TouchPoint{X: f.X, Y: f.Y, ID: new(float64(i))})
	}
	_, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, params)
	must(p.t, err)
}

func (p *tab) tap(at point) {
	p.t.Helper()
	p.touch("touchStart", at)
	p.touch("touchEnd")
}

// swipe moves a finger, and keeps it down.
func (p *tab) swipe(from, to point) {
	p.t.Helper()
	p.touch("touchStart", from)
	p.touch("touchMove", from.towards(to, 0.6))
	p.touch("touchMove", to)
}

// key sends half a keystroke: "keyDown" or "keyUp".
func (p *tab) key(kind input.DispatchKeyEventType, key string) {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Key: key})
	must(p.t, err)
}

// repeat sends a key as a keyboard does while it is held.
func (p *tab) repeat(key string, code int64) {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "rawKeyDown", Key: key, WindowsVirtualKeyCode: code, AutoRepeat: new(true)})
	must(p.t, err)
}

func (p *tab) press(keys string) {
	p.t.Helper()
	p.do(chromedp.KeyEvent(keys))
}

// brightness returns the sum of red, green and blue at a point of the screen.
func (p *tab) brightness(at point) uint32 {
	p.t.Helper()
	shot, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	must(p.t, err)
	picture, err := png.Decode(bytes.NewReader(shot))
	must(p.t, err)
	scale := float64(picture.Bounds().Dx()) / evaluate[float64](p, "innerWidth")
	r, g, b, _ := picture.At(int(scale*at.X), int(scale*at.Y)).RGBA()
	return (r + g + b) >> 8
}

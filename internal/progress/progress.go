// Package progress shows how far a long job has come: as a bar on a terminal,
// and as plain lines anywhere else.
package progress

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/term"
)

const (
	linePeriod = 5 * time.Second
	// The ETA rests on the pace of the last one to two of these.
	pacePeriod = 10 * time.Second
)

type mark struct {
	time time.Time
	done int
}

// A Meter follows one job. It is not safe for concurrent use.
type Meter struct {
	out          io.Writer
	total        int
	text         atomic.Value // string; the bar reads it from its own goroutine
	older, newer mark
	printed      time.Time

	terminal *mpb.Progress // nil unless the output is a terminal
	bar      *mpb.Bar
	recorded bool // the line above the bar says all that it does
}

// Start shows a job of total steps, of which some may be done already.
func Start(out io.Writer, done, total int) *Meter {
	now := mark{time.Now(), done}
	if plain, ok := out.(plainWriter); ok {
		out = plain.out
	}
	m := &Meter{out: out, total: total, older: now, newer: now, printed: now.time}
	m.text.Store(fmt.Sprintf("%d/%d", done, total))
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb" {
		m.terminal = mpb.New(mpb.WithOutput(out), mpb.WithWidth(30))
		// With no total at first, a full bar stays open until Close.
		m.bar = m.terminal.AddBar(0, mpb.AppendDecorators(decor.Any(func(decor.Statistics) string { return m.text.Load().(string) })))
		m.bar.SetTotal(int64(total), false)
		m.bar.SetCurrent(int64(done))
		m.out = m.terminal
	}
	return m
}

// Update says how many steps are done, with a few words on how it is going.
func (m *Meter) Update(done int, status string) {
	if text, _ := m.advance(done, status); m.bar == nil && (done == m.total || time.Since(m.printed) >= linePeriod) {
		m.Printf("%s", text)
	}
}

// Record is [Meter.Update] for a status that is worth a line of its own.
func (m *Meter) Record(done int, status string) {
	text, timeless := m.advance(done, status)
	if m.bar != nil { // which has the ETA
		text, m.recorded = timeless, true
	}
	m.Printf("%s", text)
}

// advance moves the bar, and returns its text with and without the ETA.
func (m *Meter) advance(done int, status string) (text, timeless string) {
	m.recorded = false
	now := mark{time.Now(), done}
	if now.time.Sub(m.newer.time) >= pacePeriod {
		m.older, m.newer = m.newer, now
	}
	timeless = fmt.Sprintf("%*d/%d  %s", len(strconv.Itoa(m.total)), done, m.total, status)
	text = timeless + "  ETA " + eta(m.older, now, m.total)
	if m.text.Store(text); m.bar != nil {
		m.bar.SetCurrent(int64(done))
	}
	return text, timeless
}

func eta(then, now mark, total int) string {
	if now.done == then.done {
		return "?"
	}
	left := now.time.Sub(then.time).Seconds() * float64(total-now.done) / float64(now.done-then.done)
	return (time.Duration(min(left, 1e9)) * time.Second).String()
}

// Printf prints a line, above the bar if there is one.
func (m *Meter) Printf(format string, args ...any) {
	m.printed = time.Now()
	fmt.Fprintf(Plain(m.out), format+"\n", args...)
}

// Close leaves the bar as it stands, unless that would repeat a line.
func (m *Meter) Close() {
	if m.bar != nil {
		m.bar.Abort(m.recorded)
		m.terminal.Wait()
	}
}

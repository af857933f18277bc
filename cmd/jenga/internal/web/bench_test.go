package web_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/game"
	"github.com/jenga-alpha/jenga/sim"
)

// pullSeconds is how long the hand takes in the game: 78 mm at its speed, after half of a 50 ms start.
const pullSeconds = 0.078/sim.HandSpeed + 0.025

// BenchmarkGames has games of 18 layers all pull a loaded block at once, each
// over its own socket. It reports the frames a second that the slowest game's
// page received, and that game's time over the clock's.
func BenchmarkGames(b *testing.B) {
	for _, games := range []int{1, 8} {
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			frames, seconds := make([]float64, games), make([]float64, games)
			for b.Loop() {
				s := serve(b, func(o *web.Options) { o.Adjust = web.DefaultOptions().Adjust })
				clients := make([]*client, games)
				for i := range clients {
					clients[i] = s.connect(s.post("/api/rooms", `{"mode":"zero"}`))
				}
				var pulls sync.WaitGroup
				for i, c := range clients {
					pulls.Go(func() {
						received, took, err := c.timePull()
						if err != nil {
							b.Error(err)
						}
						frames[i], seconds[i] = frames[i]+float64(received), seconds[i]+took.Seconds()
					})
				}
				pulls.Wait()
			}
			for i := range frames {
				frames[i] /= seconds[i]
			}
			b.ReportMetric(slices.Min(frames), "frames/s")
			b.ReportMetric(float64(b.N)*pullSeconds/slices.Max(seconds), "×realtime")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// loadedBlock carries weight in the first tower of seed 1, and comes out without felling it.
const loadedBlock = 23

func (c *client) timePull() (frames int, took time.Duration, err error) {
	pulling := func() bool { return c.state.Phase == game.Pulling }
	for _, action := range []game.Action{game.Tap, game.Pull} {
		if err := c.send(fmt.Sprintf(`{"type":%q,"block":%d,"direction":1}`, action, loadedBlock)); err != nil {
			return 0, 0, err
		}
	}
	if err := c.until(pulling); err != nil {
		return 0, 0, err
	}
	feel, before, start := c.state.Blocks[loadedBlock].Feel, c.frames, time.Now()
	if err = c.until(func() bool { return !pulling() }); err == nil && (feel.Loose || c.state.Ending != nil) {
		err = fmt.Errorf("the block felt %+v and the game ended in %+v; choose another", feel, c.state.Ending)
	}
	return c.frames - before, time.Since(start), err
}

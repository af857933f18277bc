// Package bench times the engines and the network on fixed workloads.
package bench

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"time"
)

// mostRounds is how many times each workload is timed, if the budget allows. The median counts.
const mostRounds = 5

// A Meter times workloads on one core in CPU time, which a busy machine disturbs less than wall time.
type Meter struct {
	// Budget is about how long each workload runs.
	Budget time.Duration
	Seed   uint64
}

// perUnit returns the CPU time, in seconds, of a unit of work. Work returns how
// many units it did.
func (m Meter) perUnit(ctx context.Context, work func() (units int, err error)) (float64, error) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // or idle cores would spin, and count
	var times []float64
	for began := time.Now(); len(times) == 0 || time.Since(began) < m.Budget; {
		start, end, done := cpuTime(), time.Now().Add(m.Budget/mostRounds), 0
		// Some systems count CPU time in ticks of several milliseconds.
		for done == 0 || time.Now().Before(end) || cpuTime() == start {
			units, err := work()
			if err := cmp.Or(err, ctx.Err()); err != nil {
				return 0, err
			}
			done += units
		}
		times = append(times, (cpuTime()-start).Seconds()/float64(done))
	}
	slices.Sort(times)
	return times[len(times)/2], nil
}

// Package parallel is the one worker pool.
package parallel

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// For does jobs 0 to n-1, starting them in order on so many workers, or on all
// cores for 0. It starts no more once one has failed or ctx has ended, and waits
// for those under way.
//
// It returns the error of the lowest job that failed. So unlike that of an
// errgroup, the result does not depend on the workers or their timing.
func For(ctx context.Context, workers, n int, do func(job int) error) error {
	errs := make([]error, n)
	var started atomic.Int64
	work := func() {
		for job := int(started.Add(1)) - 1; job < n; job = int(started.Add(1)) - 1 {
			if errs[job] = ctx.Err(); errs[job] == nil {
				errs[job] = do(job)
			}
			if errs[job] != nil {
				started.Store(int64(n))
			}
		}
	}
	var others sync.WaitGroup
	for range min(n, cmp.Or(workers, runtime.GOMAXPROCS(0))) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
	return cmp.Or(errs...)
}

// Alongside is [For] with one more job, long, which shares the workers and starts first.
func Alongside(ctx context.Context, workers int, long func() error, n int, do func(job int) error) error {
	return For(ctx, workers, 1+n, func(job int) error {
		if job == 0 {
			return long()
		}
		return do(job - 1)
	})
}

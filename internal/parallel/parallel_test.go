package parallel

import (
	"context"
	"errors"
	"slices"
	"testing"
)

func TestEachJobIsDoneOnce(t *testing.T) {
	for _, workers := range []int{0, 1, 3, 200} {
		done := make([]int, 100)
		err := For(t.Context(), workers, len(done), func(job int) error {
			done[job]++
			return nil
		})
		if err != nil || slices.Min(done) != 1 || slices.Max(done) != 1 {
			t.Errorf("%d workers did %v; %v", workers, done, err)
		}
	}
}

func TestTheLowestFailureWinsEvenIfItComesLast(t *testing.T) {
	errs, higherFailed := []error{errors.New("low"), errors.New("high")}, make(chan struct{})
	err := For(t.Context(), 2, 50, func(job int) error {
		if job == 0 {
			<-higherFailed
		} else {
			close(higherFailed) // panics if a third job starts
		}
		return errs[job]
	})
	if !errors.Is(err, errs[0]) {
		t.Errorf("got %v", err)
	}
}

func TestNoJobStartsAfterTheContextEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	done := 0
	err := For(ctx, 1, 50, func(int) error {
		done++
		cancel()
		return nil
	})
	if done != 1 || !errors.Is(err, context.Canceled) {
		t.Errorf("did %d jobs; %v", done, err)
	}
}

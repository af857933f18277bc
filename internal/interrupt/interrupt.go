// Package interrupt stops waiting for work that cannot be cancelled.
package interrupt

import "context"

// Await returns what work returns, or the context's error if that comes first.
// The work then runs on unheeded, so it must change nothing that others use.
func Await[T any](ctx context.Context, work func() (T, error)) (none T, err error) {
	if err := ctx.Err(); err != nil {
		return none, err
	}
	var value T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = work()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

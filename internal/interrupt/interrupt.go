// Package interrupt stops waiting for work that cannot be cancelled.
package interrupt

import (
	"context"
	"io"
)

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

// Reader returns a reader of r that stops waiting for input when ctx ends.
func Reader(ctx context.Context, r io.Reader) io.Reader { return reader{ctx, r} }

type reader struct {
	ctx context.Context
	in  io.Reader
}

func (r reader) Read(p []byte) (int, error) {
	data, err := Await(r.ctx, func() ([]byte, error) {
		buffer := make([]byte, len(p)) // a read that comes too late must not touch p
		n, err := r.in.Read(buffer)
		return buffer[:n], err
	})
	return copy(p, data), err
}

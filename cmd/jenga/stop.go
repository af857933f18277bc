package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/term"
)

// untilSignal returns a context that ends when the command is asked to wind up.
func untilSignal() context.Context {
	signal.Ignore(syscall.SIGPIPE) // the write fails instead, which an output notices
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second of these kills

	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		ctx, _ = signal.NotifyContext(ctx, syscall.SIGHUP) // never stopped: a closing terminal sends two
	}
	return ctx
}

var errOutput = errors.New("cannot write the output")

// An output winds the command up when a write fails, so that no printing needs a check.
type output struct {
	io.Writer
	cancel context.CancelCauseFunc
}

// watched leaves a terminal as it is, for those who draw on it. Its loss comes as SIGHUP.
func watched(w io.Writer, cancel context.CancelCauseFunc) io.Writer {
	if file, ok := w.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return w
	}
	return output{w, cancel}
}

func (o output) Write(p []byte) (int, error) {
	n, err := o.Writer.Write(p)
	if err != nil {
		o.cancel(fmt.Errorf("%w: %w", errOutput, err))
	}
	return n, err
}

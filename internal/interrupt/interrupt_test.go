package interrupt

import (
	"context"
	"errors"
	"testing"
)

func TestAwaitGivesUpOnWorkThatGoesOn(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	if got, err := Await(ctx, func() (int, error) { return 7, nil }); got != 7 || err != nil {
		t.Errorf("got %d, %v", got, err)
	}
	_, err := Await(ctx, func() (int, error) {
		cancel()
		<-t.Context().Done()
		return 7, nil
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

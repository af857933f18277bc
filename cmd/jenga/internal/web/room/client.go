package room

import (
	"context"
	"sync"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/game"
)

// A Client is one connection to a room. It holds only the newest state and
// frame, so a slow reader skips some and never holds up the game.
type Client struct {
	room   *Room
	member int
	// What was last posted. The room's lock guards these.
	lastState *State
	lastFrame []byte

	news  chan struct{}
	ended context.Context
	end   context.CancelCauseFunc

	mu           sync.Mutex
	state, frame []byte
}

func newClient(r *Room, member int) *Client {
	c := &Client{room: r, member: member, news: make(chan struct{}, 1)}
	c.ended, c.end = context.WithCancelCause(context.Background())
	return c
}

func (c *Client) post(state, frame []byte) {
	if state == nil && frame == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if state != nil {
		c.state = state
	}
	if frame != nil {
		c.frame = frame
	}
	select {
	case c.news <- struct{}{}:
	default:
	}
}

// Next waits for a [State] as JSON, an encoded [game.Frame], or both. Once the
// room has ended the connection, the error says why.
func (c *Client) Next(ctx context.Context) (state, frame []byte, err error) {
	select {
	case <-ctx.Done():
		return nil, nil, context.Cause(ctx)
	case <-c.ended.Done():
		return nil, nil, context.Cause(c.ended)
	case <-c.news:
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	state, frame, c.state, c.frame = c.state, c.frame, nil, nil
	return state, frame, nil
}

// Send passes an input to the room. Its error is a refusal to show to the player.
func (c *Client) Send(in game.Input) error { return c.room.handle(c, in) }

// Close disconnects. The place in the room is kept.
func (c *Client) Close() { c.room.disconnect(c) }

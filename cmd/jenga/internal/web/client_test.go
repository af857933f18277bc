package web_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"testing"

	"github.com/coder/websocket"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/room"
)

// A client speaks the page's protocol without a browser.
type client struct {
	t       testing.TB
	conn    *websocket.Conn
	inbox   chan message
	state   room.State
	refusal string
	frames  int
}

type message struct {
	kind websocket.MessageType
	data []byte
	err  error
}

func (s *site) connect(t ticket) *client {
	s.t.Helper()
	conn, _, err := websocket.Dial(s.t.Context(), s.url+"/api/rooms/"+t.Room+"/socket", nil)
	must(s.t, err)
	s.t.Cleanup(func() { _ = conn.CloseNow() })
	c := &client{t: s.t, conn: conn, inbox: make(chan message, 1<<10)}
	go func() { // a socket answers pings only while it is read
		for m := (message{}); m.err == nil; c.inbox <- m {
			m.kind, m.data, m.err = conn.Read(context.Background())
		}
	}()
	must(s.t, c.send(`{"token":"`+t.Token+`"}`))
	return c
}

func (c *client) send(message string) error {
	return c.conn.Write(c.t.Context(), websocket.MessageText, []byte(message))
}

// until reads messages until a condition holds.
func (c *client) until(holds func() bool) error {
	ctx, cancel := context.WithTimeout(c.t.Context(), timeout)
	defer cancel()
	for !holds() {
		var m message
		select {
		case m = <-c.inbox:
		case <-ctx.Done():
			m.err = ctx.Err()
		}
		if m.err != nil {
			return m.err
		}
		if m.kind == websocket.MessageBinary {
			c.frames++
			continue
		}
		var text struct {
			room.State
			Reason string
		}
		if err := json.Unmarshal(m.data, &text); err != nil {
			return err
		}
		switch text.Type {
		case "state":
			c.state = text.State
		case "refusal":
			c.refusal = text.Reason
		}
	}
	return nil
}

// closeReason returns the reason with which the server closes the socket for good.
func (c *client) closeReason() string {
	c.t.Helper()
	err := c.until(func() bool { return false })
	closed, ok := errors.AsType[websocket.CloseError](err)
	if !ok || closed.Code != 4000 {
		c.t.Fatalf("the socket ended with %v", err)
	}
	return closed.Reason
}

// move takes a loose block and puts it on top.
func (c *client) move() {
	c.t.Helper()
	must(c.t, c.until(func() bool { return c.state.Can.Touch }))
	before := c.state.Moves
	for block := 0; ; block++ {
		must(c.t, c.send(fmt.Sprintf(`{"type":"tap","block":%d}`, block)))
		if must(c.t, c.until(func() bool { return c.state.Blocks[block].Feel != nil })); c.state.Blocks[block].Feel.Loose {
			must(c.t, c.send(fmt.Sprintf(`{"type":"pull","block":%d,"direction":1}`, block)))
			break
		}
	}
	must(c.t, c.until(func() bool { return len(c.state.Places) > 0 }))
	must(c.t, c.send(fmt.Sprintf(`{"type":"place","slot":%d}`, c.state.Places[0].Slot)))
	must(c.t, c.until(func() bool { return c.state.Moves > before }))
}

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
	state   room.State
	refusal string
	frames  int
}

func (s *site) connect(t ticket) *client {
	s.t.Helper()
	conn, _, err := websocket.Dial(s.t.Context(), s.url+"/api/rooms/"+t.Room+"/socket", nil)
	must(s.t, err)
	s.t.Cleanup(func() { _ = conn.CloseNow() })
	c := &client{t: s.t, conn: conn}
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
		kind, data, err := c.conn.Read(ctx)
		if err != nil {
			return err
		}
		if kind == websocket.MessageBinary {
			c.frames++
			continue
		}
		var message struct {
			room.State
			Reason string
		}
		if err := json.Unmarshal(data, &message); err != nil {
			return err
		}
		if message.Type == "state" {
			c.state = message.State
		} else {
			c.refusal = message.Reason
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

package web_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/webtest"
)

// FuzzSocket sends any bytes down a real socket. The server must go on
// answering, or close the socket with a reason.
func FuzzSocket(f *testing.F) {
	for _, message := range []string{
		`{"type":"tap","block":3}`, `{"type":"coach","on":true}`, `{"type":"tap","block":1e99}`, `{"type":7}`,
		"", "null", "\xff\x00", strings.Repeat("[", 1000), strings.Repeat(" ", 5000),
	} {
		f.Add([]byte(message), len(message) == 2)
	}
	s := serve(f)
	opened := s.post("/api/rooms", `{"mode":"zero"}`)
	f.Fuzz(func(t *testing.T, message []byte, binary bool) {
		kind := websocket.MessageText
		if binary {
			kind = websocket.MessageBinary
		}
		webtest.Frugal(t, 16, func() {
			c := (&site{t: t, url: s.url}).connect(opened)
			// A write fails if the server has hung up, which the read then shows.
			_ = c.conn.Write(t.Context(), kind, message)
			_ = c.send(`{"type":"no such action"}`)
			err := c.until(func() bool { return c.refusal != "" })
			if closed, _ := errors.AsType[websocket.CloseError](err); err != nil && !strings.Contains(closed.Reason, "reload the page") {
				t.Errorf("the socket ended with %v", err)
			}
		})
	})
}

package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/game"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/room"
)

const (
	maxMessageBytes = 1 << 10
	// A page sends at most 60 drags a second. The burst is for a connection that stalled.
	messagesPerSecond, messagesAtOnce = 120, 600
	socketsPerRoom                    = 4

	// peerTimeout is how long a peer may take to send its token, or to read a message.
	peerTimeout = 20 * time.Second

	// statusRefused closes a socket for a reason that reconnecting would not cure.
	statusRefused websocket.StatusCode = 4000
)

// errLost is a failure of the connection itself, after which a page reconnects.
var errLost = errors.New("the connection was lost")

// socket joins a page to its room. The first message is {"token": …} and each
// later one a [game.Input]. The page is sent a [room.State], a refusal or a
// heartbeat as text, and a [game.Frame] as binary.
func (s *Server) socket(w http.ResponseWriter, r *http.Request) {
	defer s.sockets.Add(-1)
	if s.sockets.Add(1) > int64(socketsPerRoom*s.Limits.Rooms) {
		http.Error(w, "This server has too many connections. Try again in a moment.", http.StatusServiceUnavailable)
		return
	}
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	// Closing can fail only on a peer that has gone.
	if err := s.serveSocket(ctx, conn, r.PathValue("room")); errors.Is(err, errLost) {
		_ = conn.CloseNow()
	} else {
		const longestReason = 123 // bytes
		reason := err.Error()
		_ = conn.Close(statusRefused, strings.ToValidUTF8(reason[:min(len(reason), longestReason)], ""))
	}
}

// serveSocket returns why the connection ended.
func (s *Server) serveSocket(ctx context.Context, conn *websocket.Conn, id string) error {
	var hello struct {
		Token string `json:"token"`
	}
	greeting, cancel := context.WithTimeout(ctx, peerTimeout)
	defer cancel()
	if err := receive(greeting, conn, &hello); err != nil {
		return err
	}
	found, err := s.lobby.FindRecent(id) // one that has closed says why
	if err != nil {
		return err
	}
	client, err := found.Connect(hello.Token)
	if err != nil {
		return err
	}
	defer client.Close()

	// Cancelling a read drops the connection, so the reader's context outlives the closing message.
	talking, hangUp := context.WithCancelCause(ctx)
	defer hangUp(nil)
	go func() { hangUp(relay(ctx, conn, client)) }()
	go func() { hangUp(keepAlive(ctx, conn, s.Limits.Silence)) }()
	for {
		state, frame, err := client.Next(talking)
		if err != nil {
			return err
		}
		if err := errors.Join(send(ctx, conn, websocket.MessageText, state), send(ctx, conn, websocket.MessageBinary, frame)); err != nil {
			return err
		}
	}
}

// relay passes inputs to the room, and its refusals back.
func relay(ctx context.Context, conn *websocket.Conn, client *room.Client) error {
	limiter := rate.NewLimiter(messagesPerSecond, messagesAtOnce)
	for {
		var in game.Input
		if err := receive(ctx, conn, &in); err != nil {
			return err
		}
		if !limiter.Allow() {
			return fmt.Errorf("more than %d messages a second were sent; reload the page", messagesPerSecond)
		}
		if refusal := client.Send(in); refusal != nil {
			text, _ := json.Marshal(map[string]string{"type": "refusal", "reason": refusal.Error()}) // strings always encode
			if err := send(ctx, conn, websocket.MessageText, text); err != nil {
				return err
			}
		}
	}
}

// keepAlive returns when the page has stopped answering pings. A page cannot see
// those, so it is also sent heartbeats, which say how soon to expect the next.
func keepAlive(ctx context.Context, conn *websocket.Conn, silence time.Duration) error {
	heartbeat := fmt.Appendf(nil, `{"type":"heartbeat","withinMs":%d}`, silence.Milliseconds())
	for send(ctx, conn, websocket.MessageText, heartbeat) == nil {
		select {
		case <-ctx.Done():
			return errLost
		case <-time.After(silence / 4):
		}
		answered, cancel := context.WithTimeout(ctx, silence*3/4)
		err := conn.Ping(answered)
		if cancel(); err != nil {
			break
		}
	}
	return errLost
}

func receive(ctx context.Context, conn *websocket.Conn, v any) error {
	_, message, err := conn.Reader(ctx)
	if err != nil {
		return errLost
	}
	data, err := io.ReadAll(io.LimitReader(message, maxMessageBytes+1))
	switch {
	case err != nil:
		return errLost
	case len(data) > maxMessageBytes:
		return fmt.Errorf("a message was larger than %d bytes; reload the page", maxMessageBytes)
	case json.Unmarshal(data, v) != nil:
		return errors.New("a message could not be read; reload the page")
	}
	return nil
}

// send writes a message, if there is one.
func send(ctx context.Context, conn *websocket.Conn, kind websocket.MessageType, data []byte) error {
	if data == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, peerTimeout)
	defer cancel()
	if conn.Write(ctx, kind, data) != nil {
		return errLost
	}
	return nil
}

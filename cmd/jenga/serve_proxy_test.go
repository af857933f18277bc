package main

import (
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/game"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/room"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/webtest"
)

// behindProxy runs jenga serve behind a proxy with TLS, and returns a client
// that reaches the proxy, on loopback, whatever host it is asked for.
func behindProxy(t *testing.T, flags ...string) *http.Client {
	printed, stdout := io.Pipe()
	done := make(chan struct{})
	go func() {
		defer close(done)
		run(t.Context(), append([]string{"serve", "--listen", "127.0.0.1:0", "--json"}, flags...), nil, stdout, io.Discard)
		_ = stdout.Close()
	}()
	t.Cleanup(func() { <-done })
	var address struct{ URL string }
	webtest.Must(t, json.NewDecoder(printed).Decode(&address))
	server, err := url.Parse(address.URL)
	webtest.Must(t, err)
	proxy := httptest.NewTLSServer(httputil.NewSingleHostReverseProxy(server))
	t.Cleanup(proxy.Close)
	client := proxy.Client()
	client.Transport.(*http.Transport).DialContext = func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, proxy.Listener.Addr().String())
	}
	return client
}

func TestAGameByLinkIsPlayedThroughAProxy(t *testing.T) {
	const site = "https://example.com" // the name in the proxy's certificate
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	origin := http.Header{"Origin": {site}}
	post := func(client *http.Client, path, body string) (ticket map[string]string, status int) {
		request, err := http.NewRequestWithContext(ctx, "POST", site+path, strings.NewReader(body))
		webtest.Must(t, err)
		request.Header = origin
		response, err := client.Do(request)
		webtest.Must(t, err)
		_ = json.NewDecoder(response.Body).Decode(&ticket) // a refusal has none
		webtest.Must(t, response.Body.Close())
		return ticket, response.StatusCode
	}
	if _, status := post(behindProxy(t), "/api/rooms", `{"mode":"link"}`); status != http.StatusForbidden {
		t.Errorf("without --allow-host: status %d", status)
	}

	client := behindProxy(t, "--allow-host", "example.com", "--layers", "6", "--seed", "1", "--pull-speed", "200")
	join := func(path, body string) (*websocket.Conn, string) {
		ticket, _ := post(client, path, body)
		conn, _, err := websocket.Dial(ctx, site+"/api/rooms/"+ticket["room"]+"/socket", &websocket.DialOptions{HTTPClient: client, HTTPHeader: origin})
		webtest.Must(t, err)
		t.Cleanup(func() { _ = conn.CloseNow() })
		webtest.Must(t, wsjson.Write(ctx, conn, ticket))
		return conn, ticket["room"]
	}
	await := func(conn *websocket.Conn, holds func(room.State) bool) room.State {
		for {
			kind, message, err := conn.Read(ctx)
			if webtest.Must(t, err); kind == websocket.MessageBinary {
				continue
			}
			var s room.State
			if webtest.Must(t, json.Unmarshal(message, &s)); s.Type == "heartbeat" {
				continue
			}
			if s.Type != "state" || s.Ending != nil {
				t.Fatalf("the server says %.200s, with the ending %+v", message, s.Ending)
			}
			if holds(s) {
				return s
			}
		}
	}
	host, id := join("/api/rooms", `{"mode":"link","names":["Ann",""]}`)
	guest, _ := join("/api/rooms/"+id+"/seats", `{"name":"Bo"}`)
	for _, conn := range []*websocket.Conn{host, guest} {
		for block, b := range await(conn, func(s room.State) bool { return s.Can.Touch }).Blocks {
			if b.State != game.Free {
				continue
			}
			webtest.Must(t, wsjson.Write(ctx, conn, game.Input{Action: game.Tap, Block: block}))
			if await(conn, func(s room.State) bool { return s.Blocks[block].Feel != nil }).Blocks[block].Feel.Loose {
				webtest.Must(t, wsjson.Write(ctx, conn, game.Input{Action: game.Pull, Block: block, Direction: 1}))
				break
			}
		}
		s := await(conn, func(s room.State) bool { return len(s.Places) > 0 })
		webtest.Must(t, wsjson.Write(ctx, conn, game.Input{Action: game.Place, Slot: s.Places[0].Slot}))
	}
	if s := await(host, func(s room.State) bool { return s.Moves == 2 }); s.Seats[0].Name != "Ann" || s.Seats[1].Name != "Bo" {
		t.Errorf("the seats are %+v", s.Seats)
	}
}

package web_test

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"path/filepath"
	"testing"
	"time"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/webtest"
	"github.com/jenga-alpha/jenga/env"
)

// A site is a running server with folders of its own.
type site struct {
	t   testing.TB
	url string
	web.Options
	stop    func()
	stopped chan error
}

// serve starts a server of short towers from one seed, with no waiting for agents.
func serve(t testing.TB, changes ...func(*web.Options)) *site {
	t.Helper()
	o, dir := web.DefaultOptions(), t.TempDir()
	o.ModelsDir, o.LogsDir = filepath.Join(dir, "models"), filepath.Join(dir, "logs")
	o.Seed, o.Timing.Think = func() uint64 { return 1 }, 0
	o.Limits.Turn, o.Limits.Pause = time.Hour, time.Hour // however slow the machine
	layers(6)(&o)
	for _, change := range changes {
		change(&o)
	}
	server, err := web.New("127.0.0.1:0", o)
	must(t, err)
	ctx, stop := context.WithCancel(context.Background())
	s := &site{t, server.URL(), o, stop, make(chan error, 1)}
	go func() {
		s.stopped <- server.Serve(ctx)
		close(s.stopped)
	}()
	t.Cleanup(func() {
		stop()
		<-s.stopped
	})
	return s
}

// layers has the server's towers start so high.
func layers(n int) func(*web.Options) {
	return func(o *web.Options) { o.Adjust = func(c env.Config) env.Config { c.Layers = n; return c } }
}

// fastPull has the hand pull as fast as it can without flicking.
func fastPull(o *web.Options) {
	adjust := o.Adjust
	o.Adjust = func(c env.Config) env.Config { c.PullSpeed = 200; return adjust(c) }
}

var must = webtest.Must

// request returns the status and the body. Headers come as name, value, name, value.
func (s *site) request(method, path string, body []byte, headers ...string) (int, string) {
	s.t.Helper()
	r, err := http.NewRequestWithContext(s.t.Context(), method, s.url+path, bytes.NewReader(body))
	must(s.t, err)
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	r.Host, r.Close = r.Header.Get("Host"), true
	response, err := http.DefaultClient.Do(r)
	must(s.t, err)
	answer, err := io.ReadAll(response.Body)
	must(s.t, err)
	must(s.t, response.Body.Close())
	return response.StatusCode, string(answer)
}

type ticket struct{ Room, Token string }

// leave ends a room, as its member's page does.
func (s *site) leave(t ticket) {
	s.t.Helper()
	s.expect(http.StatusOK, "{}", "POST", "/api/rooms/"+t.Room+"/leave", `{"token":"`+t.Token+`"}`)
}

// post makes a request that must be answered with a ticket.
func (s *site) post(path, body string) (t ticket) {
	s.t.Helper()
	status, answer := s.request("POST", path, []byte(body))
	if status != http.StatusOK {
		s.t.Fatalf("POST %s: %d %s", path, status, answer)
	}
	must(s.t, json.Unmarshal([]byte(answer), &t))
	return t
}

package web_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/game"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/webtest"
	"github.com/jenga-alpha/jenga/env"
)

func (s *site) expect(status int, words, method, path, body string, headers ...string) {
	s.t.Helper()
	if got, answer := s.request(method, path, []byte(body), headers...); got != status || !strings.Contains(answer, words) {
		s.t.Errorf("%s %s %v: %d %.200s; want %d with %q", method, path, headers, got, answer, status, words)
	}
}

func TestThePageIsEmbeddedWithItsLicences(t *testing.T) {
	s := serve(t)
	_, page := s.request("GET", "/", nil)
	links := regexp.MustCompile(`(?:src|href)="([^"#]+)"`).FindAllStringSubmatch(page, -1)
	if len(links) < 3 {
		t.Fatalf("the page links to %v", links)
	}
	for _, link := range links {
		s.expect(http.StatusOK, "", "GET", "/"+link[1], "")
	}
	s.expect(http.StatusOK, "three.js authors", "GET", "/LICENSES.txt", "")
	s.expect(http.StatusNotFound, "", "GET", "/server.go", "")
}

func TestOtherHostsAndOriginsAreRefused(t *testing.T) {
	s := serve(t, func(o *web.Options) { o.Hosts = []string{"Jenga.example"} })
	for _, host := range []string{"localhost:1", "[::1]:1", "jenga.example"} {
		s.expect(http.StatusOK, "layers", "GET", "/api/catalog", "", "Host", host, "Origin", "http://"+host)
	}
	for _, host := range []string{"other.example", "localhost.other.example", "192.0.2.1"} {
		s.expect(http.StatusForbidden, "--allow-host", "GET", "/api/runs", "", "Host", host)
	}
	opened := s.post("/api/rooms", `{"mode":"zero"}`)
	for _, origin := range []string{"http://other.example", "http://127.0.0.1:1", "null"} {
		s.expect(http.StatusForbidden, "own page", "POST", "/api/quit", "", "Origin", origin)
		s.expect(http.StatusForbidden, "own page", "GET", "/api/rooms/"+opened.Room+"/socket", "", "Origin", origin, "Upgrade", "websocket")
	}
}

func TestBadRequestsAreRefusedWithTheCause(t *testing.T) {
	s := serve(t, func(o *web.Options) { o.Limits.Rooms = 1 })
	for body, words := range map[string]string{
		`{"mode":"chess"}`:                      "zero",
		`{"mode":"zero","layers":2}`:            "layers",
		`{"mode":"zero","layers":99}`:           "up to 36",
		`{"mode":"watch","player":"../go.mod"}`: "no player",
		`{"mode":"agent","player":"logs/a"}`:    "no opponent",
		`{`:                                     "cannot be read",
	} {
		s.expect(http.StatusBadRequest, words, "POST", "/api/rooms", body)
	}
	s.expect(http.StatusRequestEntityTooLarge, "4 KB", "POST", "/api/rooms", strings.Repeat(" ", 5000))
	s.expect(http.StatusBadRequest, "not a whole game record", "POST", "/api/replays", `{"mode":"zero"}`)
	s.expect(http.StatusNotFound, "link is wrong", "POST", "/api/rooms/GUESS/seats", "{}")

	opened := s.post("/api/rooms", `{"mode":"zero"}`)
	if len(opened.Room) < 26 || len(opened.Token) < 26 {
		t.Errorf("a ticket that could be guessed: %v", opened)
	}
	for _, call := range []string{"state", "stop", "leave"} {
		s.expect(http.StatusBadRequest, "no seat", "POST", "/api/rooms/"+opened.Room+"/"+call, `{"token":"guess"}`)
	}
	s.expect(http.StatusConflict, "seat", "POST", "/api/rooms/"+opened.Room+"/seats", "{}")
	s.expect(http.StatusBadRequest, "make a move", "GET", "/api/rooms/"+opened.Room+"/record", "")
	s.expect(http.StatusServiceUnavailable, "full", "POST", "/api/rooms", `{"mode":"zero"}`)
	for range 1000 {
		if status, _ := s.request("POST", "/api/rooms", nil); status == http.StatusTooManyRequests {
			return
		}
	}
	t.Error("games can be asked for at any rate")
}

func TestASocketThatMisbehavesIsToldWhyItCloses(t *testing.T) {
	s := serve(t)
	opened := s.post("/api/rooms", `{"mode":"zero"}`)
	for words, c := range map[string]struct {
		ticket  ticket
		message string
		times   int
	}{
		"no seat":           {ticket{opened.Room, "guess"}, "", 0},
		"link is wrong":     {ticket{"guess", opened.Token}, "", 0},
		"larger than 1024":  {opened, strings.Repeat(" ", 2000), 1},
		"could not be read": {opened, `{"type":"tap","block":1e99}`, 1},
		"messages a second": {opened, `{"type":"drag"}`, 5000},
	} {
		client := s.connect(c.ticket)
		for i := 0; i < c.times && client.send(c.message) == nil; i++ {
		}
		if reason := client.closeReason(); !strings.Contains(reason, words) {
			t.Errorf("closed with %q, want %q", reason, words)
		}
	}
	client := s.connect(opened)
	must(t, client.send(`{"type":"grab","block":17}`))
	must(t, client.until(func() bool { return strings.Contains(client.refusal, "locked") && client.frames > 0 }))
}

func TestAWatchedModelPlaysItsOwnGameAndItsRecordReplays(t *testing.T) {
	t.Parallel()
	s := serve(t, func(o *web.Options) { o.Adjust = web.DefaultOptions().Adjust })
	must(t, os.Mkdir(s.ModelsDir, 0o777))
	must(t, webtest.Model(t, env.Classic).Save(filepath.Join(s.ModelsDir, "mine.npz")))
	opened := s.post("/api/rooms", `{"mode":"watch","player":"models/mine.npz"}`)
	c := s.connect(opened)
	must(t, c.send(`{"type":"speed","speed":4}`))
	must(t, c.send(`{"type":"step"}`))
	must(t, c.until(func() bool { return c.state.Moves > 0 }))
	if c.state.Rules != env.Classic || c.state.Layers != 6 || c.state.Advice == nil {
		t.Errorf("%s rules, %d layers, advice %v", c.state.Rules, c.state.Layers, c.state.Advice)
	}

	_, record := s.request("GET", "/api/rooms/"+opened.Room+"/record", nil)
	c = s.connect(s.post("/api/replays", "\ufeff"+record))
	must(t, c.send(`{"type":"speed","speed":4}`))
	must(t, c.until(func() bool { return c.state.Phase == game.Over }))
	if c.state.Height != 7 || c.state.Seats[0].Name != "models/mine.npz" {
		t.Errorf("the replay ended %d high, with %+v", c.state.Height, c.state.Seats)
	}
}

func TestAWatchedModelKeepsItsHeightAndItsHand(t *testing.T) {
	s := serve(t, func(o *web.Options) { o.Adjust = web.DefaultOptions().Adjust })
	c := s.connect(s.post("/api/rooms", `{"mode":"watch","player":"flick"}`))
	must(t, c.send(`{"type":"layers","layers":6}`))
	must(t, c.until(func() bool { return c.refusal != "" && c.state.Game > 0 }))
	if s := c.state; s.Layers != 18 || !s.Flicks || s.Can.Layers || !s.Can.Challenge {
		t.Errorf("%d layers, flicks %v, can %+v", s.Layers, s.Flicks, s.Can)
	}
}

func TestEveryLevelMakesAMove(t *testing.T) {
	s := serve(t)
	var catalog struct {
		Levels []struct{ Name string }
	}
	_, answer := s.request("GET", "/api/catalog", nil)
	if must(t, json.Unmarshal([]byte(answer), &catalog)); len(catalog.Levels) != 3 {
		t.Fatal(answer)
	}
	for _, level := range catalog.Levels {
		c := s.connect(s.post("/api/rooms", fmt.Sprintf(`{"mode":"agent","player":%q}`, level.Name)))
		must(t, c.send(`{"type":"again"}`)) // the agent begins the second game
		must(t, c.until(func() bool { return c.state.Active >= 0 && c.state.Phase != game.Choosing && c.state.Game > 1 }))
		if seat := c.state.Seats[c.state.Actor]; !seat.Agent || seat.Name != level.Name {
			t.Errorf("%+v pulls, not %+v", seat, level)
		}
	}
}

func TestQuittingSparesAServerThatOthersUse(t *testing.T) {
	s := serve(t)
	opened := s.post("/api/rooms", `{"mode":"zero"}`)
	c := s.connect(opened)
	must(t, c.until(func() bool { return c.frames > 0 }))
	s.expect(http.StatusOK, `"stopped":false`, "POST", "/api/quit", "")
	s.leave(opened)
	c.closeReason()
	s.expect(http.StatusOK, `"stopped":true`, "POST", "/api/quit", "")
	must(t, <-s.stopped)

	serve(t, func(o *web.Options) { o.Hosts = []string{"jenga.example"} }).expect(http.StatusOK, `"stopped":false`, "POST", "/api/quit", "")
}

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/pelletier/go-toml/v2"
	"github.com/spf13/pflag"
)

// An offer is the set of things that a script can rely on, each worded as a
// line of testdata/v1/interface.txt.
type offer map[string]bool

func (o offer) add(words ...string) { o[strings.Join(words, " ")] = true }

func TestEveryFlagKeyAndRouteOfTheReleaseRemains(t *testing.T) {
	pulls := string(trainedFile(t, exampleCases))
	amongVersion1(t)
	o := offer{}
	o.addFlags()
	o.addOutputs(t, pulls)
	o.addRoutes(t)
	promised := strings.Split(strings.TrimSpace(string(trainedFile(t, "interface.txt"))), "\n")
	for _, line := range promised {
		if !o[line] {
			t.Errorf("no longer offered: %s", line)
		}
	}
}

func (o offer) addFlags() {
	root := newRootCommand()
	for _, cmd := range append(root.Commands(), root) {
		o.add("command", cmd.Name())
		cmd.InitDefaultVersionFlag()
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			name := "--" + f.Name
			if f.NoOptDefVal == "" {
				name += " VALUE"
			}
			o.add("flag", cmd.Name(), name)
			if f.Shorthand != "" {
				o.add("flag", cmd.Name(), "-"+f.Shorthand, "for", name)
			}
			if f.DefValue != "" {
				o.add("default", cmd.Name(), "--"+f.Name, f.DefValue)
			}
		})
	}
}

// addKeys adds the path and the type of each value in some lines of JSON.
func (o offer) addKeys(t *testing.T, source, lines string) {
	t.Helper()
	var walk func(path string, value any)
	walk = func(path string, value any) {
		switch value := value.(type) {
		case map[string]any:
			for key, inner := range value {
				walk(path+"."+key, inner)
			}
		case []any:
			for _, inner := range value {
				walk(path+"[]", inner)
			}
		case float64:
			o.add("json", source, path, "number")
		case string, bool:
			o.add("json", source, path, fmt.Sprintf("%T", value))
		}
		o.add("json", source, path)
	}
	for line := range strings.Lines(lines) {
		walk("", decodeReport[any](t, line))
	}
}

const releaseSweep = `format-version = 1
seeds = [1, 2]
keep-checkpoints = true
rank-games = 2
rank-towers = "evaluation"
rank-seed = 3
[train]
rules = "classic"
physics = "ideal"
layers = 3
episodes = 8
select-games = 2
[grid]
hidden = [[2]]
`

func (o offer) addOutputs(t *testing.T, pulls string) {
	if err := os.WriteFile("sweep.toml", []byte(releaseSweep), 0o600); err != nil {
		t.Fatal(err)
	}
	const small, classic = " --physics ideal --layers 4", " --rules classic"
	for _, use := range []struct{ line, stdin string }{
		{line: "version --json"},
		{line: "solve --layers 4 --json"},
		{line: "train --config dqn/config.toml --run again --json"},
		{line: "plot again --baselines careful --json"},
		{line: "play again/last.npz --record played.json --json"},
		{line: "play classic-ideal --layers 4 --record placed.json --json"},
		{line: "eval again/last.npz careful --games 2 --json" + small},
		{line: "eval careful random --against careful --games 2 --json" + small + classic},
		{line: "export again/last.npz -o arrays/ --json"},
		{line: "import again/last.npz -o imported.npz --json"},
		{line: "sweep sweep.toml --dir swept --list-jobs"},
		{line: "sweep sweep.toml --dir swept --json"},
		{line: "bench --seconds 0.01 --episodes 1 --json"},
		{"advise - --samples 2 --json", "XXX\nXXX\nXXX\nXXX\n"},
		{"advise - --samples 2 --json" + classic, "XXX\nXXX\nXXX\nXXX\n"},
		{"sim -", pulls},
		{"env" + small, "[{}]\n"},
		{"env" + small + classic, "[0]\n"},
	} {
		args := strings.Fields(use.line)
		r := jenga(t, use.stdin, args...)
		if r.code != 0 {
			t.Fatalf("jenga %s: exit %d: %s", use.line, r.code, r.stderr)
		}
		if args[0] == "env" { // arrays follow the greeting and the reply
			r.stdout = strings.Join(strings.SplitAfterN(r.stdout, "\n", 3)[:2], "")
		}
		o.addKeys(t, args[0], r.stdout)
	}
	for _, file := range [][2]string{{"record", "played.json"}, {"record", "placed.json"}, {"metrics", "again/metrics.jsonl"}} {
		o.addKeys(t, file[0], string(trainedFile(t, file[1])))
	}
	_, meta, _ := strings.Cut(string(trainedFile(t, "arrays/meta.npy")), "\n") // after the array's header
	o.addKeys(t, "meta", meta)
	var config map[string]any
	if err := toml.Unmarshal(trainedFile(t, "again/config.toml"), &config); err != nil {
		t.Fatal(err)
	}
	for key := range config {
		o.add("config", key)
	}
}

func (o offer) addRoutes(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	printed, stdout := io.Pipe()
	stopped := make(chan struct{})
	go func() {
		run(ctx, strings.Fields("serve --listen 127.0.0.1:0 --layers 4 --logs . --json"), nil, stdout, io.Discard)
		_ = stdout.Close()
		close(stopped)
	}()
	defer func() { interrupt(); <-stopped }()
	var address json.RawMessage
	if err := json.NewDecoder(printed).Decode(&address); err != nil {
		t.Fatal(err)
	}
	o.addKeys(t, "serve", string(address))
	url := decodeReport[struct{ URL string }](t, string(address)).URL

	var ticket struct{ Room, Token string }
	ask := func(method, route, body string) string {
		request, _ := http.NewRequest(method, url+strings.Replace(route, "{room}", ticket.Room, 1), strings.NewReader(body))
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		answer, _ := io.ReadAll(response.Body)
		_ = response.Body.Close()
		o.add("route", method, route, response.Status)
		if response.Header.Get("Content-Type") == "application/json" {
			o.addKeys(t, route, string(answer))
		}
		return string(answer)
	}
	ask("GET", "/", "")
	ask("GET", "/api/catalog", "")
	ask("GET", "/api/runs", "")
	ask("GET", "/api/curve?run=again", "")
	_ = json.Unmarshal([]byte(ask("POST", "/api/rooms", `{"mode":"link"}`)), &ticket) // without one, the routes below fail
	ask("POST", "/api/rooms/{room}/seats", `{"name":"guest"}`)
	ask("GET", "/api/rooms/{room}/record", "")
	if socket, response, err := websocket.Dial(ctx, url+"/api/rooms/"+ticket.Room+"/socket", nil); err == nil {
		o.add("route GET /api/rooms/{room}/socket", response.Status)
		_ = socket.CloseNow()
	}
	ask("POST", "/api/replays", string(trainedFile(t, "game.json")))
	ask("POST", "/api/quit", "")
}

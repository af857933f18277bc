package room

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/game"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/webtest"
)

// FuzzMessages sends a room one message for each line, with a fifth of a second
// of play after it. In a shared room, both members send it.
func FuzzMessages(f *testing.F) {
	const wait = "\n\n\n\n\n"
	for kind := range uint8(3) {
		f.Add(kind, `{"type":"grab","block":4}`+"\n"+`{"type":"drag","along":0.1,"across":0.001}`+wait+`{"type":"place","slot":1}`+wait+`{"type":"tap","block":0}`)
		f.Add(kind, `{"type":"xray","on":true}
{"type":"pull","block":1,"direction":-1}
{"type":"pause","on":true}
{"type":"pause"}
{"type":"speed","speed":4}
{"type":"step"}
{"type":"hold"}
{"type":"again"}`)
		f.Add(kind, `{"type":"pull","block":-9,"direction":7}
{"type":"grab","block":3}
{"type":"drag","along":1e308,"across":-1e308}
{"type":"drag","along":0.01}
{"type":"release"}
{"type":"pushBack"}
{"type":"seek","move":9223372036854775807}
{"type":"stop"}`)
	}
	f.Fuzz(func(t *testing.T, kind uint8, script string) {
		match := newMatch(t)
		match.Competitive = kind%3 == 0
		r := []*Room{newSharedRoom(match, limits), newRoom(match, limits), newRoom(game.NewPlayback(match), limits)}[kind%3]
		var pages []*page
		for range r.members {
			pages = append(pages, sit(t, r, script))
		}
		lines := strings.Split(script, "\n")
		webtest.Frugal(t, 64, func() {
			for _, line := range lines[:min(len(lines), 20)] {
				var in game.Input
				if json.Unmarshal([]byte(line), &in) == nil {
					for _, p := range pages {
						_ = p.Send(in) // most are refused
					}
				}
				if open := r.advance(12); !open {
					t.Fatalf("%s closed the room: %v", line, r.closed)
				}
				if end := match.View().Ending; end != nil && end.Cause == game.Unfinished {
					t.Fatalf("%s broke the game: %s", line, end.Note)
				}
			}
		})
	})
}

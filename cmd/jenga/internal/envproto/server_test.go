package envproto

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
)

func newServer(t testing.TB, rules, physics string, layers int, against string) Server {
	t.Helper()
	c := env.DefaultConfig()
	c.Rules, c.Physics, c.Layers = rules, physics, layers
	e, err := env.New(c)
	if err != nil {
		t.Fatal(err)
	}
	s := Server{Env: e, Workers: 2, CheckRecordPath: func(string) error { return errors.New("the fuzzer may write no file") }}
	if against != "" {
		opponent, err := players.Open(against)
		if err != nil {
			t.Fatal(err)
		}
		s.Opponent = &opponent
	}
	return s
}

// An answer is a reply or a refusal, as a client reads it.
type answer struct {
	reply
	refusal
	actions          []int32
	features, blocks []float32
	pictures         []byte
}

// readAnswers checks that the output is framed as the protocol says.
func readAnswers(t testing.TB, output []byte) (answers []answer) {
	t.Helper()
	r := bufio.NewReader(bytes.NewReader(output))
	readLine := func(into any) bool {
		text, err := r.ReadBytes('\n')
		if len(text) > 0 && (err != nil || json.Unmarshal(text, into) != nil) {
			t.Fatalf("%.100q is no line of JSON", text)
		}
		return err == nil
	}
	var g greeting
	if !readLine(&g) || g.Format != format {
		t.Fatal("there is no greeting")
	}
	for a := (answer{}); readLine(&a); a = (answer{}) {
		rows := 0
		for _, n := range a.Rows {
			rows += n
		}
		a.actions, a.features = make([]int32, rows), make([]float32, rows*len(g.Features))
		a.blocks = make([]float32, len(a.Rows)*g.Spots*len(g.BlockColumns))
		arrays := &io.LimitedReader{R: r, N: int64(a.Bytes)}
		for _, array := range []any{a.actions, a.features, a.blocks} {
			if err := binary.Read(arrays, binary.LittleEndian, array); err != nil {
				t.Fatalf("reply %d: %v", len(answers), err)
			}
		}
		a.pictures, _ = io.ReadAll(arrays) // N tells if it fell short
		if arrays.N != 0 || len(a.pictures)%pictureBytes != 0 || slices.ContainsFunc(a.actions, func(action int32) bool { return action < 0 || int(action) >= g.Actions }) {
			t.Fatalf("reply %d has %d bytes too many, or one of %v is no action", len(answers), arrays.N, a.actions)
		}
		answers = append(answers, a)
	}
	return answers
}

func converse(t *testing.T, s Server, requests ...string) []answer {
	t.Helper()
	var out bytes.Buffer
	if err := s.Serve(t.Context(), strings.NewReader(strings.Join(requests, "\n")), &out); err != nil {
		t.Fatal(err)
	}
	answers := readAnswers(t, out.Bytes())
	if len(answers) != len(requests) {
		t.Fatalf("%d answers to %d requests", len(answers), len(requests))
	}
	return answers
}

func TestRepliesShowTheGameOfTheSeed(t *testing.T) {
	s := newServer(t, "solo", "statics", 5, "")
	got := converse(t, s, `[{"towers": "evaluation", "seed": 3, "tower": 7}]`, "[11]")[1]

	game, err := s.Env.NewGame(env.Seed{Purpose: env.Evaluation, Base: 3, Index: 7})
	if err != nil {
		t.Fatal(err)
	}
	reward, over, err := game.Play(slices.Index(game.Moves(), env.Move{Take: 3, Place: 2}))
	if over || err != nil {
		t.Fatalf("over: %v, error: %v", over, err)
	}
	features, _ := game.Candidates()
	if got.Reward[0] != reward || got.Score[0] != 1 || !slices.Equal(got.features, features) {
		t.Errorf("the reply %+v differs from the game", got.reply)
	}
	if first := got.actions[:3]; !slices.Equal(first, []int32{0, 1, 3}) {
		t.Errorf("with slot 2 of the top filled, the actions start with %v", first)
	}
	block := func(spot int) []float32 { return got.blocks[spot*len(blockColumns):] }
	if tap := float32(game.Observation().Layers[1].Taps[1]); block(3)[0] != 0 || block(17)[0] != 1 || block(4)[1] != tap {
		t.Errorf("spots 3, 17 and 4 are %v, %v and %v; want empty, filled, and a tap of %v", block(3)[:2], block(17)[:2], block(4)[:2], tap)
	}
}

func TestAPictureShowsTheGameWheneverItIsFirstAskedFor(t *testing.T) {
	s := newServer(t, "classic", "statics", 5, "loosest")
	got := converse(t, s, "[{}, {}]", `["picture", null]`, "[11, 11]", `["picture", "picture"]`)
	start, moved, later := got[1].pictures, got[2], got[3]
	if len(start) != pictureBytes || len(moved.pictures) != 0 || len(later.pictures) != 2*pictureBytes {
		t.Fatalf("the replies have %d, %d and %d bytes of pictures", len(start), len(moved.pictures), len(later.pictures))
	}
	if watched, unwatched := later.pictures[:pictureBytes], later.pictures[pictureBytes:]; !bytes.Equal(watched, unwatched) || bytes.Equal(watched, start) {
		t.Error("want one picture of both games, and not that of their start")
	}
	if !slices.Equal(later.blocks, moved.blocks) || !slices.Equal(later.Score, []int{2, 2}) || later.Reward[0] != 0 {
		t.Errorf("a picture changed the games: %+v", later.reply)
	}
}

func TestEachEndingHasItsStatusAndReward(t *testing.T) {
	for _, tc := range []struct {
		rules, requests string
		want            outcome
	}{
		{"zero", "[0] [6]", outcome{stopped, 0, 10}},
		{"zero", "[0] [1]", outcome{collapsed, -10, 0}},
		{"zero", "[0] [0]", outcome{illegal, -10, 0}},
		{"zero", "[0] [6] [null]", outcome{stopped, 0, 10}},
		{"solo", "[0] [0]", outcome{illegal, 0, 1}},
		{"classic", "[0] [0]", outcome{illegal, -1, 1}},
	} {
		answers := converse(t, newServer(t, tc.rules, "ideal", 4, ""), strings.Fields("[{}] "+tc.requests)...)
		last := answers[len(answers)-1]
		if got := (outcome{last.Status[0], last.Reward[0], last.Score[0]}); got != tc.want || last.Rows[0] != 0 {
			t.Errorf("%s %s: %+v with %d rows; want %+v and none", tc.rules, tc.requests, got, last.Rows[0], tc.want)
		}
	}
}

func TestAnOpponentsFatalFirstMoveIsReportedAfterAnAction(t *testing.T) {
	const games = 200
	list := func(order func(int) string) string {
		var orders []string
		for i := range games {
			orders = append(orders, order(i))
		}
		return "[" + strings.Join(orders, ",") + "]"
	}
	answers := converse(t, newServer(t, "classic", "statics", 4, "random"),
		list(func(i int) string { return fmt.Sprintf(`{"tower": %d, "seat": 1}`, i) }), list(func(int) string { return "0" }))
	early := slices.Index(answers[0].Rows, 0)
	if early < 0 {
		t.Fatal("no first move was fatal")
	}
	if answers[0].Status[early] != playing || answers[0].Reward[early] != 0 || answers[1].Status[early] != collapsed || answers[1].Reward[early] != 1 {
		t.Errorf("game %d was %s and then %s for %v; want a win after the action", early, answers[0].Status[early], answers[1].Status[early], answers[1].Reward[early])
	}
}

func TestRepliesDoNotDependOnWorkers(t *testing.T) {
	s := newServer(t, "classic", "statics", 5, "careful")
	var outputs [2]bytes.Buffer
	for i, workers := range []int{1, 3} {
		s.Workers = workers
		if err := s.Serve(t.Context(), strings.NewReader(`[{}, {"seat": 1}, {"tower": 2}, {"seed": 2}]`+"\n[0, 11, 20, 3]"), &outputs[i]); err != nil {
			t.Fatal(err)
		}
	}
	if answers := readAnswers(t, outputs[0].Bytes()); answers[1].Error != "" || !bytes.Equal(outputs[0].Bytes(), outputs[1].Bytes()) {
		t.Errorf("the replies differ, or were refused: %s", answers[1].Error)
	}
}

// refused are requests to a batch of two games, of which the second is over, with their causes.
var refused = map[string]string{
	"":                              "one JSON list",
	"[]":                            "one JSON list",
	"{}":                            "one JSON list",
	"[0, null] [":                   "one JSON list",
	`{"record": {"game": 2}}`:       "no game 2",
	`{"record": {"game": 0}}`:       "names of its file",
	`{"record": {"games": 0}}`:      `unknown field "games"`,
	`{"compare": {}}`:               "nobody to compare with",
	"[0]":                           "has 2 games",
	"[0, null, 0]":                  "has 2 games",
	"[0, 0]":                        "game 1: it is over",
	"[7, null]":                     "7 is no action",
	"[-1, null]":                    "-1 is no action",
	"[1e400, null]":                 "is no action",
	`["0", null]`:                   "is no action",
	`[0, {"towers": "test"}]`:       `towers is "test"`,
	`[0, {"tower": -1}]`:            "none of them negative",
	`[0, {"layers": 9}]`:            `unknown field "layers"`,
	`[0, {"seat": 1}]`:              "no opponent",
	strings.Repeat("[", 20_000):     "one JSON list",
	"[" + manyDeals(5000) + "null]": "at most 4096 games",
}

func manyDeals(n int) string { return strings.Repeat("{},", n) }

func TestARefusedRequestChangesNothing(t *testing.T) {
	s := newServer(t, "zero", "ideal", 4, "")
	for request, cause := range refused {
		answers := converse(t, s, "[0]", "[{}, {}]", "[null, 6]", request, "[0, null]")
		if !strings.Contains(answers[0].Error, "not been dealt") || !strings.Contains(answers[3].Error, cause) || answers[3].Fatal {
			t.Errorf("%.40q: refusals %+v and %+v; want %q", request, answers[0].refusal, answers[3].refusal, cause)
		}
		if !slices.Equal(answers[4].Score, []int{10, 0}) {
			t.Errorf("%.40q: the scores afterwards are %v", request, answers[4].Score)
		}
	}
}

func TestTallTowersComeInSmallerBatches(t *testing.T) {
	s := newServer(t, "solo", "statics", 100, "")
	if got := converse(t, s, "["+manyDeals(1000)+"{}]")[0].Error; !strings.Contains(got, "at most") {
		t.Errorf("the refusal is %q", got)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, bytes.Repeat([]byte{' '}, len(p))), nil }

func TestAnEndlessRequestEndsTheSession(t *testing.T) {
	var out bytes.Buffer
	err := newServer(t, "zero", "ideal", 4, "").Serve(t.Context(), endless{}, &out)
	if answers := readAnswers(t, out.Bytes()); !fault.IsInput(err) || !answers[0].Fatal {
		t.Errorf("error %v, answer %+v; want a fatal refusal", err, answers[0].refusal)
	}
}

func TestAnInterruptEndsTheWaitForARequest(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	silent, w := io.Pipe()
	defer func() { _ = w.Close() }()
	if err := newServer(t, "zero", "ideal", 4, "").Serve(ctx, silent, io.Discard); !errors.Is(err, context.Canceled) {
		t.Errorf("error %v", err)
	}
}

func FuzzServe(f *testing.F) {
	for request := range refused {
		f.Add(uint8(0), "[{}, {}]\n[null, 6]\n"+request)
	}
	servers := []Server{newServer(f, "zero", "ideal", 4, ""), newServer(f, "solo", "statics", 3, ""), newServer(f, "classic", "ideal", 3, "random")}
	for i := range servers {
		f.Add(uint8(i), "[{},{\"seat\":1}]\n[{},{\"seed\":18446744073709551615}]\r\n[0,2]\n[4,6]\n[null,{}]\n\xff\x00\n[5,5]")
	}
	f.Fuzz(func(t *testing.T, server uint8, input string) {
		if len(input) > 1<<15 {
			t.Skip("it could ask for a great deal of honest work")
		}
		var out bytes.Buffer
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		err := servers[int(server)%len(servers)].Serve(t.Context(), strings.NewReader(input), &out)
		runtime.ReadMemStats(&after)
		if err != nil {
			t.Fatal(err)
		}
		answers, games := readAnswers(t, out.Bytes()), 0
		if requests := len(slices.Collect(strings.Lines(input))); len(answers) != requests {
			t.Errorf("%d answers to %d requests", len(answers), requests)
		}
		for _, a := range answers {
			games += len(a.Rows)
		}
		// Memory goes with the input and the games that were played, never with a number that was sent.
		if used, limit := after.TotalAlloc-before.TotalAlloc, 4<<20+len(input)<<11+games<<18; used > uint64(limit) {
			t.Errorf("%d bytes were allocated for %d bytes of input and %d games", used, len(input), games)
		}
	})
}

package room

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/game"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/webtest"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/physics"
)

var must = webtest.Must

var limits = Limits{Rooms: 2, Empty: 5 * time.Second, Untouched: time.Minute, Turn: 20 * time.Second, Pause: 10 * time.Second}

// inLobby runs a test on a clock that jumps whenever everything waits.
func inLobby(t *testing.T, test func(*testing.T, *Lobby)) {
	synctest.Test(t, func(t *testing.T) {
		l := NewLobby(limits)
		defer l.Close()
		test(t, l)
	})
}

func newMatch(t *testing.T) *game.Match {
	c := env.DefaultConfig()
	c.Rules, c.Physics, c.Layers = string(env.Classic), physics.Rigid, 4
	e, err := env.New(c)
	must(t, err)
	m, err := game.NewMatch(game.Setup{Env: e, Seats: make([]game.Seat, 2), Competitive: true, Timing: game.DefaultTiming()})
	must(t, err)
	return m
}

// A page keeps the latest of what it is sent.
type page struct {
	*Client
	t     *testing.T
	token string
	state State
	frame []byte
}

func sit(t *testing.T, r *Room, name string) *page {
	t.Helper()
	token, err := r.Sit(name)
	must(t, err)
	return connect(t, r, token)
}

func connect(t *testing.T, r *Room, token string) *page {
	t.Helper()
	c, err := r.Connect(token)
	must(t, err)
	return &page{Client: c, t: t, token: token}
}

// after waits, and returns the state by then.
func (p *page) after(d time.Duration) State {
	p.t.Helper()
	time.Sleep(d + 2*tick)
	if synctest.Wait(); len(p.news) == 0 {
		return p.state
	}
	state, frame, err := p.Next(p.t.Context())
	must(p.t, err)
	if frame != nil {
		p.frame = frame
	}
	if state != nil {
		p.state = State{}
		must(p.t, json.Unmarshal(state, &p.state))
	}
	return p.state
}

func (p *page) refused(in game.Input, cause string) {
	p.t.Helper()
	if err := p.Send(in); err == nil || !strings.Contains(err.Error(), cause) {
		p.t.Errorf("%+v: %v; want a refusal with %q", in, err, cause)
	}
}

// whyEnded waits for the room to end the connection.
func (p *page) whyEnded() error {
	for {
		if _, _, err := p.Next(p.t.Context()); err != nil {
			return err
		}
	}
}

func alone(t *testing.T, l *Lobby) (*Room, *page) {
	r, err := l.Open(newMatch(t))
	must(t, err)
	return r, sit(t, r, "")
}

func together(t *testing.T, l *Lobby) (r *Room, ann, bo *page) {
	r, err := l.OpenShared(newMatch(t))
	must(t, err)
	ann = sit(t, r, "Ann")
	ann.refused(pull, "to join")
	if s := ann.after(limits.Turn + time.Second); !s.Shared.Waiting || s.Ending != nil {
		t.Fatalf("before the guest came: %+v, %+v", s.Shared, s.Ending)
	}
	return r, ann, sit(t, r, " Bo\x1b ")
}

var (
	pull   = game.Input{Action: game.Pull, Block: 3, Direction: 1}
	pause  = game.Input{Action: Pause, On: true}
	resume = game.Input{Action: Pause}
)

func TestAMovingGameSendsSixtyFramesASecondAndAStillOneNone(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		_, p := alone(t, l)
		p.after(0)
		if time.Sleep(time.Second); len(p.news) > 0 {
			t.Error("news of a tower at rest")
		}
		must(t, p.Send(pull))
		frames := 0
		for start := time.Now(); time.Since(start) < time.Second; {
			_, frame, err := p.Next(t.Context())
			if must(t, err); frame != nil {
				frames++
			}
		}
		if frames < 60 || frames > 61 {
			t.Errorf("%d frames in a second", frames)
		}
	})
}

func TestAPauseFreezesThePhysics(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		_, p := alone(t, l)
		must(t, p.Send(pull))
		p.after(300 * time.Millisecond)
		must(t, p.Send(pause))
		p.after(0)
		frozen := p.frame
		if s := p.after(3 * limits.Pause); !s.Paused || s.Phase != game.Pulling || !slices.Equal(frozen, p.frame) {
			t.Errorf("paused %v, phase %s, or it moved", s.Paused, s.Phase)
		}
		p.refused(pull, "paused")
		must(t, p.Send(resume))
		if s := p.after(2 * time.Second); s.Phase != game.Placing {
			t.Errorf("after resuming: phase %s", s.Phase)
		}
	})
}

func TestOnlyThePlayerWhoseTurnItIsMayTouch(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		r, ann, bo := together(t, l)
		if _, err := r.Sit("Cy"); !errors.Is(err, ErrSeatsTaken) {
			t.Errorf("a third player: %v", err)
		}
		if s := bo.after(0); s.Can.Touch || s.Shared.You != 1 || s.Seats[1].Name != "Bo?" {
			t.Errorf("the guest sees %+v, %+v, %+v", s.Can, s.Shared, s.Seats)
		}
		bo.refused(pull, "not your turn")
		must(t, ann.Send(game.Input{Action: game.Grab, Block: 3}))
		must(t, bo.Send(game.Input{Action: game.Release}))
		if bo.Close(); ann.after(0).Phase != game.Holding || !ann.state.Shared.Away {
			t.Errorf("the guest opened the host's hand, or is not away")
		}
		bo = connect(t, r, bo.token)
		must(t, ann.Send(game.Input{Action: game.Release}))
		must(t, ann.Send(pull))
		ann.after(2 * time.Second)
		bo.refused(game.Input{Action: game.Place}, "not your turn")
		must(t, ann.Send(game.Input{Action: game.Place}))
		ann.after(2 * time.Second)
		ann.refused(game.Input{Action: game.Tap}, "not your turn")
		must(t, bo.Send(game.Input{Action: game.Tap}))
	})
}

func TestPausesAndTurnsRunOutInASharedRoom(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		_, ann, bo := together(t, l)
		must(t, bo.Send(pause))
		must(t, ann.Send(resume))
		if s := ann.after(limits.Pause - time.Second); !s.Paused || s.Shared.PauseLeft != 1 || s.Shared.TurnLeft != 20 {
			t.Errorf("near the end of the pause: %v, %+v", s.Paused, s.Shared)
		}
		if ann.after(time.Second).Paused {
			t.Error("the pause goes on")
		}
		bo.refused(pause, "used up")
		if ann.after(limits.Turn-time.Second).Ending != nil {
			t.Error("the turn ended early")
		}
		if e := ann.after(time.Second).Ending; e == nil || e.Cause != game.Timeout || e.Winner != 1 {
			t.Fatalf("after an idle turn: %+v", e)
		}
		must(t, ann.Send(game.Input{Action: game.Again}))
		ann.after(0)
		must(t, bo.Send(pause))
		must(t, bo.room.Leave(bo.token))
		if err := ann.whyEnded(); !strings.Contains(err.Error(), "Bo? has left") {
			t.Error(err)
		}
	})
}

func TestATokenRejoinsItsGame(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		r, p := alone(t, l)
		must(t, p.Send(game.Input{Action: game.Grab, Block: 3}))
		must(t, p.Send(game.Input{Action: game.Drag, Along: 0.01}))
		p.after(time.Second)
		p.Close()
		time.Sleep(limits.Empty - time.Second)
		for _, guess := range []string{"", r.ID, p.token[1:]} {
			if _, err := r.Connect(guess); err == nil {
				t.Errorf("the token %q was let in", guess)
			}
		}
		back := connect(t, r, p.token)
		if s := back.after(0); s.Phase != game.Moved || s.Active != 3 || back.frame == nil {
			t.Errorf("rejoined in phase %s with block %d", s.Phase, s.Active)
		}
		if connect(t, r, p.token); !errors.Is(back.whyEnded(), errReplaced) {
			t.Error("two connections share a seat")
		}
	})
}

func TestRoomsAreLimitedAndIdleOnesFreed(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		empty, gone := alone(t, l)
		kept, idle := alone(t, l)
		if _, err := l.Open(newMatch(t)); !errors.Is(err, ErrFull) {
			t.Errorf("a room too many: %v", err)
		}
		gone.Close()
		time.Sleep(limits.Empty + time.Second)
		if _, err := l.Find(empty.ID); !errors.Is(err, ErrGone) {
			t.Errorf("the empty room: %v", err)
		}
		_, err := l.Find(kept.ID)
		must(t, err)
		alone(t, l)
		if err := idle.whyEnded(); !errors.Is(err, errIdle) {
			t.Error(err)
		}
	})
}

func TestAFullLobbyFreesOnlyRoomsWithNothingToLose(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		played, p := alone(t, l)
		must(t, p.Send(pull))
		p.after(2 * time.Second)
		must(t, p.Send(game.Input{Action: game.Place}))
		p.after(3 * time.Second)
		p.Close()
		for range 3 * limits.Rooms {
			_, p := alone(t, l)
			p.Close()
		}
		_, err := l.Find(played.ID)
		must(t, err)
		if len(l.ended) != limits.Rooms {
			t.Errorf("%d closed rooms are kept", len(l.ended))
		}
	})
}

func TestABrowserGetsItsOwnSeatBack(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		r, err := l.OpenShared(newMatch(t))
		must(t, err)
		ann := sit(t, r, "Ann")
		gets := func(held ...string) string {
			token, _ := r.Sit("", held...)
			return token
		}
		if ann.Close(); gets(ann.token) != ann.token {
			t.Error("the host who came back is her own guest")
		}
		ann = connect(t, r, ann.token)
		bo := connect(t, r, gets(ann.token))
		if bo.token == ann.token || gets(ann.token, bo.token) != bo.token || gets("", "guess") != "" {
			t.Error("a second tab is not the guest, or a stranger has a seat")
		}
		must(t, bo.Send(game.Input{Action: game.Rename, Seat: 0, Name: "Bo"}))
		if seats := ann.after(0).Seats; seats[0].Name != "Ann" || seats[1].Name != "Bo" {
			t.Errorf("the seats are %+v", seats)
		}
		if r.Leave("guess") == nil {
			t.Error("a stranger closed the room")
		}
	})
}

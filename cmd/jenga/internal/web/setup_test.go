package web

import (
	"cmp"
	"testing"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/webtest"
	"github.com/jenga-alpha/jenga/env"
)

func TestTheCoachAndTheOpponentSuitTheHand(t *testing.T) {
	for _, c := range []struct {
		request         matchRequest
		flag, speed     float64 // --pull-speed if it is given, and the game's
		coach, opponent string
	}{
		{matchRequest{Mode: "agent", Player: "Champion"}, 0, 75, "classic", "classic"},
		{matchRequest{Mode: "agent", Player: "Champion"}, 600, 600, "flick-classic", "flick-classic"},
		{matchRequest{Mode: "agent", Player: "Champion", Flick: true}, 0, 1000, "flick-classic", "flick-classic"},
		{matchRequest{Mode: "agent", Player: "Steady", Flick: true}, 0, 1000, "flick-classic", "bold"},
		{matchRequest{Mode: "agent", Player: "Steady", Flick: true}, 100, 100, "classic", "loosest"},
		{matchRequest{Mode: "local", Flick: true}, 0, 1000, "flick-classic", ""},
		{matchRequest{Mode: "zero", Flick: true}, 0, 75, "zero", "zero"},
		{matchRequest{Mode: "zero"}, 600, 600, "flick", "flick"},
		{matchRequest{Mode: "flick-solo"}, 0, 1000, "flick-solo", "flick-solo"},
	} {
		o := DefaultOptions()
		o.Adjust = func(game env.Config) env.Config {
			game.Layers, game.PullSpeed = 4, cmp.Or(c.flag, game.PullSpeed)
			return game
		}
		s, err := New("127.0.0.1:0", o)
		webtest.Must(t, err)
		webtest.Must(t, s.listener.Close())
		m, err := s.newMatch(c.request)
		webtest.Must(t, err)
		opponent := ""
		if seat := cmp.Or(m.Rival, &m.Seats[len(m.Seats)-1]); seat.Agent != nil {
			opponent = seat.Agent.Name
		}
		if speed := 1000 * m.Env.Config().Pull(0, 1).Speed; speed != c.speed || m.Coach.Name != c.coach || opponent != c.opponent {
			t.Errorf("%+v: a hand of %v mm/s, the coach %s and the opponent %q", c, speed, m.Coach.Name, opponent)
		}
	}
}

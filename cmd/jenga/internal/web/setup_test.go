package web

import (
	"cmp"
	"testing"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/game"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/webtest"
	"github.com/jenga-alpha/jenga/env"
)

// matchFor returns the match that a server with some flags would start.
func matchFor(t *testing.T, request matchRequest, flags func(*env.Config)) *game.Match {
	t.Helper()
	o := DefaultOptions()
	o.Adjust = func(c env.Config) env.Config {
		c.Layers = 4
		flags(&c)
		return c
	}
	s, err := New("127.0.0.1:0", o)
	webtest.Must(t, err)
	webtest.Must(t, s.listener.Close())
	m, err := s.newMatch(request)
	webtest.Must(t, err)
	return m
}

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
		m := matchFor(t, c.request, func(flags *env.Config) { flags.PullSpeed = cmp.Or(c.flag, flags.PullSpeed) })
		opponent := ""
		if seat := cmp.Or(m.Rival, &m.Seats[len(m.Seats)-1]); seat.Agent != nil {
			opponent = seat.Agent.Name
		}
		if speed := 1000 * m.Env.Config().Pull(0, 1).Speed; speed != c.speed || m.Coach.Name != c.coach || opponent != c.opponent {
			t.Errorf("%+v: a hand of %v mm/s, the coach %s and the opponent %q", c, speed, m.Coach.Name, opponent)
		}
	}
}

func TestRobotCoachesItsOwnGameWhenTheGaugeIsNoisy(t *testing.T) {
	for mode, want := range map[string]string{"zero": "robot", "flick": "flick", "solo": "solo"} {
		if m := matchFor(t, matchRequest{Mode: mode}, func(c *env.Config) { c.GaugeNoise = 0.5 }); m.Coach.Name != want {
			t.Errorf("%s is coached by %s, want %s", mode, m.Coach.Name, want)
		}
	}
}

func TestAWatchedRobotHasItsNoisySensorsAndASteadyHand(t *testing.T) {
	m := matchFor(t, matchRequest{Mode: "watch", Player: "robot"}, func(*env.Config) {})
	if c := m.Env.Config(); c.GaugeNoise == 0 || c.CameraNoise == 0 || c.AimError != 0 || c.SpeedSpread != 0 {
		t.Errorf("it plays %+v", c)
	}
	if advice := m.View().Advice; advice == nil || advice.CollapseChance == nil || advice.Estimate == nil {
		t.Errorf("its advice is %+v", advice)
	}
}

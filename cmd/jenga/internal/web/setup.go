package web

import (
	"cmp"
	"maps"
	"slices"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/game"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/physics"
	"github.com/jenga-alpha/jenga/internal/settings"
)

// The modes that are not for one person.
const (
	localMode = "local" // two people at one screen
	agentMode = "agent" // a person against a level
	linkMode  = "link"  // two browsers
	watchMode = "watch" // a player alone, or against itself
)

// A variant is a rule set with a slow hand, or with one that flicks.
type variant struct {
	rules env.Rules
	flick bool
}

// modesForOne are named as the browser stores their best scores.
var modesForOne = map[string]variant{
	"zero": {env.Zero, false}, "flick": {env.Zero, true},
	"solo": {env.Solo, false}, "flick-solo": {env.Solo, true},
}

// shippedModel names the model that coaches and plays a variant.
func (v variant) shippedModel() string {
	switch {
	case !v.flick:
		return string(v.rules)
	case v.rules == env.Zero:
		return "flick"
	}
	return "flick-" + string(v.rules)
}

// A matchRequest is the match that a page asks for.
type matchRequest struct {
	Mode   string    `json:"mode"`
	Flick  bool      `json:"flick"`  // of a game for two
	Layers int       `json:"layers"` // 0 for the game's own
	Names  [2]string `json:"names"`
	// Player is the name of a level to play against, or the library's name of a player to watch.
	Player string `json:"player"`
}

// A level is an opponent on the menu.
type level struct {
	Name  string `json:"name"`
	About string `json:"about"`
	// Who plays it with a slow hand, and with one that flicks.
	slow, fast string
}

var levels = []level{
	{"Beginner", "Takes any block that looks safe", "careful", "careful"},
	{"Steady", "The best hand-written rule", "loosest", "bold"},
	{"Champion", "The trained network", variant{env.Classic, false}.shippedModel(), variant{env.Classic, true}.shippedModel()},
}

// live returns the settings as they are played in real time, where the hand makes no error of aim or speed.
func live(c env.Config) (env.Config, error) {
	c.Physics, c.Features, c.DropFeatures = physics.Rigid, env.DefaultConfig().Features, ""
	c.AimError, c.SpeedSpread = 0, 0
	if c.Layers > game.MaxLayers {
		return c, fault.Input("the browser plays up to %d layers, not %d; choose fewer", game.MaxLayers, c.Layers)
	}
	return c, nil
}

func baseEnv(c env.Config) (*env.Env, error) {
	c, err := live(c)
	if err != nil {
		return nil, err
	}
	return showable(env.New(c))
}

// showable refuses blocks of another size than the page is drawn for.
func showable(e *env.Env, err error) (*env.Env, error) {
	if err == nil && !e.Scale().Standard() {
		return nil, fault.Input("the browser shows only standard blocks, 24 to 25.5 mm wide, and those of %s are %.3g mm; use jenga play",
			e.Config().Blocks, 1e3*e.TypicalBlock().Width)
	}
	return e, err
}

func (s *Server) newMatch(r matchRequest) (*game.Match, error) {
	modes := append(slices.Sorted(maps.Keys(modesForOne)), localMode, agentMode, linkMode, watchMode)
	if err := settings.OneOf("mode", r.Mode, modes...); err != nil {
		return nil, err
	}
	prepare := s.setupToPlay
	if r.Mode == watchMode {
		prepare = s.setupToWatch
	}
	setup, err := prepare(r)
	if err != nil {
		return nil, err
	}
	setup.Seed, setup.Timing = s.Seed(), s.Timing
	match, err := game.NewMatch(setup)
	if err != nil {
		return nil, err
	}
	for seat, name := range r.Names {
		match.Rename(seat, name)
	}
	return match, nil
}

// setupToPlay seats people, with the hand and the coach of their variant.
func (s *Server) setupToPlay(r matchRequest) (setup game.Setup, err error) {
	v, alone := modesForOne[r.Mode]
	if !alone {
		v = variant{env.Classic, r.Flick}
	}
	c, err := s.configOf(v)
	if err != nil {
		return setup, err
	}
	v.flick = game.Flicks(c) // --pull-speed has the last word
	coachName := v.shippedModel()
	if v == (variant{env.Zero, false}) && c.NoisyGauge() {
		coachName = "robot" // the one shipped model that averages noisy taps
	}
	coach, err := s.library.Player(coachName)
	if err != nil {
		return setup, err
	}
	setup = game.Setup{Coach: &coach, Seats: []game.Seat{{Name: "Player 1"}, {Name: "Player 2"}}, Resize: resizer(s.base, c)}
	if setup.Env, err = setup.Resize(r.Layers); err != nil {
		return setup, err
	}
	switch {
	case alone:
		setup.Mode, setup.Seats, setup.Rival = r.Mode, []game.Seat{{Name: "You"}}, &game.Seat{Name: "The agent", Agent: &coach}
	case r.Mode == agentMode:
		setup.Seats[0].Name = "You"
		setup.Seats[1], err = s.opponent(r.Player, v.flick)
	case r.Mode == linkMode:
		setup.Competitive, setup.Resize = true, nil
	}
	return setup, err
}

// configOf returns the server's game with a variant's rules and the hand of its model, unless flags say otherwise.
func (s *Server) configOf(v variant) (env.Config, error) {
	c := s.base.Config()
	model, err := s.library.Player(v.shippedModel())
	if err != nil {
		return c, err
	}
	home, err := model.TrainingEnv()
	if err != nil {
		return c, err
	}
	hand := s.Adjust(home.Config())
	c.Rules, c.PullSpeed, c.Direction, c.PlacementError = string(v.rules), hand.PullSpeed, hand.Direction, hand.PlacementError
	return c, nil
}

func (s *Server) opponent(name string, flick bool) (game.Seat, error) {
	i := slices.IndexFunc(levels, func(l level) bool { return l.Name == name })
	if i < 0 {
		return game.Seat{}, fault.Input("there is no opponent %.100q; choose one from the menu", name)
	}
	player := levels[i].slow
	if flick {
		player = levels[i].fast
	}
	agent, err := s.library.Player(player)
	return game.Seat{Name: name, Agent: &agent}, err
}

// setupToWatch seats a model in the game that it was trained on, or a baseline in the server's.
func (s *Server) setupToWatch(r matchRequest) (setup game.Setup, err error) {
	agent, err := s.library.Player(r.Player)
	if err != nil {
		return setup, err
	}
	home, err := agent.TrainingEnv()
	if err != nil {
		return setup, err
	}
	from, c := s.base, s.base.Config()
	if home != nil {
		if c = s.Adjust(home.Config()); c.Blocks == home.Config().Blocks {
			from = home
		}
		c.Layers = min(c.Layers, game.MaxLayers)
	}
	setup = game.Setup{Coach: &agent, Resize: resizer(from, c)}
	if setup.Env, err = setup.Resize(r.Layers); err != nil {
		return setup, err
	}
	if agent.Model != nil {
		setup.Resize = nil
	}
	setup.Seats = slices.Repeat([]game.Seat{{Name: agent.Name, Agent: &agent}}, setup.Env.Players())
	if len(setup.Seats) == 1 {
		setup.Rival = &game.Seat{Name: "You"}
	}
	return setup, nil
}

// resizer returns a [game.Setup.Resize] for these settings, with the blocks of from.
func resizer(from *env.Env, c env.Config) func(layers int) (*env.Env, error) {
	return func(layers int) (*env.Env, error) {
		sized := c
		sized.Layers = cmp.Or(layers, c.Layers)
		sized, err := live(sized)
		if err != nil {
			return nil, err
		}
		return showable(from.With(sized))
	}
}

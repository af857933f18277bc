package web

import (
	"cmp"
	"slices"

	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/game"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/library"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/physics"
	"github.com/jenga-alpha/jenga/internal/settings"
)

// The modes of an order. Those for one person are named after the shipped model
// that coaches them. Those for two are played by the classic rules.
const (
	zeroMode      = "zero"
	soloMode      = "solo"
	flickMode     = "flick"
	flickSoloMode = "flick-solo"
	localMode     = "local" // two people at one screen
	agentMode     = "agent" // a person against Player
	linkMode      = "link"  // two browsers
	watchMode     = "watch" // Player alone, or against itself
)

// An order is the match that a page asks for.
type order struct {
	Mode   string    `json:"mode"`
	Layers int       `json:"layers"` // 0 for the game's own
	Names  [2]string `json:"names"`
	Player string    `json:"player"` // as the library names it
}

// A strength is an opponent on the menu.
type strength struct {
	Name   string `json:"name"`
	About  string `json:"about"`
	Player string `json:"player"` // empty if there is none to play it
}

func strengths(models []library.Model) []strength {
	return []strength{
		{"Beginner", "Takes any block that looks safe", "careful"},
		{"Steady", "Feels for the loosest block", "loosest"},
		{"Champion", "The trained network", modelFor(env.Classic, models)},
	}
}

// modelFor returns the shipped model of the rules, or else the first that was trained for them, or "".
func modelFor(rules env.Rules, models []library.Model) string {
	i := slices.IndexFunc(models, func(m library.Model) bool { return m.ID == string(rules) })
	if i < 0 {
		i = slices.IndexFunc(models, func(m library.Model) bool { return m.Rules == string(rules) })
	}
	if i < 0 {
		return ""
	}
	return models[i].ID
}

// live returns the settings as they are played in real time.
func live(c env.Config) (env.Config, error) {
	c.Physics, c.Features, c.DropFeatures = physics.Rigid, env.DefaultConfig().Features, ""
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

func (s *Server) newMatch(o order) (*game.Match, error) {
	if err := settings.OneOf("mode", o.Mode, zeroMode, soloMode, flickMode, flickSoloMode, localMode, agentMode, linkMode, watchMode); err != nil {
		return nil, err
	}
	setup := game.Setup{Seed: s.Seed(), Timing: s.Timing, Competitive: o.Mode == linkMode}
	player := o.Player
	switch o.Mode {
	case localMode, linkMode:
		player = modelFor(env.Classic, s.library.Models())
	case zeroMode, soloMode, flickMode, flickSoloMode:
		player, setup.Mode = o.Mode, o.Mode
	}
	agent, err := s.library.Player(player)
	if err != nil {
		return nil, err
	}
	resize := func(layers int) (*env.Env, error) { return s.envFor(o.Mode, layers, agent) }
	if setup.Env, err = resize(o.Layers); err != nil {
		return nil, err
	}
	if keepsHeight := setup.Competitive || o.Mode == watchMode && agent.Model != nil; !keepsHeight {
		setup.Resize = resize
	}
	seats := s.seatsFor(o.Mode, player, &agent)
	setup.Seats, setup.Coach = seats[:], &agent
	switch {
	case setup.Env.Players() == 1:
		setup.Seats, setup.Rival = seats[:1], &seats[1]
	case o.Mode == watchMode:
		seats[1] = game.Seat{Name: agent.Name + " (2)", Agent: &agent}
	case o.Mode == agentMode:
		setup.Coach = s.coachFor(env.Classic)
	}
	match, err := game.NewMatch(setup)
	if err != nil {
		return nil, err
	}
	for seat, name := range o.Names {
		match.Rename(seat, name)
	}
	return match, nil
}

// envFor returns the game of a mode. A model that is watched plays its own, and
// one that is played against or learned from brings its hand.
func (s *Server) envFor(mode string, layers int, agent players.Kind) (*env.Env, error) {
	home, err := agent.Home()
	if err != nil {
		return nil, err
	}
	from, c := s.base, s.base.Config()
	switch mode {
	case zeroMode, flickMode:
		c.Rules = string(env.Zero)
	case soloMode, flickSoloMode:
		c.Rules = string(env.Solo)
	case localMode, agentMode, linkMode:
		c.Rules = string(env.Classic)
	}
	if home != nil {
		own := s.Adjust(home.Config())
		c.PullSpeed, c.Direction, c.PlacementError = own.PullSpeed, own.Direction, own.PlacementError
		if mode == watchMode {
			if c = own; c.Blocks == home.Config().Blocks {
				from = home
			}
			c.Layers = min(c.Layers, game.MaxLayers)
		}
	}
	c.Layers = cmp.Or(layers, c.Layers)
	if c, err = live(c); err != nil {
		return nil, err
	}
	return showable(from.With(c))
}

// seatsFor returns two seats. In a game for one, the second is the rival's.
func (s *Server) seatsFor(mode, player string, agent *players.Kind) [2]game.Seat {
	you, other := game.Seat{Name: "You"}, game.Seat{Name: "The agent", Agent: agent}
	switch mode {
	case localMode, linkMode:
		return [2]game.Seat{{Name: "Player 1"}, {Name: "Player 2"}}
	case watchMode:
		other.Name = agent.Name
		return [2]game.Seat{other, you}
	case agentMode:
		other.Name = agent.Name
		for _, offered := range strengths(s.library.Models()) {
			if offered.Player == player {
				other.Name = offered.Name
			}
		}
	}
	return [2]game.Seat{you, other}
}

// coachFor returns nil if no model can play the rules.
func (s *Server) coachFor(rules env.Rules) *players.Kind {
	kind, err := s.library.Player(modelFor(rules, s.library.Models()))
	if err == nil {
		_, err = kind.New(rules)
	}
	if err != nil {
		return nil
	}
	return &kind
}

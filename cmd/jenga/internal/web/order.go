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

// The modes of an order. Those for two are played by the classic rules.
const (
	zeroMode  = "zero"
	soloMode  = "solo"
	localMode = "local" // two people at one screen
	agentMode = "agent" // a person against Player
	linkMode  = "link"  // two browsers
	watchMode = "watch" // Player alone, or against itself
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
	return env.New(c)
}

func (s *Server) newMatch(o order) (*game.Match, error) {
	if err := settings.OneOf("mode", o.Mode, zeroMode, soloMode, localMode, agentMode, linkMode, watchMode); err != nil {
		return nil, err
	}
	setup := game.Setup{Seed: s.Seed(), Timing: s.Timing, Contest: o.Mode == linkMode}
	var agent players.Kind
	var err error
	if o.Mode == agentMode || o.Mode == watchMode {
		if agent, err = s.library.Player(o.Player); err != nil {
			return nil, err
		}
	}
	if setup.Env, err = s.envFor(o, agent); err != nil {
		return nil, err
	}
	setup.Seats = s.seatsFor(o, &agent)[:setup.Env.Players()]
	if o.Mode != watchMode && !setup.Contest {
		setup.Coach = s.coachFor(env.Rules(setup.Env.Config().Rules))
	}
	return game.NewMatch(setup)
}

// envFor returns the order's game. A model that is watched plays its own, and
// one that is played against brings its hand.
func (s *Server) envFor(o order, agent players.Kind) (*env.Env, error) {
	home, err := agent.Home()
	if err != nil {
		return nil, err
	}
	from, c := s.base, s.base.Config()
	switch o.Mode {
	case zeroMode, soloMode:
		c.Rules = o.Mode
	case watchMode:
		if home == nil {
			break
		}
		if c = s.Adjust(home.Config()); c.Blocks == home.Config().Blocks {
			from = home
		}
		c.Layers = min(c.Layers, game.MaxLayers)
	default:
		if c.Rules = string(env.Classic); home != nil {
			own := s.Adjust(home.Config())
			c.PullSpeed, c.Direction, c.PlacementError = own.PullSpeed, own.Direction, own.PlacementError
		}
	}
	c.Layers = cmp.Or(o.Layers, c.Layers)
	if c, err = live(c); err != nil {
		return nil, err
	}
	return from.With(c)
}

// seatsFor returns two seats, of which a game for one uses the first.
func (s *Server) seatsFor(o order, agent *players.Kind) []game.Seat {
	switch o.Mode {
	case watchMode:
		return []game.Seat{{Name: agent.Name, Agent: agent}, {Name: agent.Name + " (2)", Agent: agent}}
	case localMode, linkMode:
		return []game.Seat{{Name: game.Name(o.Names[0], "Player 1")}, {Name: game.Name(o.Names[1], "Player 2")}}
	}
	opponent := game.Seat{Name: agent.Name, Agent: agent}
	for _, offered := range strengths(s.library.Models()) {
		if offered.Player == o.Player {
			opponent.Name = offered.Name
		}
	}
	return []game.Seat{{Name: game.Name(o.Names[0], "You")}, opponent}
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

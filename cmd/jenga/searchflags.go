package main

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/settings"
)

const maxDepth, maxSamples = 6, 2000

const searchHelp = `A model can also search: it tries its moves on simulated towers that fit what it has
observed. Add +search to its name, as in zero+search. If no name has that ending,
--depth, --samples or --think makes every model search.`

// searchFlags are the flags of the commands whose models may look ahead.
type searchFlags struct{ players.Search }

func addSearchFlags(cmd *cobra.Command) *searchFlags {
	s, flags := new(searchFlags), cmd.Flags()
	flags.IntVar(&s.Depth, "depth", 0, "search depth, in moves (default 1 for a model that searches)")
	flags.DurationVar(&s.Think, "think", 0, "time limit for the search of each move, as in 200ms; games are then not reproducible")
	flags.IntVar(&s.Samples, "samples", 0, "greatest number of simulated towers on which search tries a move (default 64, or 256 with --think)")
	return s
}

// open is [gameFlags.open] with search for the players who are to have it.
func (s *searchFlags) open(cmd *cobra.Command, game *gameFlags, names ...string) (*env.Env, []players.Kind, error) {
	if err := cmp.Or(settings.Within("depth", s.Depth, 0, maxDepth), settings.Within("samples", s.Samples, 0, maxSamples)); err != nil {
		return nil, nil, err
	}
	if s.Think < 0 || s.Think > time.Hour {
		return nil, nil, fault.Input("think is %v; give a time from 0 to 1h, as in 200ms", s.Think)
	}
	e, kinds, err := game.open(cmd, names...)
	if err != nil || s.Search == (players.Search{}) {
		return e, kinds, err
	}
	if !slices.ContainsFunc(kinds, hasNetwork) {
		return nil, nil, fault.Input("--depth, --think and --samples are for trained networks, and no player is one; add a model such as %s", shippedFor(e.Config()))
	}
	someNamed := slices.ContainsFunc(kinds, searches)
	for i, kind := range kinds {
		if searches(kind) || !someNamed && hasNetwork(kind) {
			kinds[i] = kind.WithSearch(s.Search)
			if _, err := kinds[i].New(env.Rules(e.Config().Rules)); err != nil {
				return nil, nil, err
			}
		}
	}
	return e, kinds, nil
}

func searches(k players.Kind) bool { return strings.HasSuffix(k.Name, "+search") }

func hasNetwork(k players.Kind) bool { return k.Model != nil && k.Model.Network != nil }

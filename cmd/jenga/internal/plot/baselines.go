package plot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/jenga-alpha/jenga/agent/evaluate"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/interrupt"
	"github.com/jenga-alpha/jenga/internal/parallel"
	"github.com/jenga-alpha/jenga/internal/settings"
	"github.com/jenga-alpha/jenga/sim"
)

type baselineScore struct {
	Name  string  `json:"name"`
	Score float64 `json:"mean_score"`
	Games int     `json:"games"`
}

// A trial is the selection games of all the runs that play one game.
type trial struct {
	trialSettings
	env   *env.Env
	seeds []env.Seed
}

// trialSettings is what a baseline's score depends on, besides the towers.
type trialSettings struct {
	Game     env.Config
	MaxSteps int `toml:"max-steps"`
}

func trialsOf(runs []*loggedRun) (trials []*trial) {
	seen := map[*trial]map[env.Seed]bool{}
	for _, r := range runs {
		s := trialSettings{r.Game, r.Trainer.MaxSteps}
		s.Game.Features, s.Game.DropFeatures = "", "" // each player brings its own
		if s.MaxSteps > 6*s.Game.Layers {             // a tower can at most treble its height, at three moves a layer
			s.MaxSteps = 0
		}
		i := slices.IndexFunc(trials, func(t *trial) bool { return settings.Diff(t.trialSettings, s) == nil })
		if i < 0 {
			i, trials = len(trials), append(trials, &trial{trialSettings: s, env: r.game})
			seen[trials[i]] = map[env.Seed]bool{}
		}
		t := trials[i]
		_, games := r.greedy(axes["episodes"])
		for _, seed := range evaluate.Seeds(env.Selection, r.Trainer.Seed, games) {
			if !seen[t][seed] {
				seen[t][seed], t.seeds = true, append(t.seeds, seed)
			}
		}
	}
	return trials
}

// withBaselines adds to some names the baselines of the runs' games.
func withBaselines(names []string, runs []*loggedRun) []string {
	for _, r := range runs {
		if name := recipe.Baseline(r.Game); !slices.Contains(names, name) {
			names = append(slices.Clip(names), name)
		}
	}
	return names
}

// scoreBaselines has each player play the runs' selection games. Runs of
// different games each get their own score, unless it is the same in all.
func scoreBaselines(ctx context.Context, progress io.Writer, names []string, runs []*loggedRun) ([]baselineScore, error) {
	kinds := make([]players.Kind, len(names))
	for i, name := range names {
		var err error
		if kinds[i], err = players.Open(name); err != nil {
			return nil, err
		}
	}
	all, trials := []baselineScore{}, trialsOf(runs)
	for _, kind := range kinds {
		var scores []baselineScore
		for _, t := range trials {
			var contrasts []settings.Difference
			for _, other := range trials {
				contrasts = append(contrasts, settings.Diff(t.trialSettings, other.trialSettings)...)
			}
			name := kind.Name
			if len(contrasts) > 0 {
				name += ", " + describeSettings(contrasts)
			}
			fmt.Fprintf(progress, "%s plays %d towers\n", towertext.Plain(name), len(t.seeds))
			results, err := t.run(ctx, kind)
			if err != nil {
				return nil, err
			}
			scores = append(scores, baselineScore{name, stat.Mean(results, nil), len(results)})
		}
		if !slices.ContainsFunc(scores, func(s baselineScore) bool { return s.Score != scores[0].Score }) {
			scores[0].Name, scores = kind.Name, scores[:1]
		}
		all = append(all, scores...)
	}
	return all, nil
}

// run returns the player's scores. Like the trainer, it leaves out games that
// the physics cannot finish.
func (t *trial) run(ctx context.Context, kind players.Kind) (finished []float64, err error) {
	scores, errs := make([]float64, len(t.seeds)), make([]error, len(t.seeds))
	err = parallel.For(ctx, 0, len(t.seeds), func(i int) error {
		if scores[i], errs[i] = t.play(ctx, kind, t.seeds[i]); errors.Is(errs[i], sim.ErrUnconverged) || errors.Is(errs[i], env.ErrFallen) {
			return nil
		}
		return errs[i]
	})
	if err != nil {
		return nil, err
	}
	for i, score := range scores {
		if errs[i] == nil {
			finished = append(finished, score)
		}
	}
	if len(finished) == 0 {
		return nil, errs[0]
	}
	return finished, nil
}

var errOutOfMoves = errors.New("the game was cut short")

// play scores one game as the trainer scores a selection game.
func (t *trial) play(ctx context.Context, kind players.Kind, seed env.Seed) (float64, error) {
	game, err := interrupt.Await(ctx, func() (*env.Game, error) { return t.env.NewGame(seed) })
	if err != nil {
		return 0, err
	}
	opponent, err := players.Open(recipe.Baseline(t.Game))
	if err != nil {
		return 0, err
	}
	seat := int(seed.Index) % t.env.Players()
	seats := []players.Kind{opponent, opponent}
	seats[seat] = kind
	result, err := evaluate.Play(ctx, game, seats, func(before *env.Observation, _ players.Choice) error {
		if before.Turn+1 == t.MaxSteps && !game.Over() {
			return errOutOfMoves
		}
		return nil
	})
	switch {
	case err != nil && !errors.Is(err, errOutOfMoves):
		return 0, err
	case t.env.Players() == 1:
		return game.Score(), nil
	case err != nil:
		return 0.5, nil
	case result.Loser == seat:
		return 0, nil
	}
	return 1, nil
}

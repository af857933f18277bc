package inspect

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/evaluate"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/interrupt"
)

const (
	// gamesForMeans is how many games the means of the columns are taken from.
	gamesForMeans = 10

	// UsualGames is the [Ablation.Games] that asks for mostGames or, where games are
	// long, for as many tens as make up usualMoves.
	UsualGames                        = -1
	leastGames, mostGames, usualMoves = 20, 100, 3000
)

// An Ablation holds each group of a model's features at its mean in turn.
type Ablation struct {
	Env             *env.Env
	Model, Opponent players.Kind // the opponent plays only under rules for two
	Seed            uint64
	Games, Workers  int
	// Progress is told how many games there are to play, and returns what is
	// called after each, from any goroutine.
	Progress func(games int) (played func())
}

// Run returns the groups, the greatest loss first.
func (t Ablation) Run(ctx context.Context) (*Trial, []Importance, error) {
	encoder, err := env.NewEncoder(t.Model.Model.Meta.FeatureSet, env.Rules(t.Env.Config().Rules))
	if err != nil {
		return nil, nil, err
	}
	names, columns := encoder.Names(), map[string][]int{}
	var groups []Importance
	for _, group := range encoder.Groups() {
		if columns[group] == nil {
			groups, columns[group] = append(groups, Importance{Group: group}), encoder.Columns(group)
		}
	}

	means, moves, err := t.featureMeans(ctx, len(names))
	if err != nil {
		return nil, nil, err
	}
	if t.Games == UsualGames {
		t.Games = max(leastGames, min(mostGames, usualMoves*gamesForMeans/max(1, moves)/10*10))
	}
	seats := t.Env.Players()
	towers := (t.Games + seats - 1) / seats
	series := evaluate.Series{
		Env: t.Env, Seeds: evaluate.Seeds(env.Evaluation, t.Seed, towers), Workers: t.Workers,
		Done: t.Progress((1 + len(groups)) * towers * seats),
	}
	whole, err := t.scores(ctx, series, t.Model)
	if err != nil {
		return nil, nil, err
	}
	for i := range groups {
		g := &groups[i]
		scores, err := t.scores(ctx, series, ablated(t.Model, columns[g.Group], means))
		if err != nil {
			return nil, nil, err
		}
		g.Lost = evaluate.PairedDiff(whole, scores)
		for _, column := range columns[g.Group] {
			g.Features = append(g.Features, names[column])
		}
	}
	slices.SortStableFunc(groups, func(a, b Importance) int { return cmp.Compare(b.Lost.Mean, a.Lost.Mean) })

	trial := &Trial{Game: t.Env.Config(), Seed: t.Seed, Games: towers * seats, Score: evaluate.Mean(whole)}
	if seats == 2 {
		trial.Against = t.Opponent.Name
	}
	return trial, groups, nil
}

// scores returns the player's score on each tower or, with two players, its
// share of the two games there: one from each seat.
func (t Ablation) scores(ctx context.Context, series evaluate.Series, player players.Kind) ([]float64, error) {
	scores := make([]float64, len(series.Seeds))
	for seat := range t.Env.Players() {
		results, err := series.Run(ctx, t.seating(player, seat)...)
		if err != nil {
			return nil, err
		}
		for i, result := range results {
			if t.Env.Players() == 1 {
				scores[i] = result.Score
			} else if result.Loser != seat {
				scores[i] += 0.5
			}
		}
	}
	return scores, nil
}

func (t Ablation) seating(player players.Kind, seat int) []players.Kind {
	seats := slices.Repeat([]players.Kind{t.Opponent}, t.Env.Players())
	seats[seat] = player
	return seats
}

// featureMeans averages each feature over the candidates that the model weighs in its own
// play, on other towers than those it is scored on. It also counts the moves made.
func (t Ablation) featureMeans(ctx context.Context, width int) (means []float32, moves int, err error) {
	sums, rows := make([]float64, width), 0
	for i, seed := range evaluate.Seeds(env.Selection, t.Seed, gamesForMeans) {
		game, err := interrupt.Await(ctx, func() (*env.Game, error) { return t.Env.NewGame(seed) })
		if err != nil {
			return nil, 0, err
		}
		seat := i % t.Env.Players()
		_, err = evaluate.Play(ctx, game, t.seating(t.Model, seat), func(o *env.Observation, choice players.Choice) error {
			if moves++; o.Mover() == seat {
				rows += len(choice.Values)
				for j, x := range choice.Features {
					sums[j%width] += float64(x)
				}
			}
			return nil
		})
		if err != nil {
			return nil, 0, err
		}
	}
	means = make([]float32, width)
	for i, sum := range sums {
		means[i] = float32(sum / float64(max(1, rows)))
	}
	return means, moves, nil
}

// ablated returns the model with some columns held at their means. A mean says
// nothing of the move, whereas a 0 would: that a block is missing, say, or carries no load.
func ablated(kind players.Kind, columns []int, means []float32) players.Kind {
	whole := kind.New
	kind.New = func(rules env.Rules) (players.Player, error) {
		player, err := whole(rules)
		return ablatedPlayer{player, kind.Model.Valuer(), columns, means}, err
	}
	return kind
}

type ablatedPlayer struct {
	whole   players.Player
	value   func(rows, values []float32)
	columns []int
	means   []float32
}

func (p ablatedPlayer) Choose(o *env.Observation, moves []env.Move, rng *rand.Rand) (players.Choice, error) {
	choice, err := p.whole.Choose(o, moves, rng)
	if err != nil {
		return choice, err
	}
	for row := range slices.Chunk(choice.Features, len(p.means)) {
		for _, column := range p.columns {
			row[column] = p.means[column]
		}
	}
	p.value(choice.Features, choice.Values)
	choice.Candidate, _ = agent.Best(choice.Values, o.CanStop())
	return choice, nil
}

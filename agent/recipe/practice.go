package recipe

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
)

// practiceGame deals the training game of a seed.
func (t Task) practiceGame(heights []*env.Env, seed env.Seed) (agent.Game, error) {
	rng := seed.PlayerRand(0)
	game := heights[rng.IntN(len(heights))]
	g, err := game.NewGame(seed)
	if err == nil && t.Opening > 0 {
		g, err = playOpening(g, rng.IntN(t.Opening+1), rng)
	}
	var played scoredGame = g
	if t.MergeEqual {
		played = &mergedGame{Game: g, width: len(game.FeatureNames())}
	}
	if t.MaxTwist > 0 {
		played = &twistlessGame{scoredGame: played, game: g, limit: t.MaxTwist * math.Pi / 180}
	}
	return played, err
}

// facts is what a model remembers of its practice.
func (t Task) facts() map[string]any {
	facts := map[string]any{}
	if len(t.TrainLayers) > 0 {
		facts["train_layers"] = t.TrainLayers
	}
	if t.MaxTwist > 0 {
		facts[maxTwistFact] = t.MaxTwist
	}
	return facts
}

// heights returns the game at each height that is trained on.
func (t Task) heights(game *env.Env) (heights []*env.Env, err error) {
	switch {
	case len(t.TrainLayers) == 0:
		return []*env.Env{game}, nil
	case len(t.TrainLayers) != 2 || t.TrainLayers[0] > t.TrainLayers[1]:
		return nil, fault.Input("train-layers is %v; give the least height and the greatest, as in 6,18", t.TrainLayers)
	}
	c := game.Config()
	for c.Layers = t.TrainLayers[0]; c.Layers <= t.TrainLayers[1]; c.Layers++ {
		atHeight, err := game.With(c)
		if err != nil {
			blame := strings.NewReplacer("layers is", "a height is", "pass --layers=", "lower train-layers to ")
			return nil, fault.Input("train-layers is %d,%d: %s", t.TrainLayers[0], t.TrainLayers[1], blame.Replace(err.Error()))
		}
		heights = append(heights, atHeight)
	}
	return heights, nil
}

// playOpening makes random moves, and stops early before one that would end the
// game. Each opening has its own taste in the patterns that it leaves: an even
// choice would never come to a tower of nothing but pairs.
func playOpening(game *env.Game, moves int, rng *rand.Rand) (*env.Game, error) {
	var taste [env.Full + 1]float64
	for pattern := range taste {
		if env.Pattern(pattern).Holds() {
			taste[pattern] = math.Exp(3 * rng.NormFloat64())
		}
	}
	for range moves {
		board, choice, total := game.Observation().Board, 0, 0.0
		for i, m := range game.Moves() {
			weight := taste[board[m.Take.Layer()].Without(m.Take.Slot())]
			if total += weight; rng.Float64()*total < weight {
				choice = i
			}
		}
		next := game.Clone()
		if _, over, err := next.Play(choice); over || err != nil {
			return game, err
		}
		game = next
	}
	return game, nil
}

// A mergedGame offers only the first of the moves that share a row of features.
// Copies of the best move would crowd the others out of exploring and of keep-next.
type mergedGame struct {
	*env.Game
	width int
	rows  []float32
	moves []int // the game's own candidate for each row
}

func (g *mergedGame) Candidates() ([]float32, bool) {
	all, canStop := g.Game.Candidates()
	g.rows, g.moves = g.rows[:0], g.moves[:0]
	for move := range len(all) / g.width {
		if row := all[move*g.width:][:g.width]; !g.offers(row) {
			g.rows, g.moves = append(g.rows, row...), append(g.moves, move)
		}
	}
	return g.rows, canStop
}

func (g *mergedGame) offers(row []float32) bool {
	for offered := range slices.Chunk(g.rows, g.width) {
		if slices.Equal(offered, row) {
			return true
		}
	}
	return false
}

func (g *mergedGame) Play(candidate int) (reward float64, over bool, err error) {
	if candidate != agent.Stop {
		candidate = g.moves[candidate]
	}
	return g.Game.Play(candidate)
}

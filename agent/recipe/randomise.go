package recipe

import (
	"cmp"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
)

// trainingGame returns the training game of a seed, with domain randomisation.
func (t Task) trainingGame(heights []*env.Env, seed env.Seed) (agent.Game, error) {
	rng := seed.PlayerRand(0)
	game := heights[rng.IntN(len(heights))]
	game = game.Varied(func() float64 { return drawFactor(t.TrainNoise, rng) }, drawFactor(t.TrainFriction, rng))
	g, err := game.NewGame(seed)
	if err == nil && t.Opening > 0 {
		g, err = playOpening(g, rng.IntN(t.Opening+1), rng)
	}
	if t.MaxTwist > 0 {
		return &twistLimitedGame{Game: g, limit: t.MaxTwist * math.Pi / 180, rng: rng}, err
	}
	return g, err
}

// drawFactor draws evenly between the two ends of a range. Without a range it is 1.
func drawFactor(ends []float64, rng *rand.Rand) float64 {
	if len(ends) == 0 {
		return 1
	}
	return ends[0] + (ends[1]-ends[0])*rng.Float64()
}

// checkFactors reports a range of factors that is not two numbers in order.
func (t Task) checkFactors() error {
	check := func(name string, ends []float64, least float64, example string) error {
		if len(ends) == 0 || len(ends) == 2 && least <= ends[0] && ends[0] <= ends[1] && ends[1] <= 4 {
			return nil
		}
		return fault.Input("%s is %v; give the least factor and the greatest, from %g to 4, as in %s", name, ends, least, example)
	}
	return cmp.Or(check("train-noise", t.TrainNoise, 0, "0,2"), check("train-friction", t.TrainFriction, 0.25, "0.7,1.4"))
}

// facts is what a model records of its training games.
func (t Task) facts() map[string]any {
	facts := map[string]any{}
	if len(t.TrainLayers) > 0 {
		facts["train_layers"] = t.TrainLayers
	}
	if len(t.TrainNoise) > 0 {
		facts["train_noise"] = t.TrainNoise
	}
	if len(t.TrainFriction) > 0 {
		facts["train_friction"] = t.TrainFriction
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
// game. Each opening has its own preference in the patterns that it leaves: an even
// choice would never come to a tower of nothing but pairs.
func playOpening(game *env.Game, moves int, rng *rand.Rand) (*env.Game, error) {
	var preference [env.Full + 1]float64
	for pattern := range preference {
		if env.Pattern(pattern).Holds() {
			preference[pattern] = math.Exp(3 * rng.NormFloat64())
		}
	}
	for range moves {
		board, choice, total := game.Observation().Board, 0, 0.0
		for i, m := range game.Moves() {
			weight := preference[board[m.Take.Layer()].Without(m.Take.Slot())]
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

package env

import (
	goflag "flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/jenga-alpha/jenga/internal/physics"
)

var (
	soakMoves = goflag.Int("soak", 1500, "moves of the soak test, over all rules and engines")
	soakSeed  = goflag.Uint64("soak.seed", 1, "seed of the soak test")
	soakGame  = goflag.Int("soak.game", -1, "play only this game of the soak test")
)

// soakShares has each engine's part of the moves.
var soakShares = map[string]float64{physics.Statics: 0.5, physics.Ideal: 0.499, physics.Rigid: 0.001}

// A soakTally says how far the games of a soak got.
type soakTally struct{ games, moves, longest, failed int }

func TestSoak(t *testing.T) {
	for engine, share := range soakShares {
		for _, rules := range allRules {
			t.Run(engine+"/"+string(rules), func(t *testing.T) {
				if *soakGame >= 0 {
					if _, err := soak(engine, rules, *soakGame, math.MaxInt); err != nil {
						t.Error(err)
					}
					return
				}
				var tally soakTally
				for quota := int(math.Ceil(share * float64(*soakMoves) / float64(len(allRules)))); tally.moves < quota; tally.games++ {
					moves, err := soak(engine, rules, tally.games, quota-tally.moves)
					tally.moves, tally.longest = tally.moves+moves, max(tally.longest, moves)
					if err != nil {
						t.Errorf("%v\nto see it again: go test ./env -run %s -soak.seed %d -soak.game %d", err, t.Name(), *soakSeed, tally.games)
						if tally.failed++; tally.failed == 20 {
							break
						}
					}
				}
				t.Logf("%+v", tally)
			})
		}
	}
}

// soak plays up to most moves of one game, whose settings and style its index decides.
func soak(engine string, rules Rules, index, most int) (moves int, err error) {
	defer func() {
		if cause := recover(); cause != nil && *soakGame >= 0 {
			panic(cause)
		} else if cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	seed := Seed{Base: *soakSeed, Index: uint64(index*len(allRules) + slices.Index(allRules, rules))}
	rng := seed.PlayerRand(0)
	e, err := New(soakConfig(engine, rules, rng))
	if err != nil {
		return 0, err
	}
	g, err := e.NewGame(seed)
	if err != nil {
		return 0, err
	}
	// Even choices end a game within a few moves, so most games lean to safer ones.
	care := []int{0, 1, 2, 4, 16}[rng.IntN(5)]
	for ; !g.Over() && moves < most; moves++ {
		if _, _, err := g.Play(soakMove(g, care, rng)); err != nil {
			return moves, err
		}
		if err := checkFinite(g); err != nil {
			return moves, fmt.Errorf("after move %d: %w", moves+1, err)
		}
	}
	return moves, nil
}

func soakConfig(engine string, rules Rules, rng *rand.Rand) Config {
	c := configOf(rules, engine, []int{3, 5, 8, 12, 18, 18, 18, 27}[rng.IntN(8)])
	switch rng.IntN(8) {
	case 0:
		c.Blocks = blocksIdentical
	case 1:
		c.ThicknessSpread, c.MassSpread, c.FrictionSpread = 0.35, 4, 0.3
	case 2:
		c.Sense = senseSight
	case 3:
		c.StaticFriction = 1.5
	}
	if rng.IntN(2) == 0 {
		c.PullSpeed = []float64{20, 75, 200, 500, 1000, 1000}[rng.IntN(6)]
		c.Direction = []string{"random", "chosen", "forward"}[rng.IntN(3)]
		c.PlacementError = []float64{0, 1, 3, 10}[rng.IntN(4)]
	}
	if rng.IntN(3) == 0 {
		c.GaugeNoise, c.CameraNoise, c.AimError, c.SpeedSpread = rng.Float64(), rng.Float64(), 5*rng.Float64(), rng.Float64()
	}
	return c
}

// soakMove returns any move if care is 0, and otherwise the loosest of that many
// random ones among those that leave their layer a support.
func soakMove(g *Game, care int, rng *rand.Rand) int {
	o, moves := g.Observation(), g.Moves()
	var holding []int
	for i, m := range moves {
		if o.Board.HoldsWithout(m.Take) {
			holding = append(holding, i)
		}
	}
	choice, least := rng.IntN(len(moves)), math.Inf(1)
	for range min(care, len(holding)) {
		i := holding[rng.IntN(len(holding))]
		if share := o.Shares(moves[i].Take.Layer())[moves[i].Take.Slot()]; share < least {
			choice, least = i, share
		}
	}
	return choice
}

// checkFinite looks at all that a player or a record is given.
func checkFinite(g *Game) error {
	if features, _ := g.Candidates(); slices.ContainsFunc(features, func(x float32) bool { return x-x != 0 }) {
		return fmt.Errorf("a feature is not finite: %v", features)
	}
	for _, piece := range g.engine.Tower(nil) {
		pose, _ := g.engine.Pose(piece.Spot)
		c, q, offset := pose.Centre, pose.Rotation, piece.Offset
		sum := c.X + c.Y + c.Z + q.Real + q.Imag + q.Jmag + q.Kmag + offset.X + offset.Y + offset.Yaw + g.last.peakForce
		if !g.Collapsed() {
			sum += g.engine.Load(piece.Spot) + g.engine.Tap(piece.Spot)
		}
		if sum-sum != 0 {
			return fmt.Errorf("the pose or a force of %v is not finite", piece.Spot)
		}
	}
	return nil
}

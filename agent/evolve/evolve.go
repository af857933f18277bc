// Package evolve finds a network's weights by the scores of whole games alone,
// with the noisy cross-entropy method that Szita and Lőrincz (2006) used on Tetris.
//
// Each generation draws a population of networks from a normal distribution,
// lets them all play the same games, and refits the distribution to the best.
// The network's outputs only rank moves: they are not values.
package evolve

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/network"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/settings"
)

// Config holds the settings of evolution. Start from [DefaultConfig].
type Config struct {
	Population  int     `toml:"population" json:"population" group:"Evolution" default:"25" range:"2 10000" help:"population size: the number of networks in each generation of --agent evolve"`
	MemberGames int     `toml:"member-games" json:"member_games" default:"4" range:"1 10000" help:"number of games that measure each network's fitness; all play the same ones"`
	Elite       float64 `toml:"elite" json:"elite" default:"0.2" range:"0 1" help:"elite fraction: the best part of a generation, to which the next one's distribution is fitted"`
	Mutation    float64 `toml:"mutation" json:"mutation" default:"0.3" range:"0 100" help:"standard deviation of the first generation's weights, and of the noise that is added to later ones"`
}

// DefaultConfig returns settings that suit a few dozen weights and features of about unit size.
func DefaultConfig() Config { return settings.Default[Config]() }

// Validate reports the first setting that is out of range.
func (c Config) Validate() error { return settings.Check(c) }

// GameIndex returns the number of the game that must be dealt for an episode, so
// that all the members of a generation have the same luck.
func (c Config) GameIndex(episode int) int {
	return episode/c.generation()*c.MemberGames + episode%c.MemberGames
}

// EpisodesLeft returns how many episodes, from this one on, its generation still has.
// They must all be remembered before a later one is played.
func (c Config) EpisodesLeft(episode int) int { return c.generation() - episode%c.generation() }

func (c Config) generation() int { return c.Population * c.MemberGames }

// An Agent evolves a player for a game of one player. Any number of [Agent.Play]
// calls and one [Agent.Learn] may run at once. Every other call must run alone.
type Agent struct {
	config Config
	greedy agent.Config

	mean   *network.Network
	stdDev []float32 // the standard deviation of each weight
	scores []float64 // each member's total in this generation
	counts counts
}

type counts struct {
	Episodes int64 // remembered
	Reported int64 // generations, at the last Learn
}

// maxEliteWeights bounds the networks that are held at once, to 1 GiB.
const maxEliteWeights = 1 << 28

// New returns an agent whose first generation is drawn round a copy of start.
// Of the shared config it uses the seed and the limit on a game's moves.
func New(c Config, shared agent.Config, start *network.Network) (*Agent, error) {
	if err := c.Validate(); err != nil {
		return nil, err
	}
	if c.Elite*float64(c.Population)*float64(len(start.Parameters())) > maxEliteWeights {
		return nil, fault.Input("the elite of a generation would have over %d weights in all; lower population, elite or hidden", maxEliteWeights)
	}
	return &Agent{
		config: c,
		greedy: agent.Config{Seed: shared.Seed, MaxSteps: shared.MaxSteps, KeepNext: 1},
		mean:   start.Clone(),
		stdDev: slices.Repeat([]float32{float32(c.Mutation)}, len(start.Parameters())),
		scores: make([]float64, c.Population),
	}, nil
}

// member draws the nth network of the run, which is of the present generation.
func (a *Agent) member(n int) *network.Network {
	key := [32]byte{'e', 'v', 'o'}
	binary.LittleEndian.PutUint64(key[8:], a.greedy.Seed)
	binary.LittleEndian.PutUint64(key[16:], uint64(n))
	rng, net := rand.New(rand.NewChaCha8(key)), a.mean.Clone()
	for i, stdDev := range a.stdDev {
		net.Parameters()[i] += stdDev * float32(rng.NormFloat64())
	}
	return net
}

// Play has a member play the nth game of training, counted from 0, without exploring.
func (a *Agent) Play(ctx context.Context, game agent.Game, n int) (agent.Episode, error) {
	net := a.member(n / a.config.MemberGames)
	return agent.Actor{Config: a.greedy, Features: net.Spec().Inputs, Players: 1, Value: net.Valuer()}.Play(ctx, game, n)
}

// Remember takes the score of the next episode, and refits the distribution when a generation is complete.
func (a *Agent) Remember(episode agent.Episode) {
	n := int(a.counts.Episodes)
	a.counts.Episodes++
	member := n / a.config.MemberGames
	a.scores[member%a.config.Population] += episode.Score
	if a.config.EpisodesLeft(n) == 1 {
		a.refit(member + 1 - a.config.Population)
		clear(a.scores)
	}
}

// refit fits the distribution to the best of the generation that begins with the given member.
func (a *Agent) refit(first int) {
	if slices.Min(a.scores) == slices.Max(a.scores) {
		return // there is nothing to select by
	}
	ranking := make([]int, len(a.scores))
	for i := range ranking {
		ranking[i] = i
	}
	slices.SortStableFunc(ranking, func(i, j int) int { return cmp.Compare(a.scores[j], a.scores[i]) })
	elite := make([]*network.Network, max(1, int(math.Round(a.config.Elite*float64(len(ranking))))))
	for i := range elite {
		elite[i] = a.member(first + ranking[i])
	}

	weights := make([]float64, len(elite))
	for w := range a.stdDev {
		for i, net := range elite {
			weights[i] = float64(net.Parameters()[w])
		}
		mean, stdDev := stat.PopMeanStdDev(weights, nil)
		// Without the noise the spread dies out long before the mean is any good.
		a.mean.Parameters()[w], a.stdDev[w] = float32(mean), float32(math.Hypot(stdDev, a.config.Mutation))
	}
}

// Learn only reports the generations since its last call, which have no loss:
// [Agent.Remember] has already refitted the distribution.
func (a *Agent) Learn(context.Context) (generations int, loss float64, err error) {
	before := a.counts.Reported
	a.counts.Reported = a.counts.Episodes / int64(a.config.generation())
	return int(a.counts.Reported - before), 0, nil
}

// Model returns a copy of the mean network.
func (a *Agent) Model() *model.Model {
	return &model.Model{Network: a.mean.Clone(), Meta: model.Meta{Agent: model.Evolve}}
}

func (a *Agent) parts() []any { return []any{&a.counts, a.mean.Parameters(), a.stdDev, a.scores} }

// Save writes the agent's whole state but its config.
func (a *Agent) Save(w io.Writer) (err error) {
	for _, part := range a.parts() {
		err = cmp.Or(err, binary.Write(w, binary.LittleEndian, part))
	}
	return err
}

// Load restores what Save wrote into a new agent with the same settings.
func (a *Agent) Load(r io.Reader) (err error) {
	for _, part := range a.parts() {
		err = cmp.Or(err, binary.Read(r, binary.LittleEndian, part))
	}
	if c := a.counts; err == nil && (min(c.Episodes, c.Reported) < 0 || c.Episodes > math.MaxInt32) {
		return errors.New("the population's counts are impossible")
	}
	return err
}

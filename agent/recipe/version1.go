package recipe

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/physics"
	"github.com/jenga-alpha/jenga/internal/settings"
)

// Version1Note is among the notes of a recipe that comes from a file of format version 1.
const Version1Note = "the file has format-version = 1, so it keeps the older single-output learner with its features and defaults, " +
	"and explore-gap sets its temperature; for today's, write a file with only the game's settings and no format-version"

// The defaults of format version 1, as flags would give them. They depended on
// the game, the agent and the preset. Stored files rely on them, so they never change.
const (
	v1Game = `rules=zero physics=statics sense=touch layers=18 blocks=real thickness-spread=0.175 mass-spread=1.4
		friction-spread=0.1 static-friction=1 tap-noise=0.1 features=auto tower-seed=0 pull-speed=75 direction=random placement-error=1 `
	v1Untuned = `train-layers= opening=0 merge-equal=false agent=dqn seed=1 episodes=4000 max-steps=1000 max-moves=0
		hidden=64,64 activations=relu loss=mse optimizer=adam learning-rate=0.001 learning-rate-decay=0.1 learning-rate-stop=100%
		clip-norm=10 weight-decay=0 average=500 discount=1 reward-scale=1 caution=0 n-step=3 target-every=250 double-q=true
		memory=50000 memory-start=500 keep-next=12 replay=uniform priority-alpha=0.6 priority-beta=0.4 batch=64 epochs=1
		train-every=4 train-unit=moves epsilon-start=1 epsilon-end=0.05 epsilon-stop=50% epsilon-decay=exponential
		explore-bias=1.5 explore-gap=0 overtime=2 population=25 member-games=4 elite=0.2 mutation=0.3
		round-games=16 overlap=true select-every=800 select-games=128 log-every=50 checkpoint-every=30 `

	v1IdealZero = `reward-scale=0.01 epsilon-end=0.3 explore-bias=0 explore-gap=30 `
	v1IdealSolo = `reward-scale=0.1 `
	v1Zero      = v1IdealZero + `episodes=16000 select-every=4000 select-games=1000 caution=2 memory=300000 keep-next=6
		explore-gap=10 overtime=1 learning-rate-decay=0.03 weight-decay=0.05 average=4000 `
	v1Stacking = `episodes=4000 hidden=48,32 learning-rate=0.002 learning-rate-decay=0.1 batch=128 train-every=4 average=5000
		memory=300000 epsilon-start=0.3 epsilon-stop=10% explore-bias=0.8 select-every=2000 select-games=128 `
	v1Solo    = v1Stacking + `reward-scale=0.1 weight-decay=0.25 n-step=5 keep-next=5 explore-gap=4 caution=0.5 epsilon-end=0.05 `
	v1Classic = v1Stacking + `reward-scale=1 weight-decay=0.12 n-step=2 keep-next=8 explore-gap=0.7 caution=0 epsilon-end=0.06 `

	v1Fast  = `hidden=96,64 learning-rate-decay=0.05 batch=128 train-every=3 keep-next=8 epsilon-stop=5% select-every=1000000 `
	v1Flick = v1Fast + `episodes=6000 learning-rate=0.001 weight-decay=0.4 average=5000 reward-scale=0.01 caution=0.3 n-step=3
		memory=200000 epsilon-start=1 epsilon-end=0.2 explore-bias=0 explore-gap=20 overtime=1 select-games=48 `
	v1FlickSolo = v1Fast + `episodes=1600 learning-rate=0.0015 weight-decay=0.06 average=3000 reward-scale=0.05 caution=1 n-step=5
		memory=150000 epsilon-start=0.3 epsilon-end=0.04 explore-bias=0.5 explore-gap=2 select-games=16 `
	v1FlickClassic = v1Classic + `hidden=96,64 memory=200000 keep-next=8 `
	v1FlickingHand = `pull-speed=1000 direction=chosen features=plain `

	v1Tabular = `learning-rate=0.5 learning-rate-decay=0.1 epsilon-start=1 epsilon-end=0.05 epsilon-stop=50% epsilon-decay=linear
		explore-bias=0 explore-gap=0 overtime=2 `
	v1Evolve = `hidden= `
)

var v1Presets = map[string]string{
	"zero":       v1Untuned + v1Zero,
	"solo":       v1Solo + `rules=solo`,
	"classic":    v1Classic + `rules=classic merge-equal=true`,
	"flick":      v1Flick + v1FlickingHand,
	"flick-solo": v1FlickSolo + v1FlickingHand + `rules=solo`,
	// No release had this one, but a flag can ask for it beside an older file.
	"flick-classic": v1FlickingHand + `rules=classic`,
	"classic-ideal": `rules=classic physics=ideal features=counts episodes=15000 train-layers=3,30 opening=100 merge-equal=true
		hidden=64,64 learning-rate=0.002 learning-rate-decay=0.1 weight-decay=0 average=500 reward-scale=1 caution=0 n-step=1
		target-every=50 memory=50000 keep-next=0 batch=64 train-every=4 epsilon-start=0.5 epsilon-end=0.2 epsilon-stop=50%
		explore-bias=2 explore-gap=0 select-every=1000000 select-games=128`,
	tetris: `episodes=2000 max-steps=0 hidden=32,32 learning-rate=0.001 learning-rate-decay=1 clip-norm=0 weight-decay=0 average=0
		discount=0.95 reward-scale=1 caution=0 n-step=1 target-every=0 double-q=false memory=20000 memory-start=2000 keep-next=0
		batch=512 train-every=1 train-unit=episodes epsilon-start=1 epsilon-end=0 epsilon-stop=75% epsilon-decay=linear
		explore-bias=0 explore-gap=0 overtime=0 round-games=1 overlap=false`,
}

func v1TunedFor(game env.Config) string {
	byRules := map[env.Rules]string{env.Zero: v1Zero, env.Solo: v1Solo, env.Classic: v1Classic}
	if game.Physics == physics.Ideal {
		byRules = map[env.Rules]string{env.Zero: v1IdealZero, env.Solo: v1IdealSolo}
	} else if fastHand(game) {
		byRules = map[env.Rules]string{env.Zero: v1Flick, env.Solo: v1FlickSolo, env.Classic: v1FlickClassic}
	}
	return byRules[env.Rules(game.Rules)]
}

// v1Recipe returns the recipe with these defaults, of which the later win.
func v1Recipe(layers ...string) Recipe {
	table := map[string]any{}
	for pair := range strings.FieldsSeq(v1Game + v1Untuned + strings.Join(layers, " ")) {
		name, value, _ := strings.Cut(pair, "=")
		table[name] = value
	}
	file, err := settings.FileOf[Recipe](table)
	if err != nil {
		panic("recipe: a setting of format version 1 is neither present nor retired: " + err.Error())
	}
	r := file.Overlay(defaults())
	r.Retired = file.Retired(r.Retired)
	return r
}

// version1 is resolve for a file of format version 1. The start and its game may be nil.
// Only max-twist has today's default, since a new run must not learn to rely on twists.
func (s sources) version1(start *model.Model, startGame *env.Env) Recipe {
	overlay := func(base Recipe) Recipe { return edited(s.file.Overlay(base), s.edits) }
	preset := v1Presets[overlay(defaults()).Preset]
	base := v1Recipe(preset)
	if startGame != nil {
		base.Game = startGame.Config()
	}
	asked, game := overlay(base), base.Game
	agent := map[string]string{model.Tabular: v1Tabular, model.Evolve: v1Evolve}[asked.Trainer.Agent]
	base = v1Recipe(v1TunedFor(asked.Game), preset, agent)
	if base.Game = game; asked.Trainer.Agent == model.Tabular {
		base.Game.Features = tableFeatures(asked.Game)
	}
	if !fastHand(asked.Game) {
		base.MaxTwist = defaultMaxTwist
	}

	// The newer settings follow from the older ones, as the file and the edits leave those.
	base.Retired, asked = s.file.Retired(base.Retired), overlay(base)
	base.Trainer.Agent, base.Trainer.RewardScale = asked.Trainer.Agent, cmp.Or(asked.Trainer.RewardScale, s.file.Overlay(base).Trainer.RewardScale)
	if base.Trainer = base.Trainer.OfVersion1(base.Retired.ExploreGap); start != nil {
		base = base.startingFrom(start)
	}
	r := s.file.Overlay(base)
	if startGame == nil || s.file.Given("features") { // a model's game has today's names already
		asked.Game.Features = r.Game.Features
		r.Game.Features = asked.Game.FeaturesOfVersion1()
	}
	return edited(r, s.edits)
}

// upgrade gives what a file of format version 1 has put into r its present form.
func (r *Recipe) upgrade(file settings.File[Recipe]) {
	if file.Given("features") {
		r.Game.Features = r.Game.FeaturesOfVersion1()
	}
	if file.Given("explore-gap") {
		r.Trainer.Temperature = r.Trainer.OfVersion1(file.Retired(r.Retired).ExploreGap).Temperature
	}
}

// resumedNote tells how a DQN's run of format version 1 goes on.
func resumedNote(had settings.Retired) string {
	had.ExploreGap = 0 // it lives on as the temperature
	var lost []string
	for _, d := range settings.Diff(had, settings.Retired{}) {
		lost = append(lost, d.Name+" = "+d.A)
	}
	var without string
	if lost != nil {
		without = fmt.Sprintf(", but without the retired %s", strings.Join(lost, " and "))
	}
	return "the run is from an earlier release, so it keeps the older single-output learner" + without + "; for today's, start a new run"
}

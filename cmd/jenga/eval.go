package main

import (
	"cmp"
	"encoding/json"
	"io"
	"runtime"
	"sync"

	"github.com/spf13/cobra"

	"github.com/jenga-alpha/jenga/agent/evaluate"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/progress"
	"github.com/jenga-alpha/jenga/internal/settings"
)

type evalCommand struct {
	game                  *gameFlags
	search                *searchFlags
	games, workers        int
	against, seat, towers string
	json                  bool
}

const (
	seatFirst, seatSecond, seatBoth = "first", "second", "both"
	maxEvalGames                    = 1_000_000
)

func newEvalCommand() *cobra.Command {
	var c evalCommand
	cmd := &cobra.Command{
		Use:   "eval PLAYER...",
		Short: "Compare players on the same unseen towers",
		Long: `Evaluate players on the same test towers, which training never sees. Each mean
score comes with a 95 % bootstrap confidence interval. Under the classic rules
every pair of players meets, and win rates are reported.

` + playersHelp + "\n\n" + searchHelp,
		Example: `  jenga eval zero loosest careful --games 1000
  jenga eval zero+search zero oracle --games 20
  jenga eval loosest --against careful --rules classic
  jenga eval loosest:0.2 loosest:0.3 loosest:0.4 --towers selection`,
		Args: cobra.MinimumNArgs(1),
		RunE: c.run,
	}
	c.game, c.search = addGameFlags(cmd), addSearchFlags(cmd)
	flags := cmd.Flags()
	flags.IntVar(&c.games, "games", 200, "number of games for each player, or for each pair of players")
	flags.IntVar(&c.workers, "workers", runtime.GOMAXPROCS(0), "number of games played in parallel; the results do not depend on it")
	flags.StringVar(&c.against, "against", "", "opponent of every PLAYER under the classic rules")
	flags.StringVar(&c.seat, "seat", seatBoth, "whether PLAYER moves first under the classic rules: first, second or both")
	flags.StringVar(&c.towers, "towers", "evaluation", "set of towers: evaluation (the test set), or selection (the validation set, for tuning a player)")
	flags.BoolVar(&c.json, "json", false, "print the result as one JSON object")
	return cmd
}

// An evalReport is a result that can be printed for people as well as in JSON.
type evalReport interface{ print(io.Writer) error }

func (c *evalCommand) run(cmd *cobra.Command, names []string) error {
	if err := cmp.Or(
		settings.Within("games", c.games, 1, maxEvalGames),
		settings.Within("workers", c.workers, 1, 1024),
		settings.OneOf("seat", c.seat, seatFirst, seatSecond, seatBoth),
		settings.OneOf("towers", c.towers, "evaluation", "selection"),
	); err != nil {
		return err
	}
	if c.against != "" {
		names = append(names, c.against)
	}
	e, kinds, err := c.search.open(cmd, c.game, names...)
	if err != nil {
		return err
	}
	if c.game.config.Given("features") {
		printNotes(cmd, ownFeatures)
	}
	var report evalReport
	switch {
	case e.Players() == 2 && len(kinds) == 1:
		err = fault.Input("the %s rules need two players; add --against PLAYER", e.Config().Rules)
	case e.Players() == 2:
		report, err = c.playMatches(cmd, e, kinds)
	case c.against != "" || cmd.Flags().Changed("seat"):
		err = fault.Input("--against and --seat need two players, and the %s rules have one; add --rules classic, or list the players to compare their scores", e.Config().Rules)
	default:
		report, err = c.playAlone(cmd, e, kinds)
	}
	if err != nil {
		return err
	}
	if c.json {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(report)
	}
	return report.print(cmd.OutOrStdout())
}

// evalSetting says what a result was measured on.
type evalSetting struct {
	Game   env.Config `json:"game"`
	Seed   uint64     `json:"seed"`
	Towers string     `json:"towers"`
}

// start returns the series that is to be run so many times, and what closes its
// progress meter.
func (c *evalCommand) start(cmd *cobra.Command, e *env.Env, runs int) (evaluate.Series, evalSetting, func()) {
	purpose := env.Evaluation
	if c.towers == "selection" {
		purpose = env.Selection
	}
	played, stop := countGames(cmd, runs*c.games)
	series := evaluate.Series{Env: e, Seeds: evaluate.Seeds(purpose, c.game.seed, c.games), Workers: c.workers, Done: played}
	return series, evalSetting{e.Config(), c.game.seed, c.towers}, stop
}

// countGames starts a progress meter. Any goroutine may call played.
func countGames(cmd *cobra.Command, games int) (played, stop func()) {
	meter := progress.Start(cmd.ErrOrStderr(), 0, games)
	var mutex sync.Mutex
	done := 0
	return func() {
		mutex.Lock()
		defer mutex.Unlock()
		done++
		meter.Update(done, "games")
	}, meter.Close
}

func (c *evalCommand) playAlone(cmd *cobra.Command, e *env.Env, kinds []players.Kind) (evalReport, error) {
	series, setting, stop := c.start(cmd, e, len(kinds))
	defer stop()
	var rows []scoreRow
	for _, kind := range kinds {
		results, err := series.Run(cmd.Context(), kind)
		if err != nil {
			return nil, err
		}
		rows = append(rows, newScoreRow(kind.Name, results))
	}
	return newScoreReport(setting, rows), nil
}

func (c *evalCommand) playMatches(cmd *cobra.Command, e *env.Env, kinds []players.Kind) (evalReport, error) {
	var pairs [][2]players.Kind
	for i, a := range kinds {
		for j, b := range kinds {
			if i < j && (c.against == "" || j == len(kinds)-1) {
				pairs = append(pairs, [2]players.Kind{a, b})
			}
		}
	}
	series, setting, stop := c.start(cmd, e, len(pairs))
	defer stop()
	seat := map[string]evaluate.Seating{seatFirst: evaluate.First, seatSecond: evaluate.Second, seatBoth: evaluate.Both}[c.seat]
	var rows []matchRow
	for _, pair := range pairs {
		match, err := series.Match(cmd.Context(), pair[0], pair[1], seat)
		if err != nil {
			return nil, err
		}
		rows = append(rows, matchRow{pair[0].Name, pair[1].Name, match})
	}
	return matchReport{setting, c.seat, rows[0], rows[1:]}, nil
}

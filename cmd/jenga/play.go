package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/jenga-alpha/jenga/agent/evaluate"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/commentary"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/explain"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/interrupt"
	"github.com/jenga-alpha/jenga/internal/settings"
)

type playCommand struct {
	game                *gameFlags
	search              *searchFlags
	tower               uint64
	record, replay, gif string
	against, seat       string
	human, json         bool
	explain             bool
	delay               time.Duration

	screen   *towertext.Screen
	lastMove string // as its frame put it
	// runnersUp has an entry for each turn, a last one to stop too. It is nil where none was explained.
	runnersUp [][]explain.RunnerUp
}

const readingTime = 3 * time.Second

func newPlayCommand() *cobra.Command {
	var c playCommand
	cmd := &cobra.Command{
		Use:   "play [PLAYER]",
		Short: "Watch a player play one game, or play it yourself",
		Long: `Show one game move by move, with the model's Q-value for each block and its
estimate of the chance that its move brings the tower down. Without PLAYER, the
shipped model that best fits the game settings plays.

With --human you make the moves, and PLAYER gives a hint when you ask for one.
Under the classic rules it is also your opponent.

` + playersHelp + "\n\n" + searchHelp,
		Example: `  jenga play
  jenga play loosest --seed 7 --record game.json
  jenga play zero --explain
  jenga play --replay game.json --gif game.gif
  jenga play --human --layers 8`,
		Args: cobra.MaximumNArgs(1),
		RunE: c.run,
	}
	c.game, c.search = addGameFlags(cmd), addSearchFlags(cmd)
	flags := cmd.Flags()
	flags.Uint64Var(&c.tower, "tower", 0, "number of the tower to play, counted from 0 as in jenga eval with the same seed")
	flags.BoolVar(&c.human, "human", false, "play yourself, with hints from PLAYER")
	flags.BoolVar(&c.explain, "explain", false, "show the next best moves, and the features that most favour the chosen one (by their Shapley values)")
	flags.StringVar(&c.against, "against", "", "opponent under the classic rules (default PLAYER)")
	flags.StringVar(&c.seat, "seat", seatFirst, "whether you, or PLAYER, move first under the classic rules: first or second")
	flags.StringVar(&c.record, "record", "", "save the game to this JSON `file`")
	flags.StringVar(&c.replay, "replay", "", "show the game that --record saved in this `file`")
	flags.StringVar(&c.gif, "gif", "", "save the game as a 3-D animation in this GIF `file`")
	flags.DurationVar(&c.delay, "delay", 500*time.Millisecond, "pause between moves on a terminal; "+readingTime.String()+" with --explain")
	flags.BoolVar(&c.json, "json", false, "print the result as one JSON object")
	return cmd
}

func (c *playCommand) run(cmd *cobra.Command, args []string) error {
	if err := cmp.Or(settings.OneOf("seat", c.seat, seatFirst, seatSecond), checkRecordPath(c.record), checkGIFPath(c.gif)); err != nil {
		return err
	}
	if c.explain && !c.human && !cmd.Flags().Changed("delay") {
		c.delay = readingTime
	}
	c.screen = towertext.NewScreen(c.display(cmd))
	play := c.playLive
	if c.replay != "" {
		play = c.playRecord
	}
	record, last, err := play(cmd, args)
	if err == nil {
		c.screen.Show(commentary.EndFrame(record, last))
	}
	// A game that broke off is saved as far as it went.
	if record != nil && c.record != "" {
		err = cmp.Or(record.Save(c.record), err)
	}
	if err == nil && c.gif != "" {
		err = saveGIF(cmd, c.gif, record)
	}
	if err != nil || !c.json {
		return err
	}
	return json.NewEncoder(cmd.OutOrStdout()).Encode(newPlayReport(record, last, c.runnersUp))
}

// display returns where the game is drawn: never among JSON.
func (c *playCommand) display(cmd *cobra.Command) io.Writer {
	switch {
	case !c.json:
		return cmd.OutOrStdout()
	case c.human:
		return cmd.ErrOrStderr()
	}
	return io.Discard
}

// checkPlayOutput refuses, before a game is played, a file that could not be saved after it.
func checkPlayOutput(path string) error {
	if path == "" {
		return nil
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fault.Input("%s is a folder; give the name of a file", path)
	}
	if info, err := os.Stat(filepath.Dir(path)); err != nil || !info.IsDir() {
		return fault.Input("there is no folder %s for %s; make it first", filepath.Dir(path), filepath.Base(path))
	}
	return nil
}

// checkRecordPath lets a record replace an earlier record, and no other file.
func checkRecordPath(path string) error {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		if _, err := env.LoadRecord(path); err != nil {
			return fault.Input("%s exists and is not a game record; give the record another name", path)
		}
	}
	return checkPlayOutput(path)
}

// seatPlayers returns the game and who sits in each of its seats.
func (c *playCommand) seatPlayers(cmd *cobra.Command, args []string) (*env.Env, []players.Kind, error) {
	if len(args) == 0 {
		asked := c.game.config.Overlay(env.DefaultConfig())
		if err := asked.Validate(); err != nil {
			return nil, nil, err
		}
		args = []string{shippedFor(asked)}
	}
	if c.against != "" {
		args = append(args, c.against)
	}
	e, seats, err := c.search.open(cmd, c.game, args...)
	if err != nil {
		return nil, nil, err
	}
	if e.Players() == 1 && (c.against != "" || c.seat != seatFirst) {
		return nil, nil, fault.Input("--against and --seat need two players, and the %s rules have one; add --rules classic", e.Config().Rules)
	}
	if c.explain && !slices.ContainsFunc(seats, func(k players.Kind) bool { return k.Model != nil }) {
		return nil, nil, fault.Input("--explain is for trained models, and no player is one; give a model such as %s", shippedFor(e.Config()))
	}
	// A baseline's moves are recorded with the game's features.
	if recorded := c.json || c.record != ""; c.game.config.Given("features") && !(recorded && slices.ContainsFunc(seats, func(k players.Kind) bool { return k.Model == nil })) {
		printNotes(cmd, ownFeatures)
	}
	if seats = append(seats, seats[0])[:e.Players()]; c.human {
		seats[0] = c.humanKind(cmd, seats[0])
	}
	if c.seat == seatSecond {
		slices.Reverse(seats)
	}
	return e, seats, nil
}

// playLive returns the record of a new game, and its last position.
func (c *playCommand) playLive(cmd *cobra.Command, args []string) (*env.Record, *env.Position, error) {
	e, seats, err := c.seatPlayers(cmd, args)
	if err != nil {
		return nil, nil, err
	}
	seed := env.Seed{Purpose: env.Evaluation, Base: c.game.seed, Index: c.tower}
	game, err := interrupt.Await(cmd.Context(), func() (*env.Game, error) { return e.NewGame(seed) })
	if err != nil {
		return nil, nil, err
	}
	encoder, err := env.NewEncoder(e.FeatureSet(), game.Observation().Rules)
	if err != nil {
		return nil, nil, err
	}
	record := env.NewRecord(game)
	for _, seat := range seats {
		record.Players = append(record.Players, seat.Name)
	}
	c.screen.Say(towertext.DescribeGame(record.Game))
	_, err = evaluate.Play(cmd.Context(), game, seats, func(before *env.Observation, choice players.Choice) error {
		features, value := chosenRow(before, choice, encoder)
		if record.Add(game, features, value); value != nil {
			move := &record.Moves[len(record.Moves)-1]
			move.Ranks, move.CollapseChance = choice.Ranks, choice.CollapseChance(choice.Candidate)
		}
		mover := seats[before.Mover()]
		runnersUp := c.explained(mover, before, choice)
		if c.runnersUp = append(c.runnersUp, runnersUp); mover.Name != humanName {
			c.show(cmd.Context(), commentary.ChoiceFrame(mover.Name, before, choice, runnersUp))
		}
		return nil
	})
	if err != nil && !errors.Is(err, errQuit) {
		return record, nil, err
	}
	return record, &game.Observation().Position, nil
}

// explained returns the runners-up of a model's choice, if they were asked for.
func (c *playCommand) explained(k players.Kind, o *env.Observation, choice players.Choice) []explain.RunnerUp {
	if !c.explain || k.Model == nil {
		return nil
	}
	return explain.RunnersUp(k.Model, o, choice)
}

// chosenRow returns the features and the value of the chosen move. A player
// without a network has no value, and gets the encoder's features.
func chosenRow(o *env.Observation, choice players.Choice, encoder *env.Encoder) ([]float32, *float32) {
	i := choice.Candidate
	switch {
	case i == env.Stop:
		return nil, nil
	case choice.Values == nil:
		width := len(encoder.Names()) // a move's direction shows only in the whole list
		return encoder.Encode(nil, o, o.Moves(nil))[i*width:][:width], nil
	}
	width, value := len(choice.Features)/len(choice.Values), choice.Values[i]
	return choice.Features[i*width:][:width], &value
}

func (c *playCommand) show(ctx context.Context, frame towertext.Frame) {
	c.lastMove, _, _ = strings.Cut(frame.Footer, "\n")
	c.screen.Show(frame)
	c.screen.Pause(ctx, c.delay)
}

// replayFlags are the flags that make sense for a game that has been played.
var replayFlags = []string{"replay", "record", "gif", "json", "delay"}

func (c *playCommand) playRecord(cmd *cobra.Command, args []string) (*env.Record, *env.Position, error) {
	cmd.Flags().Visit(func(f *pflag.Flag) {
		if !slices.Contains(replayFlags, f.Name) {
			args = append(args, "--"+f.Name)
		}
	})
	if len(args) > 0 {
		return nil, nil, fault.Input("--replay shows a game as it was played; leave out %s", args[0])
	}
	record, err := env.LoadRecord(c.replay)
	if err != nil {
		return nil, nil, err
	}
	positions, err := record.Positions()
	if err != nil {
		return nil, nil, err
	}
	c.screen.Say(towertext.DescribeGame(record.Game))
	for i, move := range record.Moves {
		if err := cmd.Context().Err(); err != nil {
			return nil, nil, err
		}
		c.show(cmd.Context(), commentary.RecordedFrame(commentary.SeatName(record, positions[i].Mover()), &positions[i], move))
	}
	return record, &positions[len(positions)-1], nil
}

package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/plot"
	"github.com/jenga-alpha/jenga/internal/chart"
	"github.com/jenga-alpha/jenga/internal/progress"
	"github.com/jenga-alpha/jenga/internal/settings"
)

type plotCommand struct {
	plot.Options
	json bool
}

func newPlotCommand() *cobra.Command {
	var c plotCommand
	cmd := &cobra.Command{
		Use:   "plot RUN...",
		Short: "Draw the learning curves of training runs",
		Long: `Draw the learning curve of each RUN, which is a folder that jenga train has written
or is still writing. Runs that differ only in their seed are drawn as their mean,
with a 95 % confidence band. The folder of a sweep gives one curve for each
combination of settings.

The hand-written baselines play the same towers as the runs, and their scores are
drawn as horizontal lines.`,
		Example: `  jenga plot logs/first
  jenga plot logs/sweep-rates
  jenga plot logs/touch-* logs/sight-* --x episodes -o senses.svg
  jenga plot logs/first --baselines loosest,old.npz`,
		Args: cobra.MinimumNArgs(1),
		RunE: c.run,
	}
	flags := cmd.Flags()
	flags.StringVarP(&c.Out, "out", "o", "curves.png", "the .png or .svg `file` to write")
	flags.StringVarP(&c.X, "x", "x", "", "unit of the x axis: moves, episodes or seconds (default: episodes for a sweep, and otherwise moves)")
	flags.StringVar(&c.Title, "title", "", "title of the plot (default: the game settings)")
	flags.StringSliceVar(&c.Baselines, "baselines", []string{"loosest", "sides", "careful", "random"}, "the `players` to draw as lines, or none; with fast pulls, bold is added to the default")
	flags.BoolVar(&c.json, "json", false, "print the result as one JSON object")
	return cmd
}

func (c *plotCommand) run(cmd *cobra.Command, dirs []string) error {
	if err := cmp.Or(settings.OneOf("x", cmp.Or(c.X, "moves"), "moves", "episodes", "seconds"), chart.CheckName(c.Out), checkPlayOutput(c.Out)); err != nil {
		return err
	}
	if slices.Equal(c.Baselines, []string{"none"}) {
		c.Baselines = nil
	}
	c.WithBest = !cmd.Flags().Changed("baselines")
	report, err := c.Draw(cmd.Context(), dirs, progress.Plain(cmd.ErrOrStderr()))
	if err != nil {
		return err
	}
	if c.json {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(report)
	}
	fmt.Fprintln(progress.Plain(cmd.OutOrStdout()), "Wrote", c.Out)
	return nil
}

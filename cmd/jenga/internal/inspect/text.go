package inspect

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
	"github.com/jenga-alpha/jenga/env"
)

var methods = map[string]string{model.DQN: "deep Q-learning", model.Tabular: "tabular Q-learning", model.Evolve: "evolution"}

// Write prints the report for people.
func (r *Report) Write(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	line := func(label, text string) { fmt.Fprintf(table, "%s\t%s\n", label, towertext.Plain(text)) }
	line("model", r.Player)
	if r.Game == nil {
		line("game", "not recorded, or not Jenga")
	} else {
		line("game", describeGame(*r.Game))
		line("hand", describeHand(*r.Game))
	}
	for i, text := range r.shape() {
		line(map[int]string{0: "shape"}[i], text)
	}
	line("features", fmt.Sprintf("%d, of the set %s", len(r.Features), r.FeatureSet))
	if r.Trial == nil { // no table will name their groups
		line("", fmt.Sprintf("%.300s", strings.Join(r.Features, ", ")))
	}
	for i, text := range r.training() {
		line(map[int]string{0: "training"}[i], text)
	}
	if r.Trial != nil {
		r.writeImportance(table)
	}
	return table.Flush()
}

// describeGame leaves out the hand.
func describeGame(c env.Config) string {
	usual := env.DefaultConfig()
	c.PullSpeed, c.Direction, c.PlacementError = usual.PullSpeed, usual.Direction, usual.PlacementError
	return towertext.DescribeGame(c)
}

func describeHand(c env.Config) string {
	text := fmt.Sprintf("%g mm/s, %s direction", c.PullSpeed, c.Direction)
	if env.Rules(c.Rules).Places() {
		text += fmt.Sprintf(", placement error × %g", c.PlacementError)
	}
	return text
}

// shape returns a line for each network.
func (r *Report) shape() []string {
	switch {
	case r.Agent == model.Tabular:
		return []string{fmt.Sprintf("a table of %d values", r.Parameters)}
	case r.Network != "":
		return []string{fmt.Sprintf("the network %q of a Go program, with %d parameters in all", r.Network, r.Parameters)}
	case r.CollapseHidden == nil:
		return []string{fmt.Sprintf("%s, with %d parameters", r.layers(r.Hidden), r.Parameters)}
	}
	return []string{
		r.layers(r.Hidden) + " for the value if the tower stands",
		r.layers(r.CollapseHidden) + " for the chance of a collapse",
		r.layers(nil) + " for the reward of a collapse",
		fmt.Sprintf("%d parameters in all", r.Parameters),
	}
}

func (r *Report) layers(hidden []int) string {
	text := strconv.Itoa(len(r.Features))
	for i, width := range hidden {
		text += fmt.Sprintf(" → %d %s", width, r.Activations[i])
	}
	return text + " → 1"
}

// training returns a line on the method and its length, and one with any other facts.
func (r *Report) training() []string {
	if len(r.Training) == 0 {
		return []string{"not recorded, as for imported weights"}
	}
	method, others := cmp.Or(methods[r.Agent], r.Agent), []string(nil)
	for _, key := range slices.Sorted(maps.Keys(r.Training)) {
		value := fmt.Sprint(r.Training[key])
		if x, err := strconv.ParseFloat(value, 64); err == nil && strings.Contains(value, ".") {
			value = fmt.Sprintf("%.4g", x)
		}
		switch key {
		case "episodes", "moves":
			method += fmt.Sprintf(", %s %s", value, key)
		case "config": // a whole file
		default:
			others = append(others, fmt.Sprintf("%s %.60s", strings.ReplaceAll(key, "_", " "), value))
		}
	}
	if others == nil {
		return []string{method}
	}
	return []string{method, strings.Join(others, ", ")}
}

func (r *Report) writeImportance(table io.Writer) {
	t := r.Trial
	fmt.Fprintln(table)
	if r.Game == nil || describeGame(t.Game) != describeGame(*r.Game) || describeHand(t.Game) != describeHand(*r.Game) {
		fmt.Fprintf(table, "Measured under %s.\n", towertext.DescribeGame(t.Game))
	}
	scale, heading, result := 1.0, "score lost", "scores %.1f (%.1f to %.1f)"
	fmt.Fprintf(table, "In %d games on unseen towers", t.Games)
	if t.Against != "" {
		scale, heading, result = 100, "win rate lost (points)", "wins %.1f %% (%.1f to %.1f)"
		fmt.Fprintf(table, " against %s", towertext.Plain(t.Against))
	}
	fmt.Fprintf(table, " it "+result+".\n", scale*t.Score.Mean, scale*t.Score.CI95[0], scale*t.Score.CI95[1])
	fmt.Fprintf(table, "With one group of features held at its average, on the same towers:\n\ngroup\tcolumns\t%s\t95 %% interval\n", heading)
	for _, g := range r.Importance {
		fmt.Fprintf(table, "%s\t%3d\t%6.1f\t%6.1f to %.1f\n", g.Group, len(g.Features), scale*g.Lost.Mean, scale*g.Lost.CI95[0], scale*g.Lost.CI95[1])
	}
	if (strings.HasPrefix(r.FeatureSet, "plain/") || strings.HasPrefix(r.FeatureSet, "robot/")) && slices.ContainsFunc(r.Importance, func(g Importance) bool { return g.Group == "mean" }) {
		fmt.Fprintln(table, "\nThe group mean describes the position: it has each column's mean over the moves.\nEvery other group is held together with its own means, as in --drop-features.")
	}
	if r.Agent == model.Tabular {
		fmt.Fprintln(table, "\nA table knows only the rows that it has met, so it loses much whichever group is blanked.")
	}
}

package trainer

import (
	"fmt"

	"github.com/jenga-alpha/jenga/agent/model"
)

// trainingLabel names the mean score of the games of training, and says what it is.
func (r *run) trainingLabel() (label, meaning string) {
	switch {
	case r.Config.Agent == model.Evolve:
		return "members", "the games of the generation's networks"
	case r.task.Players == 2:
		return "self-play", "the score of the games of training, in which some moves explore"
	}
	return "exploring", "the games of training, in which some moves are random on purpose"
}

// printLegend explains the numbers of [run.status].
func (r *run) printLegend() {
	if !r.options.Tests {
		return
	}
	greedy := fmt.Sprintf("the model's own moves, always in the same %d test games", r.testGames())
	if r.task.Players == 2 {
		greedy = fmt.Sprintf("the model's wins, always in the same %d test games", r.testGames())
	}
	explain := func(label, meaning string) { fmt.Fprintf(r.options.Progress, "  %-10s %s\n", label, meaning) }
	if explain("greedy", greedy); r.task.Baseline != "" && r.task.Players != 2 {
		explain(r.task.Baseline, "the rule to beat, in those same games")
	}
	explain(r.trainingLabel())
}

// status is the text beside the progress bar.
func (r *run) status() string {
	score := r.Score
	if r.Logged == 0 && r.Tally.Games > 0 {
		score = r.Tally.Score / float64(r.Tally.Games)
	}
	label, _ := r.trainingLabel()
	training := fmt.Sprintf("%s %5.1f", label, score)
	switch t := r.Test; {
	case t == nil && r.Best == nil:
		return training
	case t == nil:
		return fmt.Sprintf("best greedy %.4g  %s", r.Best.Score, training)
	case r.task.Players == 2 && t.Baseline != "":
		return fmt.Sprintf("greedy %3.0f %% against %s  %s", 100*t.TestScore, t.Baseline, training)
	case t.BaselineScore != nil:
		return fmt.Sprintf("greedy %5.1f  %s %.1f  %s", t.TestScore, t.Baseline, *t.BaselineScore, training)
	default:
		return fmt.Sprintf("greedy %5.4g  %s", t.TestScore, training)
	}
}

package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/jenga-alpha/jenga/agent/evaluate"
	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/agent/trainer"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/runfolder"
)

// A trainReport is what jenga train says of a finished run.
type trainReport struct {
	trainer.Result
	Curves     string      `json:"curves,omitempty"`
	Evaluation *evaluation `json:"evaluation,omitempty"` // nil if the physics could not finish a game
}

// An evaluation is how the best model did against the baseline, on towers that the run never saw.
type evaluation struct {
	Games    int    `json:"games"`
	Baseline string `json:"baseline"`
	// Score is the share of wins if there are two players. The other two are then nil.
	Score         evaluate.Estimate  `json:"score"`
	BaselineScore *evaluate.Estimate `json:"baseline_score,omitempty"`
	Lead          *evaluate.Estimate `json:"paired_diff,omitempty"`
}

// evaluateBest plays the first towers of jenga eval, in a few per cent of the run's time.
func evaluateBest(ctx context.Context, r recipe.Recipe, result trainer.Result, progress io.Writer) (*evaluation, error) {
	const evalSeed, episodesPerPair, least, most = 1, 50, 10, 500
	v := &evaluation{Games: min(max(2*(result.Episodes/episodesPerPair), least), most), Baseline: recipe.Baseline(r.Game)}
	game, err := r.Env()
	if err != nil {
		return nil, err
	}
	m, err := model.Load(filepath.Join(result.Run, runfolder.Best))
	if err != nil {
		return nil, err
	}
	baseline, err := players.Open(v.Baseline)
	if err != nil {
		return nil, err
	}
	fmt.Fprintf(progress, "evaluating the best model and %s in %d games\n", v.Baseline, v.Games)
	series := evaluate.Series{Env: game, Seeds: evaluate.Seeds(env.Evaluation, evalSeed, v.Games), Workers: cmp.Or(r.Trainer.Workers, runtime.GOMAXPROCS(0))}
	trained := players.FromModel(result.Model, m)
	if game.Players() == 2 {
		match, err := series.Match(ctx, trained, baseline, evaluate.Both)
		if err != nil {
			return nil, err
		}
		v.Score = evaluate.Estimate{Mean: match.WinRate, CI95: match.CI95}
		return v, nil
	}
	var scores [2][]float64
	for i, kind := range []players.Kind{trained, baseline} {
		results, err := series.Run(ctx, kind)
		if err != nil {
			return nil, err
		}
		for _, result := range results {
			scores[i] = append(scores[i], result.Score)
		}
	}
	v.Score, v.BaselineScore, v.Lead = evaluate.Mean(scores[0]), new(evaluate.Mean(scores[1])), new(evaluate.PairedDiff(scores[0], scores[1]))
	return v, nil
}

// farBelowBaseline reports a model that is clearly behind, with under 80 % of the baseline's score. Winning half is 100 %.
func (v evaluation) farBelowBaseline() bool {
	const share = 0.8
	if v.Lead == nil {
		return v.Score.CI95[1] < 0.5 && v.Score.Mean < share/2
	}
	return v.Lead.CI95[1] < 0 && v.Score.Mean < share*v.BaselineScore.Mean
}

// where says what was played. A game with a tower-seed has no unseen tower.
func (v evaluation) where(game env.Config) string {
	switch {
	case game.TowerSeed != 0:
		return fmt.Sprintf("In %d new games on its one tower", v.Games)
	case v.Lead == nil:
		return fmt.Sprintf("In %d games on unseen towers", v.Games)
	}
	return fmt.Sprintf("On %d unseen towers", v.Games)
}

// caption is the evaluation in one line.
func (v evaluation) caption(game env.Config) string {
	if v.Lead == nil {
		return fmt.Sprintf("%s the model wins %.0f %% against %s (95 %% interval %.0f to %.0f %%).",
			v.where(game), 100*v.Score.Mean, v.Baseline, 100*v.Score.CI95[0], 100*v.Score.CI95[1])
	}
	return fmt.Sprintf("%s the model scores %.1f and %s %.1f: %+.1f (95 %% interval %+.1f to %+.1f).",
		v.where(game), v.Score.Mean, v.Baseline, v.BaselineScore.Mean, v.Lead.Mean, v.Lead.CI95[0], v.Lead.CI95[1])
}

func (v evaluation) print(w io.Writer, game env.Config) {
	fmt.Fprintf(w, "%s, with 95 %% intervals:\n", v.where(game))
	if v.Lead == nil {
		fmt.Fprintf(w, "  the model wins %.0f %% against %s  (%.0f to %.0f %%)\n", 100*v.Score.Mean, v.Baseline, 100*v.Score.CI95[0], 100*v.Score.CI95[1])
		return
	}
	row := func(name, number string, e evaluate.Estimate, remark string) {
		fmt.Fprintf(w, "  %-10s %7s  ("+number+" to "+number+")%s\n", name, fmt.Sprintf(number, e.Mean), e.CI95[0], e.CI95[1], remark)
	}
	standing := "too close to call"
	switch {
	case v.Lead.CI95[0] > 0:
		standing = "the model is ahead"
	case v.Lead.CI95[1] < 0:
		standing = v.Baseline + " is ahead"
	case v.Lead.CI95 == [2]float64{}:
		standing = "they are level"
	}
	row("the model", "%.1f", v.Score, "")
	row(v.Baseline, "%.1f", *v.BaselineScore, "")
	row("difference", "%+.1f", *v.Lead, "  "+standing)
}

func (t trainReport) print(w io.Writer, r recipe.Recipe) {
	fmt.Fprintf(w, "\nTrained on %s (%s) in %.0f s.\n", towertext.Count(t.Episodes, "episode"), towertext.Count(t.Moves, "move"), t.Seconds)
	fmt.Fprintf(w, "The best model, from episode %d, is %s\n", t.BestEpisode, towertext.Plain(t.Model))
	if t.Curves != "" {
		fmt.Fprintf(w, "The learning curve is %s\n", towertext.Plain(t.Curves))
	}
	if t.FailedGames > 0 {
		fmt.Fprintf(w, "The physics could not finish %d of the games.\n", t.FailedGames)
	}
	if t.Evaluation != nil {
		fmt.Fprintln(w)
		t.Evaluation.print(w, r.Game)
	}
	t.printNext(w, r)
}

// printNext gives commands that can be pasted as they are.
func (t trainReport) printNext(w io.Writer, r recipe.Recipe) {
	run, rival := shellPlayer(t.Run), recipe.Baseline(r.Game)
	if env.Rules(r.Game.Rules).Players() == 2 {
		rival = "--against " + rival
	}
	fmt.Fprintf(w, "\nWatch it, ask it why, measure it or take it away:\n")
	fmt.Fprintf(w, "  jenga play %s\n  jenga play %[1]s --explain\n  jenga inspect %[1]s\n  jenga eval %[1]s %s --games 1000\n", run, rival)
	if r.Trainer.Agent != model.Tabular { // which has no weights
		fmt.Fprintf(w, "  jenga export %s -o %s\n", run, shellPath(filepath.Join(t.Run, "weights.npz")))
	}
	checkpoint := runfolder.Checkpoint
	if info, err := os.Stat(filepath.Join(t.Run, checkpoint)); err == nil && info.Size() >= 1e6 {
		checkpoint += fmt.Sprintf(" (%d MB)", info.Size()/1e6)
	}
	longer := fmt.Sprint("--episodes ", 2*r.Trainer.Episodes)
	if r.Trainer.MaxMoves > 0 {
		longer += fmt.Sprint(" --max-moves ", 2*r.Trainer.MaxMoves)
	}
	fmt.Fprintf(w, "%s is only needed to extend the run; delete it otherwise:\n", checkpoint)
	fmt.Fprintf(w, "  jenga train --resume %s %s\n", shellPath(t.Run), longer)
}

// shellPlayer keeps a folder such as zero from passing for the player of that name.
func shellPlayer(dir string) string {
	if filepath.Base(dir) == dir && dir != "." {
		dir = "./" + dir
	}
	return shellPath(dir)
}

var plainPath = regexp.MustCompile(`^[\w./:+-]+$`)

// shellPath writes a path so that it can be pasted into a command line.
func shellPath(path string) string {
	if path = filepath.ToSlash(path); strings.HasPrefix(path, "-") {
		path = "./" + path
	}
	switch {
	case plainPath.MatchString(path):
		return path
	case runtime.GOOS == "windows":
		return `"` + towertext.Plain(path) + `"`
	case strings.ContainsFunc(path, unicode.IsControl) || !utf8.ValidString(path): // which a terminal would obey
		quoted := strconv.Quote(path)
		return "$'" + strings.ReplaceAll(quoted[1:len(quoted)-1], "'", `\'`) + "'"
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}

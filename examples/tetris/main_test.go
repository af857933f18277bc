package main

import (
	"errors"
	"math/bits"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/agent"
	"github.com/jenga-alpha/jenga/agent/model"
	"github.com/jenga-alpha/jenga/agent/trainer"
)

func TestAMoveHasTheBotsFeaturesAndReward(t *testing.T) {
	g := newGame(luck(unseen, 0))
	g.board, g.bag = board{rows: [height]uint16{0b1111111100, 0b1111111100, 0b0000010000, 0b0000110000}, top: 4}, []int{1}
	g.spawn()
	// An O in the gap clears two lines. It leaves two columns of height 2, of which one has a hole.
	if rows, _ := g.Candidates(); len(rows) != 9*len(features) || !slices.Equal(rows[:4], []float32{2, 1, 4, 4}) {
		t.Errorf("the candidates are %v", rows)
	}
	if reward, over, _ := g.Play(0); reward != 41 || over {
		t.Errorf("got %v, %v", reward, over)
	}
}

func TestRandomGamesKeepTheRules(t *testing.T) {
	for index := range 200 {
		rng := luck(unseen, index)
		g, cells, rewards := newGame(rng), 0, 0.0
		for !g.over {
			move := rng.IntN(len(g.boards))
			cells += 4 - width*g.lines[move]
			reward, _, _ := g.Play(move)
			rewards += reward
		}
		for _, row := range g.rows[:g.top] {
			cells -= bits.OnesCount16(row)
		}
		if cells != 0 || rewards != g.Score()-2 || g.top < height-1 {
			t.Fatalf("%d cells are lost, and the rewards are %v, in\n%v", cells, rewards, g)
		}
		if p := newPractice(rng).(practice); p.over || p.score != 0 {
			t.Fatalf("a practice game starts as\n%v", p)
		}
	}
}

func TestEachPieceHasEveryTurnOnce(t *testing.T) {
	for piece, want := range []int{17, 9, 17, 17, 34, 34, 34} {
		g := &game{bag: []int{piece}}
		g.spawn()
		distinct := map[board]bool{}
		for _, b := range g.boards {
			distinct[b] = true
		}
		if len(g.boards) != want || len(distinct) != want {
			t.Errorf("piece %d has %d moves, %d of them distinct", piece, len(g.boards), len(distinct))
		}
	}
}

func TestBothRecipesLearnAndLeaveAPicture(t *testing.T) {
	for asBot, games := range map[bool]int{false: 500, true: 2000} {
		*seed, *bot, *episodes, *dir, *cut = 4, asBot, games, t.TempDir(), 500
		var r report
		r.evaluate(must(model.Load(train().Model)))
		if r.MeanScore < 1000 { // random play scores about 20
			t.Errorf("as the bot %v, it scores %v", asBot, r.Scores)
		}
		if _, err := os.Stat(filepath.Join(*dir, "curves.png")); err != nil {
			t.Error(err)
		}
	}
}

func TestWithoutSarsaTheBotsValuesRunAwayAndStopTheRun(t *testing.T) {
	config := trainer.DefaultConfig().Tetris()
	config.Sarsa = false
	task := trainer.Task{Features: features, NewGame: func(purpose trainer.Purpose, index int) (agent.Game, error) {
		return newGame(luck(purpose, index)), nil
	}}
	run, err := trainer.Train(t.Context(), task, config, trainer.Options{Dir: t.TempDir()})
	if !errors.Is(err, agent.ErrDiverged) || !strings.Contains(err.Error(), "set normalise-inputs to true, or set target-every") || run.Episodes > 1000 {
		t.Errorf("got %v after %d episodes", err, run.Episodes)
	}
}

func TestTheManualShowsThisCode(t *testing.T) {
	_, section, _ := strings.Cut(string(must(os.ReadFile("../../docs/extending.md"))), "## Your own game")
	section, _, _ = strings.Cut(section, "\n## ")
	words := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	code := words(string(must(os.ReadFile("game.go"))) + string(must(os.ReadFile("main.go"))))
	blocks := regexp.MustCompile("(?s)```go(.*?)```").FindAllStringSubmatch(section, -1)
	for _, block := range blocks {
		for part := range strings.SplitSeq(block[1], "\n\n") {
			if !strings.Contains(code, words(part)) {
				t.Errorf("the example does not have %s", part)
			}
		}
	}
	if len(blocks) == 0 {
		t.Error("the manual shows no code")
	}
}

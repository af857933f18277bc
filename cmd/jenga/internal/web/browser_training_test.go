package web_test

// The page of training runs.

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/jenga-alpha/jenga/agent/recipe"
	"github.com/jenga-alpha/jenga/agent/trainer"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/webtest"
	"github.com/jenga-alpha/jenga/internal/runfolder"
)

// A writerFunc is a function that serves as an [io.Writer].
type writerFunc func(text string)

func (f writerFunc) Write(text []byte) (int, error) {
	f(string(text))
	return len(text), nil
}

func TestBrowserFollowsARealRunAndPlaysItsBestModel(t *testing.T) {
	t.Parallel()
	const total = 64
	s, p := serve(t), newTab(t)
	p.do(chromedp.Navigate(s.url + "/#training"))
	p.sees("#training", "No runs yet")

	r, err := recipe.Shipped("flick", func(r *recipe.Recipe) {
		r.Game.Layers, r.TrainLayers = 4, nil
		r.Trainer.Episodes, r.Trainer.SelectEvery, r.Trainer.SelectGames, r.Trainer.Workers = total, total/2, 2, 1
	})
	must(t, err)
	// The run waits at each line of its progress until this test has read it.
	lines := make(chan string)
	progress := writerFunc(func(line string) {
		for range 2 { // once to hand it over, and once to be let go
			select {
			case lines <- line:
			case <-t.Context().Done():
			}
		}
	})
	var training sync.WaitGroup
	t.Cleanup(training.Wait)
	training.Go(func() {
		_, err = r.Train(t.Context(), trainer.Options{Dir: filepath.Join(s.LogsDir, "a&lt;b"), Tests: true, Progress: progress})
		close(lines)
	})
	shown := 0
	for line := range lines {
		if found := regexp.MustCompile(`^ *(\d+)/`).FindStringSubmatch(line); found != nil && shown == 0 {
			if episodes, _ := strconv.Atoi(found[1]); episodes >= total/2 && episodes < total {
				shown = episodes
				p.sees("#runs li.live", fmt.Sprintf("zero · %d games · best", shown))
				p.sees("#charts", fmt.Sprintf(" at %d", shown))
				p.click("#runs button")
				p.sees("#best", "logs/a&lt;b")
				p.sees("#advice", "chance of collapse")
				p.click("#to-training")
			}
		}
		<-lines
	}
	if must(t, err); shown == 0 {
		t.Fatal("the run never reported from its middle")
	}
	p.sees("#runs", fmt.Sprintf("%d games", total))
	p.sees("#charts", fmt.Sprintf(" at %d", total))
	p.sees("#charts", "a&lt;b")
}

func TestBrowserChartsTheRunsThatItCanAndRemembersWhich(t *testing.T) {
	t.Parallel()
	s := serve(t)
	for name, row := range map[string]string{
		"future": `{"version":99,"episodes":5}`,
		"tested": `{"version":1,"episodes":40,"test_score":222,"test_games":6,"baseline_score":211}`,
		"unseen": `{"version":1,"episodes":90,"selection_score":7}`,
	} {
		webtest.Run(t, filepath.Join(s.LogsDir, name))
		must(t, os.WriteFile(filepath.Join(s.LogsDir, name, runfolder.Metrics), []byte(row+"\n"), 0o666))
	}
	p := newTab(t)
	p.do(chromedp.Navigate(s.url + "/#training"))
	p.sees("#runs", "newer jenga")
	p.sees("#charts", "222 at 40")
	p.sees("#charts", "211 at 40")
	p.sees("#charts", "7 at 90")
	p.click("#runs li:has([value='logs/unseen']) input")
	p.do(chromedp.Reload())
	p.sees("#charts", "222 at 40")
	if charts := evaluate[string](p, `text("#charts")`); strings.Contains(charts, "unseen") {
		t.Errorf("the charts show %s", charts)
	}
}

package main

import (
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/bench"
)

func TestBenchMeasuresEveryWorkload(t *testing.T) {
	r := decodeReport[bench.Report](t, succeed(t, "bench", "--seconds=0", "--episodes=40", "--json"))
	figures := []float64{r.Scoring.Microseconds, r.PeakMemoryMB}
	engines := map[string]bool{}
	for _, e := range r.Engines {
		figures, engines[e.Physics] = append(figures, e.MovesPerSecond), true
	}
	for _, step := range r.Steps {
		figures = append(figures, step.Microseconds)
	}
	for _, run := range r.Training {
		figures = append(figures, run.MovesPerSecond)
	}
	if len(engines) != 3 || len(r.Steps) != 4 || r.Steps[0].Shape != r.Scoring.Shape || len(r.Training) == 0 {
		t.Errorf("workloads are missing from %+v", r)
	}
	for _, figure := range figures {
		if !(figure > 0) {
			t.Fatalf("a figure is missing from %+v", r)
		}
	}
	var table strings.Builder
	if err := printBench(&table, r); err != nil || strings.Count(table.String(), "\n") != len(figures)+3 {
		t.Errorf("got error %v and a table that lacks a row:\n%s", err, &table)
	}
	refuse(t, "seconds", "bench", "--seconds=-1")
}

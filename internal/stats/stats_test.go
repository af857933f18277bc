package stats

import (
	"math"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// The script has no Go to call, so it carries the textbook's table of t.
func TestTheIntervalIsThatOfTheResearchScript(t *testing.T) {
	script, err := os.ReadFile("../../scripts/research")
	table := regexp.MustCompile(`split\("(12\.706[^"]+)"`).FindSubmatch(script)
	if table == nil {
		t.Fatal("the script has no table of t;", err)
	}
	for i, text := range strings.Fields(string(table[1])) {
		values := make([]float64, i+2)
		values[0] = float64(len(values)) // so the mean and its standard error are both 1
		want, _ := strconv.ParseFloat(text, 64)
		if mean, half := TInterval(values); mean != 1 || !(math.Abs(half-want) < 0.0005) {
			t.Errorf("%d values: %v ± %v, want 1 ± %v", len(values), mean, half, want)
		}
	}
}

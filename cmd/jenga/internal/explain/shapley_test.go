package explain

import (
	"math"
	"math/bits"
	"slices"
	"testing"

	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/env"
)

func TestShapleyIsExactForSumsAndProducts(t *testing.T) {
	value := func(rows, values []float32) {
		for i := range values {
			x := rows[5*i:]
			values[i] = 3*x[0] + x[1]*x[2] + 7*x[3] // and x[4] is ignored
		}
	}
	// Each factor of the product gets its own change times the other's mean.
	want := []float64{3 * -2, 2 * 3, 4 * 2, 0, 0}
	if got := shapley(value, []float32{2, 1, 1, 5, 0}, []float32{0, 3, 5, 5, 9}); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// exactShapley follows the definition, over every subset of the columns.
func exactShapley(value func(rows, values []float32), from, to []float32, columns []int) []float64 {
	n, rows := len(columns), []float32{}
	for subset := range 1 << n {
		row := slices.Clone(from)
		for bit, column := range columns {
			if subset>>bit&1 == 1 {
				row[column] = to[column]
			}
		}
		rows = append(rows, row...)
	}
	values, shares := make([]float32, 1<<n), make([]float64, len(from))
	value(rows, values)
	for subset, without := range values {
		size := float64(bits.OnesCount(uint(subset)))
		for bit, column := range columns {
			if subset>>bit&1 == 0 {
				weight := math.Gamma(size+1) * math.Gamma(float64(n)-size) / math.Gamma(float64(n)+1)
				shares[column] += weight * float64(values[subset|1<<bit]-without)
			}
		}
	}
	return shares
}

func TestShapleyAddsUpAndIsNearItsDefinitionOnARealNetwork(t *testing.T) {
	kind, err := players.Open("zero")
	if err != nil {
		t.Fatal(err)
	}
	e, _ := kind.TrainingEnv()
	game, err := e.NewGame(env.Seed{})
	if err != nil {
		t.Fatal(err)
	}
	features, _ := game.Candidates()
	rows, value := slices.Collect(slices.Chunk(features, len(e.FeatureNames()))), kind.Model.Valuer()
	worst := 0.0
	for i, from := range rows[:20] {
		to, columns := slices.Clone(from), []int{}
		for column, x := range rows[i+20] {
			if x != from[column] && len(columns) < 10 {
				to[column], columns = x, append(columns, column)
			}
		}
		ends := make([]float32, 2)
		value(slices.Concat(from, to), ends)
		got, sum, greatest, miss := shapley(value, from, to), 0.0, 0.0, 0.0
		for column, want := range exactShapley(value, from, to, columns) {
			sum, greatest, miss = sum+got[column], max(greatest, math.Abs(want)), max(miss, math.Abs(got[column]-want))
		}
		if gap := float64(ends[1] - ends[0]); !(math.Abs(sum-gap) < 1e-3 && miss < 0.06*greatest) {
			t.Errorf("row %d: the shares add up to %v of %v, and one is off by %v beside a greatest of %v", i, sum, gap, miss, greatest)
		}
		worst = max(worst, miss/greatest)
	}
	t.Logf("the worst miss is %.1f %% of the greatest share", 100*worst)
}

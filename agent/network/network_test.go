package network

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/internal/fault"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func random(rng *rand.Rand, n int) []float32 {
	values := make([]float32, n)
	for i := range values {
		values[i] = float32(rng.NormFloat64())
	}
	return values
}

// randomNetwork has one activation throughout, and biases that are not zero.
func randomNetwork(rng *rand.Rand, activation string, inputs int, hidden ...int) *Network {
	net := must(New(Spec{inputs, hidden, slices.Repeat([]string{activation}, len(hidden)), ""}, rng))
	for i, noise := range random(rng, len(net.parameters)) {
		net.parameters[i] += noise / 20
	}
	return net
}

func score(net *Network, rows []float32) []float32 {
	values := make([]float32, len(rows)/net.spec.Inputs)
	new(Scorer).Score(net, rows, values)
	return values
}

// naiveValue evaluates one row in float64, from the exported layers.
func naiveValue(net *Network, row []float32) float64 {
	var x []float64
	for _, v := range row {
		x = append(x, float64(v))
	}
	names := append(net.Spec().Activations, "")
	for i, l := range net.Layers() {
		y := make([]float64, l.Out)
		for j := range y {
			z := float64(l.Biases[j])
			for k := range x {
				z += float64(l.Weights[j*l.In+k]) * x[k]
			}
			switch names[i] {
			case "relu":
				z = max(z, 0)
			case "leaky_relu":
				z = max(z, z/100)
			case "tanh":
				z = math.Tanh(z)
			}
			y[j] = z
		}
		x = y
	}
	return x[0]
}

func near(got, want, tolerance float64) bool { return math.Abs(got-want) <= tolerance }

func TestScoreMatchesPlainArithmeticWhereverARowStands(t *testing.T) {
	const inputs, count = 21, 2*scoreRows + 11
	for activation := range activations {
		for _, hidden := range [][]int{nil, {1}, {64, 64}, {37, 150, 9}} {
			rng := seeded(1)
			net, rows := randomNetwork(rng, activation, inputs, hidden...), random(rng, count*inputs)
			all := score(net, rows)
			for i, got := range all {
				if want := naiveValue(net, rows[i*inputs:][:inputs]); !near(float64(got), want, 1e-5) {
					t.Fatalf("%s %v: row %d is worth %v, want %v", activation, hidden, i, got, want)
				}
			}
			for n := range count {
				from := rng.IntN(count - n)
				if !slices.Equal(score(net, rows[from*inputs:][:n*inputs]), all[from:][:n]) {
					t.Fatalf("%s %v: %d rows from %d score differently on their own", activation, hidden, n, from)
				}
			}
		}
	}
}

func TestScoreDoesNotAllocate(t *testing.T) {
	net, rows, values := randomNetwork(seeded(1), "relu", 48, 64, 128), random(seeded(2), 100*48), make([]float32, 100)
	var scorer Scorer
	if n := testing.AllocsPerRun(10, func() { scorer.Score(net, rows, values) }); n != 0 {
		t.Errorf("%v allocations a call", n)
	}
}

func TestFoldedNetworkTakesRawFeatures(t *testing.T) {
	for _, hidden := range [][]int{nil, {8, 8}} {
		rng := seeded(1)
		net := randomNetwork(rng, "tanh", 5, hidden...)
		row, s := random(rng, 5), Scaling{random(rng, 5), random(rng, 5), -7, 30}
		folded, normalised := net.Clone(), slices.Clone(row)
		folded.Fold(s)
		s.Normalise(normalised)
		if want := (row[4] - s.Shift[4]) * s.Scale[4]; normalised[4] != want {
			t.Errorf("the last feature became %v, want %v", normalised[4], want)
		}
		if got, want := naiveValue(folded, row), 30*naiveValue(net, normalised)-7; !near(got, want, 1e-4) {
			t.Errorf("hidden %v: folded value %v, want %v", hidden, got, want)
		}
		folded.Fold(s.Inverse())
		if got, want := naiveValue(folded, row), naiveValue(net, row); !near(got, want, 1e-4) {
			t.Errorf("hidden %v: unfolded value %v, want %v", hidden, got, want)
		}
	}
}

func TestQWeighsTheValueAndTheCollapseByTheirChances(t *testing.T) {
	line := func(weight, bias float32) *Network {
		return must(FromLayers([]Layer{{1, 1, []float32{weight}, []float32{bias}}}, nil))
	}
	// The chances at 0 and 1 are 1/2 and 1/4.
	q, values := Q{line(4, 8), line(float32(-math.Log(3)), 0), line(-18, -2)}, make([]float32, 2)
	for want, q := range map[[2]float64]Q{{3, 4}: q.Clone(), {8, 12}: Q{Value: q.Value}.Clone()} {
		if q.Valuer()([]float32{0, 1}, values); !near(float64(values[0]), want[0], 1e-5) || !near(float64(values[1]), want[1], 1e-5) {
			t.Errorf("got %v, want %v", values, want)
		}
	}
}

func TestCopiesAreEqualAndIndependent(t *testing.T) {
	net, overwritten := randomNetwork(seeded(1), "relu", 8, 16, 3), randomNetwork(seeded(2), "relu", 8, 16, 3)
	overwritten.CopyFrom(net)
	for i, twin := range []*Network{net.Clone(), must(FromLayers(net.Layers(), net.Spec().Activations)), overwritten} {
		if !slices.Equal(twin.Parameters(), net.Parameters()) {
			t.Errorf("copy %d differs", i)
		}
		twin.Parameters()[7] = float32(math.Inf(1))
		if twin.Finite() || !net.Finite() {
			t.Errorf("copy %d with an infinite weight: finite %t, the original %t", i, twin.Finite(), net.Finite())
		}
	}
}

func TestBadSettingsNameTheirCause(t *testing.T) {
	relus := func(n int) []string { return slices.Repeat([]string{"relu"}, n) }
	for cause, err := range map[string]error{
		"inputs, not 0":          Spec{}.Validate(),
		"width -1":               Spec{4, []int{-1}, relus(1), ""}.Validate(),
		"1 activations for 2":    Spec{4, []int{8, 8}, relus(1), ""}.Validate(),
		"leaky_relu, relu, tanh": Spec{4, []int{8}, []string{"gelu"}, ""}.Validate(),
		"too many":               Spec{4, slices.Repeat([]int{2}, 17), relus(17), ""}.Validate(),
		"over the limit":         Spec{4, []int{4096, 4096}, relus(2), ""}.Validate(),
		"batch of 0":             LearnerConfig{0, "mse", "adam", 1, 0, 0}.Validate(),
		`loss "l2"`:              LearnerConfig{1, "l2", "adam", 1, 0, 0}.Validate(),
		`optimizer "lion"`:       LearnerConfig{1, "mse", "lion", 1, 0, 0}.Validate(),
		"learning rate NaN":      LearnerConfig{1, "mse", "adam", math.NaN(), 0, 0}.Validate(),
		"clip norm -1":           LearnerConfig{1, "mse", "adam", 1, -1, 0}.Validate(),
	} {
		if !fault.IsInput(err) || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want an input error with %q", err, cause)
		}
	}
}

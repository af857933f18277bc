package simd

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
)

var levelNames = map[bool][]string{false: {"portable", "AVX2", "AVX-512"}, true: {"portable", "NEON"}}[runtime.GOARCH == "arm64"]

func random(rng *rand.Rand, n int) []float32 {
	values := make([]float32, n)
	for i := range values {
		values[i] = 2*rng.Float32() - 1
	}
	return values
}

// agree runs fill with every instruction set that this processor has. All must come within
// tolerance of want and write nothing outside dst; the vector levels must match exactly.
func agree(t *testing.T, name string, want []float32, tolerance float64, fill func(dst []float32)) {
	t.Helper()
	defer func() { active = detect() }()
	const margin, untouched = 64, 12345
	var before []float32
	for active = portable; active <= detect(); active++ {
		padded := slices.Repeat([]float32{untouched}, len(want)+2*margin)
		got := padded[margin:][:len(want)]
		fill(got)
		for i := range want {
			if !(math.Abs(float64(got[i]-want[i])) <= tolerance) {
				t.Fatalf("%s, %s: element %d is %v, want %v", name, levelNames[active], i, got[i], want[i])
			}
		}
		for i := range margin {
			if padded[i] != untouched || padded[len(padded)-1-i] != untouched {
				t.Fatalf("%s, %s: wrote outside the result", name, levelNames[active])
			}
		}
		if active > portable+1 && !slices.Equal(got, before) {
			t.Fatalf("%s: AVX2 and AVX-512 differ", name)
		}
		before = got
	}
}

// clearBlocks clears a few runs of rows, each in one half of the columns or in both.
func clearBlocks(rng *rand.Rand, matrix []float32, width int) {
	for range rng.IntN(5) {
		columns := []Span{{0, width / 2}, {width / 2, width}, {0, width}}[rng.IntN(3)]
		rows := len(matrix) / width
		for k, end := max(0, rng.IntN(2*rows)-rows), rng.IntN(2*rows); k < min(end, rows); k++ {
			clear(matrix[k*width:][columns.From:columns.To])
		}
	}
}

func TestStripsSkipLongRunsOfZeros(t *testing.T) {
	const rows, width = 40, 10
	matrix := make([]float32, rows*width)
	for _, at := range [][2]int{{1, 0}, {4, 4}, {30, 3}, {39, 9}} {
		matrix[at[0]*width+at[1]] = 1
	}
	matrix[20*width] = float32(math.Copysign(0, -1))
	strips := FindStrips(nil, matrix, width)
	if got, want := fmt.Sprint(strips), "[{{0 5} [{1 5} {30 31}]} {{5 10} [{39 40}]}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got, want := fmt.Sprint(FindStrips(strips, slices.Repeat([]float32{1}, 6), 2)), "[{{0 2} [{0 3}]}]"; got != want {
		t.Errorf("without zeros got %s, want %s", got, want)
	}
}

func TestFiniteTellsLargeFromInfinite(t *testing.T) {
	for value, want := range map[float64]bool{1: true, math.MaxFloat32: true, math.Inf(-1): false, math.NaN(): false} {
		for at := range 20 {
			values := make([]float32, 20)
			if values[at] = float32(value); Finite(values) != want {
				t.Errorf("Finite is %t with %v at %d", !want, value, at)
			}
		}
	}
}

func TestWidenConvertsEveryFiniteHalf(t *testing.T) {
	var halves []uint16
	var want []float32
	for bits := range uint16(0x7c00) {
		exponent, fraction := int(bits>>10), float64(bits&0x3ff)
		if exponent > 0 {
			fraction += 0x400
		}
		value := float32(math.Ldexp(fraction, max(1, exponent)-25))
		halves, want = append(halves, bits, bits|0x8000), append(want, value, -value)
	}
	agree(t, "Widen", want[1:], 0, func(dst []float32) { Widen(dst, halves[1:]) })
}

func TestProductMatchesTheDefinition(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 400 {
		p := Product{M: 1 + rng.IntN(27), K: 1 + rng.IntN(200), N: 1 + rng.IntN(140), ReLU: rng.IntN(2) == 0}
		p.A, p.B, p.ARow, p.ACol = random(rng, p.M*p.K), random(rng, p.K*p.N), p.K, 1
		for range rng.IntN(3) * len(p.A) { // from none to most are 0, as after a ReLU
			p.A[rng.IntN(len(p.A))] = 0
		}
		if rng.IntN(2) == 0 {
			p.ARow, p.ACol = 1, p.M
		}
		if rng.IntN(2) == 0 {
			p.Bias = random(rng, p.N)
		}
		if rng.IntN(2) == 0 {
			clearBlocks(rng, p.B, p.N)
			p.Strips = FindStrips(nil, p.B, p.N)
		}
		want := make([]float32, p.M*p.N)
		for at := range want {
			i, j, sum := at/p.N, at%p.N, 0.0
			if p.Bias != nil {
				sum = float64(p.Bias[j])
			}
			for k := range p.K {
				sum += float64(p.A[i*p.ARow+k*p.ACol]) * float64(p.B[k*p.N+j])
			}
			if !p.ReLU || sum > 0 {
				want[at] = float32(sum)
			}
		}
		agree(t, fmt.Sprintf("%d×%d×%d", p.M, p.K, p.N), want, 2e-5, p.Into)
	}
}

func TestReLUKeepsNaN(t *testing.T) {
	defer func() { active = detect() }()
	for active = portable; active <= detect(); active++ {
		p := Product{M: 1, K: 1, N: 1, A: []float32{float32(math.NaN())}, B: []float32{1}, ReLU: true}
		c := []float32{0}
		if p.Into(c); !math.IsNaN(float64(c[0])) {
			t.Errorf("%s hid a NaN as %v", levelNames[active], c[0])
		}
	}
}

func TestVectorRoutinesMatchTheirPortableTwins(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	for n := 1; n <= 40; n++ {
		const rows = 16
		matrix, x, y := random(rng, rows*n), random(rng, n), random(rng, n)
		y[n/2] = 0

		want := make([]float32, rows)
		dotsPortable(want, matrix, x, 0.5)
		agree(t, "Dots", want, 1e-5, func(dst []float32) { Dots(dst, matrix, x, 0.5) })

		want = make([]float32, n)
		gatePortable(want, x, y, 0.25)
		agree(t, "Gate", want, 0, func(dst []float32) { Gate(dst, x, y, 0.25) })

		want = slices.Clone(matrix[:n])
		standardisePortable(want, x, y)
		agree(t, "Standardise", want, 0, func(dst []float32) { Standardise(dst[:copy(dst, matrix)], x, y) })

		x[0], x[n/2] = -2*leastWeight, -leastWeight/2
		want = slices.Clone(x)
		shrinkPortable(want, 0.9)
		agree(t, "Shrink", want, 0, func(dst []float32) { Shrink(dst[:copy(dst, x)], 0.9) })

		want = make([]float32, rows*n)
		transposePortable(want, matrix, rows, n)
		agree(t, "Transpose", want, 0, func(dst []float32) { Transpose(dst, matrix, rows, n) })

		step := Adam{Scale: 0.5, Beta1: 0.9, Beta2: 0.99, Rate: 0.1, Epsilon: 0.01}
		descend := func(update func(a Adam, weights, gradient, mean, square []float32), state []float32) {
			clear(state)
			for gradient := range slices.Chunk(matrix, n) {
				update(step, state[:n], gradient, state[n:2*n], state[2*n:])
			}
		}
		want = make([]float32, 3*n)
		descend(adamPortable, want)
		agree(t, "Adam", want, 1e-5, func(dst []float32) { descend(Adam.Update, dst) })
	}
}

func TestIdleMomentsNeverTurnDenormal(t *testing.T) {
	const n = 9
	want := slices.Concat(make([]float32, n), slices.Repeat([]float32{smallestSquare}, n))
	agree(t, "Adam", want, 0, func(moments []float32) {
		weights, gradient := make([]float32, n), make([]float32, n)
		for range 135 { // 12345 / 2^135 would be near the least normal number
			Adam{Scale: 1, Beta1: 0.5, Beta2: 0.5, Epsilon: 1}.Update(weights, gradient, moments[:n], moments[n:])
		}
	})
}

func BenchmarkProduct(b *testing.B) {
	defer func() { active = detect() }()
	rng := rand.New(rand.NewPCG(3, 0))
	p := Product{M: 512, K: 128, N: 128, A: random(rng, 512*128), ARow: 128, ACol: 1, B: random(rng, 128*128)}
	c := make([]float32, p.M*p.N)
	for active = portable; active <= detect(); active++ {
		b.Run(levelNames[active], func(b *testing.B) {
			for b.Loop() {
				p.Into(c)
			}
			b.ReportMetric(float64(2*p.M*p.K*p.N)*float64(b.N)/float64(b.Elapsed()), "GFLOP/s")
		})
	}
}

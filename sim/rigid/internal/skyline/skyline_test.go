package skyline

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

func randomBlock(rng *rand.Rand) (b Block) {
	for i := range b {
		for j := range b[i] {
			b[i][j] = rng.NormFloat64()
		}
	}
	return b
}

func TestKernelsMatchTheirPortableTwins(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	a, b, start := randomBlock(rng), randomBlock(rng), randomBlock(rng)
	upper, contact, toLocal := a, a, b
	for i := range 6 {
		clear(upper[i][:i])
		clear(toLocal[i][:i/3*3])
	}
	for _, i := range []int{0, 1, 5} {
		for _, j := range []int{2, 3, 4} {
			contact[i][j], contact[j][i] = 0, 0
		}
	}
	for name, twins := range map[string][2]func(c *Block){
		"addScaled":        {func(c *Block) { addScaled(c, &a, -3) }, func(c *Block) { addScaledGo(c, &a, -3) }},
		"setScaled":        {func(c *Block) { setScaled(c, &a, -3) }, func(c *Block) { setScaledGo(c, &a, -3) }},
		"subProduct":       {func(c *Block) { subProduct(c, &a, &b) }, func(c *Block) { subProductGo(c, &a, &b) }},
		"negProduct":       {func(c *Block) { negProduct(c, &a, c) }, func(c *Block) { negProductGo(c, &a, c) }},
		"negUpperProduct":  {func(c *Block) { negUpperProduct(c, &upper, c) }, func(c *Block) { negProductGo(c, &upper, c) }},
		"contactCongruent": {func(c *Block) { contactCongruent(c, &contact, &toLocal) }, func(c *Block) { congruentGo(c, &contact, &toLocal) }},
		"subTransposed":    {func(c *Block) { subTransposed(&c[2], &a, &b[0]) }, func(c *Block) { subTransposedGo(&c[2], &a, &b[0]) }},
		"subApplied":       {func(c *Block) { subApplied(&c[2], &a, &b[0]) }, func(c *Block) { subAppliedGo(&c[2], &a, &b[0]) }},
	} {
		got, want := start, start
		twins[0](&got)
		twins[1](&want)
		for i := range got {
			if !floats.EqualApprox(got[i][:], want[i][:], 1e-13) {
				t.Errorf("%s row %d is %v, want %v", name, i, got[i], want[i])
			}
		}
	}
}

func TestSolveMatchesDenseMatrix(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	var m Matrix
	for _, n := range []int{20, 1, 7, 30} {
		dense := mat.NewDense(6*n, 6*n, nil)
		add := func(i, j int, k *Block, sign float64) {
			for r := range 36 {
				dense.Set(6*i+r/6, 6*j+r%6, dense.At(6*i+r/6, 6*j+r%6)+sign*k[r/6][r%6])
			}
		}
		spring := func() (k Block) {
			identity, j := Block{{1}, {1: 1}, {2: 1}, {3: 1}, {4: 1}, {5: 1}}, randomBlock(rng)
			k.SetCongruent(&identity, &j)
			return k
		}
		last := make([]int, n)
		for i := range last {
			last[i] = min(n-1, i+rng.IntN(6))
		}
		m.Reset(last)
		x, b := make([]Vector, n), []float64(nil)
		for i, j := range last {
			k := spring()
			m.Anchor(i, &k)
			add(i, i, &k, 1)
			if k = spring(); j != i {
				m.Couple(j, i, &k)
				add(i, i, &k, 1)
				add(j, j, &k, 1)
				add(i, j, &k, -1)
				add(j, i, &k, -1)
			}
			x[i] = randomBlock(rng)[0]
			b = append(b, x[i][:]...)
		}
		var want mat.VecDense
		if err := want.SolveVec(dense, mat.NewVecDense(6*n, b)); err != nil || !m.Factor() {
			t.Fatalf("%d rows: cannot factor (%v)", n, err)
		}
		m.Solve(x)
		for i := range 6 * n {
			if !(math.Abs(x[i/6][i%6]-want.AtVec(i)) <= 1e-8*(1+math.Abs(want.AtVec(i)))) {
				t.Fatalf("%d rows: unknown %d is %v, want %v", n, i, x[i/6][i%6], want.AtVec(i))
			}
		}
	}
}

func TestFactorRefusesABadPivotAnywhere(t *testing.T) {
	for i := range 6 {
		for _, bad := range []float64{-1, 0, math.NaN()} {
			k := Block{{1}, {1: 1}, {2: 1}, {3: 1}, {4: 1}, {5: 1}}
			k[i][i] = bad
			var m Matrix
			m.Reset([]int{0})
			if m.Anchor(0, &k); m.Factor() {
				t.Errorf("factored with %v at %d", bad, i)
			}
		}
	}
}

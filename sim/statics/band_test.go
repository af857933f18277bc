package statics

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/mat"
)

func TestBandSolvesLikeADenseMatrix(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	random := func() vec { return vec{rng.NormFloat64(), rng.NormFloat64(), rng.NormFloat64()} }
	bodies := build(t, pattern("012", "012", "012", "02", "1", "01", "012", "012")).bodies
	for _, sways := range []bool{false, true} {
		var b band
		b.layOut(bodies, len(bodies), sways)
		n := len(b.widths)
		dense, forces := mat.NewDense(3*n, 3*n, nil), mat.NewVecDense(3*n, nil)
		add := func(i, j int, m *sym, sign float64, force vec) {
			for k, x := range [9]float64{m.xx, m.xy, m.xz, m.xy, m.yy, m.yz, m.xz, m.yz, m.zz} {
				dense.Set(3*i+k/3, 3*j+k%3, dense.At(3*i+k/3, 3*j+k%3)+sign*x)
			}
			for k, x := range [3]float64{force.x, force.y, force.z} {
				forces.SetVec(3*i+k, forces.AtVec(3*i+k)+x)
			}
		}
		for i := range n {
			own, force := sym{xx: 1, yy: 1, zz: 1}, random()
			b.constant[i].diagonal.set(&own, force)
			add(i, i, &own, 1, force)
		}
		b.reset()
		for i := 1; i < n; i++ {
			for j := i + 1; j <= i+b.widths[i]; j++ {
				var m sym
				var spring tile
				m.addOuter(5, random())
				force := random()
				spring.set(&m, force)
				addSpring(&spring, &b.rows[i].diagonal, &b.rows[j].diagonal, &b.rows[i].offDiagonal[j-i-1])
				add(i, i, &m, 1, force.scaled(-1))
				add(j, j, &m, 1, force)
				add(i, j, &m, -1, vec{})
				add(j, i, &m, -1, vec{})
			}
		}
		var want mat.VecDense
		if err := want.SolveVec(dense, forces); err != nil {
			t.Fatal(err)
		}
		moves := make([]vec, len(bodies))
		b.solve(moves)
		for i := firstBlock; i < len(bodies); i++ {
			if row := b.rowOf[i]; bodies[i].present {
				d := moves[i].minus(vec{want.AtVec(3 * row), want.AtVec(3*row + 1), want.AtVec(3*row + 2)})
				near(t, "the difference", math.Sqrt(d.dot(d)), 0, 1e-10)
			}
		}
	}
}

package main

import (
	"fmt"
	"slices"
	"strings"
)

// A vector is a NEON register, which holds four floats.
type vector int

const neonLanes = 4

func (v vector) String() string { return fmt.Sprintf("V%d.S4", int(v)) }

// scalar names the first lane. Writing to it clears the others.
func (v vector) scalar() string { return fmt.Sprint("F", int(v)) }

// Go's assembler lacks most of NEON's arithmetic on floats. These are the encodings
// for four lanes in the Arm Architecture Reference Manual, with all registers at 0.
var encodings = map[string]int{
	"FADD": 0x4e20d400, "FSUB": 0x4ea0d400, "FMUL": 0x6e20dc00, "FDIV": 0x6e20fc00,
	"FMAX": 0x4e20f400, "FADDP": 0x6e20d400, "FSQRT": 0x6ea1f800, "FCVTL": 0x0e217800,
	"FCMGT": 0x6ea0e400, "FACGT": 0x6ea0ec00, "BIC": 0x4e601c00,
}

// arm adds one of these instructions in Arm's order, which has the destination first.
func arm(name string, registers ...vector) {
	word, operands := encodings[name], []string{}
	for i, v := range registers {
		word |= int(v) << []int{0, 5, 16}[i]
		operands = append(operands, fmt.Sprint("V", int(v)))
	}
	f.Op("WORD $%#08x // %s %s", word, name, strings.Join(operands, ", "))
}

// addProduct adds a·b to sum, with one rounding.
func addProduct(sum, a, b vector) { f.Op("VFMLA %v, %v, %v", a, b, sum) }

func zero(v vector) { f.Op("VEOR V%d.B16, V%[1]d.B16, V%[1]d.B16", v) }

// spread copies a float argument to every lane.
func spread(argument string, v vector) {
	f.Op("FMOVS %s, %s", f.Arg(argument), v.scalar())
	f.Op("VDUP V%d.S[0], %[1]v", v)
}

// neonShapes are widest first, then tallest; each width ends with one row.
// NEON has no masks, so the last columns are done one by one.
var neonShapes = []struct{ rows, columns int }{{6, 16}, {2, 16}, {1, 16}, {8, 4}, {1, 4}, {8, 1}, {1, 1}}

// neonTile writes the twin of a kernel of [tile].
func neonTile(rows, columns int) {
	const (
		aTile, bTile, c, start    = "R0", "R1", "R2", "R3"
		aRow, aCol, row, startRow = "R4", "R5", "R6", "R7" // strides, in bytes
		count, k, b               = "R19", "R20", "R21"
		floor                     = vector(31)
	)
	vectors := max(1, columns/neonLanes)
	a := func(r int) string { return fmt.Sprint("R", 8+r) } // a cursor for each row
	sum := func(r, v int) vector { return vector(r*vectors + v) }
	fromB := func(v int) vector { return sum(rows, v) }
	fromA := func(r int) vector { return vector(29 + r%2) }
	// list names the registers of a row, for an instruction that loads or stores them all.
	list := func(first vector) string {
		if columns == 1 {
			return fmt.Sprintf("V%d.S[0]", first)
		}
		var names []string
		for v := range vector(vectors) {
			names = append(names, (first + v).String())
		}
		return "[" + strings.Join(names, ", ") + "]"
	}

	for _, load := range [][2]string{
		{"a", aTile}, {"b", bTile}, {"c", c}, {"start", start}, {"count", count},
		{"aRow", aRow}, {"aCol", aCol}, {"row", row}, {"startRow", startRow},
	} {
		f.Load(load[0], load[1])
	}
	spread("floor", floor)
	f.Repeat("tile", count, func() {
		for r := range rows {
			f.Op("VLD1.P (%s)(%s), %s", start, startRow, list(sum(r, 0)))
			f.Op("MOVD %s, %s", aTile, a(r))
			f.Op("ADD %s, %s", aRow, aTile)
		}
		f.Op("MOVD %s, %s", bTile, b)
		f.Load("k", k)
		f.Repeat("term", k, func() {
			f.Op("VLD1.P (%s)(%s), %s", b, row, list(fromB(0)))
			for r := range rows {
				f.Op("VLD1R.P (%s)(%s), [%v]", a(r), aCol, fromA(r))
				for v := range vectors {
					addProduct(sum(r, v), fromA(r), fromB(v))
				}
			}
		})
		for r := range rows {
			for v := range vectors {
				arm("FMAX", sum(r, v), sum(r, v), floor) // a NaN survives
			}
			f.Op("VST1.P %s, (%s)(%s)", list(sum(r, 0)), c, row)
		}
	})
}

// neonDots writes the twin of dotsPortable. A row is some runs of eight elements, and a rest.
func neonDots() {
	const dst, row, weights, count, left = "R0", "R1", "R2", "R3", "R4"
	const sum, sum2, x, x2, w, w2 vector = 0, 1, 2, 3, 4, 5
	part := func(argument string, body func()) {
		f.Load(argument, left)
		f.Op("CBZ %s, after_%s", left, argument)
		f.Repeat("next_"+argument, left, body)
		f.Label("after_" + argument)
	}
	f.Load("dst", dst)
	f.Load("rows", row)
	f.Load("count", count)
	f.Repeat("row", count, func() {
		f.Load("weights", weights)
		f.Op("FMOVS %s, %s", f.Arg("bias"), sum.scalar())
		zero(sum2)
		part("eights", func() {
			f.Op("VLD1.P 32(%s), [%v, %v]", row, x, x2)
			f.Op("VLD1.P 32(%s), [%v, %v]", weights, w, w2)
			addProduct(sum, x, w)
			addProduct(sum2, x2, w2)
		})
		part("rest", func() {
			f.Op("FMOVS.P 4(%s), %s", row, x.scalar())
			f.Op("FMOVS.P 4(%s), %s", weights, w.scalar())
			addProduct(sum, x, w)
		})
		arm("FADD", sum, sum, sum2)
		arm("FADDP", sum, sum, sum) // four lanes to two, and to one
		arm("FADDP", sum, sum, sum)
		f.Op("FMOVS.P %s, 4(%s)", sum.scalar(), dst)
	})
}

// neonEach runs body for as many vectors as the argument count says. It first loads a vector
// of the ith array into register i, and afterwards stores the results.
func neonEach(arrays []string, results []vector, body func()) {
	for i, name := range arrays {
		f.Load(name, fmt.Sprint("R", i))
	}
	f.Load("count", "R8")
	f.Repeat("vector", "R8", func() {
		for v := range vector(len(arrays)) {
			f.Op("VLD1 (R%d), [%[1]v]", v)
		}
		body()
		for v := range vector(len(arrays)) {
			if slices.Contains(results, v) {
				f.Op("VST1.P [%v], 16(R%[1]d)", v)
			} else {
				f.Op("ADD $16, R%d", v)
			}
		}
	})
}

func neonGate() {
	const dst, x, gate, slope, zeros vector = 0, 1, 2, 3, 4
	spread("slope", slope)
	zero(zeros)
	neonEach([]string{"dst", "x", "gate"}, []vector{dst}, func() {
		arm("FMUL", dst, x, slope)
		arm("FCMGT", gate, gate, zeros)
		f.Op("VBIT V%d.B16, V%d.B16, V%d.B16", gate, x, dst) // x where the gate is open
	})
}

func neonStandardise() {
	const x, shift, scale vector = 0, 1, 2
	neonEach([]string{"x", "shift", "scale"}, []vector{x}, func() {
		arm("FSUB", x, x, shift)
		arm("FMUL", x, x, scale)
	})
}

func neonShrink() {
	const w, vanished, factor, leastSquare vector = 0, 1, 2, 3
	spread("factor", factor)
	spread("leastSquare", leastSquare)
	neonEach([]string{"weights"}, []vector{w}, func() {
		arm("FMUL", vanished, w, w)
		arm("FCMGT", vanished, leastSquare, vanished)
		arm("BIC", w, w, vanished)
		arm("FMUL", w, w, factor)
	})
}

func neonWiden() {
	const dst vector = 0
	f.Load("halves", "R1")
	neonEach([]string{"dst"}, []vector{dst}, func() {
		f.Op("VLD1.P 8(R1), [V%d.H4]", dst)
		arm("FCVTL", dst, dst)
	})
}

func neonAdam() {
	const w, g, m, s, t vector = 0, 1, 2, 3, 4
	constant := map[string]vector{}
	for i, name := range strings.Split(adamConstants, ", ") {
		constant[name] = vector(5 + i)
		spread(name, constant[name])
	}
	neonEach([]string{"weights", "gradient", "mean", "square"}, []vector{w, m, s}, func() {
		arm("FMUL", g, g, constant["scale"])

		arm("FMUL", m, m, constant["beta1"])
		addProduct(m, g, constant["gain1"])
		arm("FACGT", t, constant["leastMean"], m) // compares magnitudes
		arm("BIC", m, m, t)

		arm("FMUL", s, s, constant["beta2"])
		arm("FMUL", g, g, g)
		addProduct(s, g, constant["gain2"])
		arm("FMAX", s, s, constant["leastSquare"])

		arm("FSQRT", t, s)
		arm("FADD", t, t, constant["epsilon"])
		arm("FDIV", t, m, t)
		f.Op("VFMLS %v, %v, %v", t, constant["rate"], w)
	})
}

package main

import "fmt"

// A target is an instruction set and the tiles that fit its registers.
type target struct {
	name      string
	prefix    string // of its vector registers
	lanes     int
	registers int
	shapes    []shape // widest first, then tallest; each width ends with one row
}

// A shape is the part of C that stays in registers. Shapes one vector wide are
// masked, to serve the last columns.
type shape struct{ rows, vectors int }

var (
	avx2   = target{"AVX2", "Y", 8, 16, []shape{{6, 2}, {4, 2}, {1, 2}, {8, 1}, {1, 1}}}
	avx512 = target{"AVX512", "Z", 16, 32, []shape{{6, 4}, {4, 4}, {2, 4}, {1, 4}, {8, 2}, {1, 2}, {8, 1}, {1, 1}}}
)

// tiles writes a kernel for each of the target's shapes, and a table of them.
func tiles(t target) {
	table := fmt.Sprintf("\nvar tiles%s = []tile{\n", t.name)
	for _, s := range t.shapes {
		name := fmt.Sprintf("tile%dx%d%s", s.rows, s.vectors*t.lanes, t.name)
		f.Func(name, tileParameters, func() { tile(t, s) })
		table += fmt.Sprintf("\t{%d, %d, %t, %s},\n", s.rows, s.vectors*t.lanes, s.vectors == 1, name)
	}
	f.Go("%s}\n", table)
}

// tile writes a kernel that computes max(start + A·B, floor) for count tiles,
// one below the other. Every element is one chain of fused multiply-adds in
// order of k, so its bits do not depend on the shape or the target.
func tile(t target, s shape) {
	const (
		aTile, bTile, c, start = "AX", "BX", "DX", "R14"
		a, aLower, b           = "SI", "R12", "DI" // cursors; aLower is four rows below a
		aRow, aRow3, aCol      = "R8", "R9", "R10" // strides, in bytes
		row                    = "R11"             // of B and C
		count, k               = "R13", "CX"
	)
	vector := func(i int) string { return fmt.Sprint(t.prefix, i) }
	sum := func(r, v int) string { return vector(r*s.vectors + v) }
	fromB := func(v int) string { return vector(s.rows*s.vectors + v) }
	fromA, spare := vector(t.registers-2), vector(t.registers-1)
	load := func(base string, v int, to string) {
		switch {
		case s.vectors > 1:
			f.Op("VMOVUPS %d(%s), %s", 4*t.lanes*v, base, to)
		case t.lanes == 16:
			f.Op("VMOVUPS.Z (%s), K1, %s", base, to)
		default:
			f.Op("VMASKMOVPS (%s), %s, %s", base, spare, to)
		}
	}
	store := func(from, base string, v int) {
		switch {
		case s.vectors > 1:
			f.Op("VMOVUPS %s, %d(%s)", from, 4*t.lanes*v, base)
		case t.lanes == 16:
			f.Op("VMOVUPS %s, K1, (%s)", from, base)
		default:
			f.Op("VMASKMOVPS %s, %s, (%s)", from, spare, base)
		}
	}

	if s.vectors == 1 {
		f.Load("mask", a)
		f.Op("VMOVUPS (%s), %s", a, spare)
		if t.lanes == 16 {
			f.Op("VPTESTMD %s, %[1]s, K1", spare)
		}
	}
	f.Load("a", aTile)
	f.Load("b", bTile)
	f.Load("c", c)
	f.Load("start", start)
	f.Load("count", count)
	f.Load("aRow", aRow)
	f.Load("aCol", aCol)
	f.Load("row", row)
	f.Op("LEAQ (%s)(%[1]s*2), %s", aRow, aRow3)

	f.Repeat("tile", count, func() {
		for r := range s.rows {
			for v := range s.vectors {
				load(start, v, sum(r, v))
			}
			f.Op("ADDQ %s, %s", f.Arg("startRow"), start)
		}
		f.Op("MOVQ %s, %s", aTile, a)
		f.Op("LEAQ (%s)(%s*4), %s", aTile, aRow, aLower)
		f.Op("MOVQ %s, %s", bTile, b)
		f.Load("k", k)
		f.Op("PCALIGN $32")
		f.Repeat("term", k, func() {
			for v := range s.vectors {
				load(b, v, fromB(v))
			}
			for r := range s.rows {
				base := []string{a, aLower}[r/4]
				index := []string{"", "(" + aRow + "*1)", "(" + aRow + "*2)", "(" + aRow3 + "*1)"}[r%4]
				f.Op("VBROADCASTSS (%s)%s, %s", base, index, fromA)
				for v := range s.vectors {
					f.Op("VFMADD231PS %s, %s, %s", fromB(v), fromA, sum(r, v))
				}
			}
			f.Op("ADDQ %s, %s", aCol, a)
			if s.rows > 4 {
				f.Op("ADDQ %s, %s", aCol, aLower)
			}
			f.Op("ADDQ %s, %s", row, b)
		})
		broadcast("floor", fromA)
		for r := range s.rows {
			for v := range s.vectors {
				f.Op("VMAXPS %s, %s, %[1]s", sum(r, v), fromA) // in this order a NaN survives
				store(sum(r, v), c, v)
			}
			f.Op("ADDQ %s, %s", row, c)
			f.Op("ADDQ %s, %s", aRow, aTile)
		}
	})
}

package main

import (
	"fmt"
	"strings"
)

// These kernels wait for memory or the divider, so AVX2 serves on AVX-512 too.

// dots writes the twin of dotsPortable. A row is some whole vectors, perhaps
// none, and then a last one under mask.
func dots() {
	const (
		dst, row, weights, at = "DI", "SI", "BX", "AX"
		count, wholeBytes     = "CX", "DX"
	)
	f.Load("mask", at)
	f.Op("VMOVUPS (%s), Y3", at)
	f.Load("dst", dst)
	f.Load("rows", row)
	f.Load("weights", weights)
	f.Load("count", count)
	f.Load("wholeBytes", wholeBytes)
	f.Op("VMASKMOVPS (%s)(%s*1), Y3, Y2", weights, wholeBytes)
	f.Repeat("row", count, func() {
		f.Op("VMASKMOVPS (%s)(%s*1), Y3, Y0", row, wholeBytes)
		f.Op("VMULPS Y2, Y0, Y0")
		f.Op("XORQ %s, %[1]s", at)
		f.Op("JMP test")
		f.Label("vector")
		f.Op("VMOVUPS (%s)(%s*1), Y1", row, at)
		f.Op("VFMADD231PS (%s)(%s*1), Y1, Y0", weights, at)
		f.Op("ADDQ $32, %s", at)
		f.Label("test")
		f.Op("CMPQ %s, %s", at, wholeBytes)
		f.Op("JLT vector")

		f.Op("VEXTRACTF128 $1, Y0, X1") // eight lanes to four, two and one
		f.Op("VADDPS X1, X0, X0")
		f.Op("VMOVHLPS X0, X0, X1")
		f.Op("VADDPS X1, X0, X0")
		f.Op("VMOVSHDUP X0, X1")
		f.Op("VADDSS X1, X0, X0")
		f.Op("VADDSS %s, X0, X0", f.Arg("bias"))
		f.Op("VMOVSS X0, (%s)", dst)
		f.Op("ADDQ $4, %s", dst)
		f.Op("ADDQ %s, %s", f.Arg("rowBytes"), row)
	})
}

// eachVector runs body for as many vectors as the argument count says. Body
// finds the address of each named array's present vector in at.
func eachVector(arrays []string, body func(at map[string]string)) {
	at := map[string]string{}
	for i, name := range arrays {
		register := fmt.Sprint("R", 8+i)
		f.Load(name, register)
		at[name] = "(" + register + ")(AX*1)"
	}
	f.Load("count", "CX")
	f.Op("XORQ AX, AX")
	f.Repeat("vector", "CX", func() {
		body(at)
		f.Op("ADDQ $32, AX")
	})
}

// Predicates of VCMPPS, which compares its second register with its first.
const (
	less    = "$0x11"
	greater = "$0x1e"
)

// gate writes the twin of gatePortable.
func gate() {
	const x, leaked, open, slope, zero = "Y0", "Y1", "Y2", "Y3", "Y4"
	broadcast("slope", slope)
	f.Op("VXORPS %s, %[1]s, %[1]s", zero)
	eachVector([]string{"dst", "x", "gate"}, func(at map[string]string) {
		f.Op("VMOVUPS %s, %s", at["x"], x)
		f.Op("VMULPS %s, %s, %s", x, slope, leaked)
		f.Op("VCMPPS %s, %s, %s, %s", less, at["gate"], zero, open)
		f.Op("VBLENDVPS %s, %s, %s, %[2]s", open, x, leaked)
		f.Op("VMOVUPS %s, %s", x, at["dst"])
	})
}

// standardise writes the twin of standardisePortable.
func standardise() {
	eachVector([]string{"x", "shift", "scale"}, func(at map[string]string) {
		f.Op("VMOVUPS %s, Y0", at["x"])
		f.Op("VSUBPS %s, Y0, Y0", at["shift"])
		f.Op("VMULPS %s, Y0, Y0", at["scale"])
		f.Op("VMOVUPS Y0, %s", at["x"])
	})
}

// shrink writes the twin of shrinkPortable.
func shrink() {
	const w, vanished, factor, leastSquare = "Y0", "Y1", "Y2", "Y3"
	broadcast("factor", factor)
	broadcast("leastSquare", leastSquare)
	eachVector([]string{"weights"}, func(at map[string]string) {
		f.Op("VMOVUPS %s, %s", at["weights"], w)
		f.Op("VMULPS %s, %[1]s, %s", w, vanished)
		f.Op("VCMPPS %s, %s, %s, %[3]s", less, leastSquare, vanished)
		f.Op("VANDNPS %s, %s, %[1]s", w, vanished)
		f.Op("VMULPS %s, %s, %[2]s", factor, w)
		f.Op("VMOVUPS %s, %s", w, at["weights"])
	})
}

// widen writes the twin of widenPortable. Every processor with AVX2 has F16C too.
func widen() {
	f.Load("halves", "SI")
	eachVector([]string{"dst"}, func(at map[string]string) {
		f.Op("VCVTPH2PS (SI), Y0")
		f.Op("VMOVUPS Y0, %s", at["dst"])
		f.Op("ADDQ $16, SI")
	})
}

// adam writes the twin of adamPortable.
func adam() {
	const g, m, s, t, zero = "Y0", "Y1", "Y2", "Y3", "Y4"
	constant := map[string]string{}
	for i, name := range strings.Split(adamConstants, ", ") {
		constant[name] = fmt.Sprint("Y", 5+i)
		broadcast(name, constant[name])
	}
	f.Op("VXORPS %s, %[1]s, %[1]s", zero)
	eachVector([]string{"weights", "gradient", "mean", "square"}, func(at map[string]string) {
		f.Op("VMULPS %s, %s, %s", at["gradient"], constant["scale"], g)

		f.Op("VMULPS %s, %s, %s", at["mean"], constant["beta1"], m)
		f.Op("VFMADD231PS %s, %s, %s", g, constant["gain1"], m)
		f.Op("VSUBPS %s, %s, %s", m, zero, t)
		f.Op("VMAXPS %s, %s, %[2]s", m, t) // |m|
		f.Op("VCMPPS %s, %s, %s, %[3]s", greater, constant["leastMean"], t)
		f.Op("VANDPS %s, %s, %[2]s", t, m)
		f.Op("VMOVUPS %s, %s", m, at["mean"])

		f.Op("VMULPS %s, %s, %s", at["square"], constant["beta2"], s)
		f.Op("VMULPS %s, %[1]s, %[1]s", g)
		f.Op("VFMADD231PS %s, %s, %s", g, constant["gain2"], s)
		f.Op("VMAXPS %s, %s, %[1]s", s, constant["leastSquare"])
		f.Op("VMOVUPS %s, %s", s, at["square"])

		f.Op("VSQRTPS %s, %[1]s", s)
		f.Op("VADDPS %s, %s, %[2]s", constant["epsilon"], s)
		f.Op("VDIVPS %s, %s, %[2]s", s, m)
		f.Op("VFNMADD213PS %s, %s, %s", at["weights"], constant["rate"], m) // weight − rate·m
		f.Op("VMOVUPS %s, %s", m, at["weights"])
	})
}

// transpose writes a kernel that turns count blocks of 8 rows × 4 columns,
// which lie side by side, into blocks of 4 × 8, one below the other.
func transpose() {
	const src, dst, srcRow, dstRow, upper, lower, count = "SI", "DI", "R8", "R9", "AX", "BX", "CX"
	f.Load("dst", dst)
	f.Load("src", src)
	f.Load("count", count)
	f.Load("dstRow", dstRow)
	f.Load("srcRow", srcRow)
	f.Repeat("block", count, func() {
		f.Op("MOVQ %s, %s", src, upper)
		f.Op("LEAQ (%s)(%s*4), %s", src, srcRow, lower)
		for r := range 4 { // rows r and r+4 share a register, a half each
			f.Op("VMOVUPS (%s), X%d", upper, r)
			f.Op("VINSERTF128 $1, (%s), Y%d, Y%[2]d", lower, r)
			f.Op("ADDQ %s, %s", srcRow, upper)
			f.Op("ADDQ %s, %s", srcRow, lower)
		}
		for _, half := range []string{"L", "H"} { // columns 0 and 1, then 2 and 3
			f.Op("VUNPCK%sPS Y1, Y0, Y4", half)
			f.Op("VUNPCK%sPS Y3, Y2, Y5", half)
			for _, column := range []string{"L", "H"} {
				f.Op("VUNPCK%sPD Y5, Y4, Y6", column)
				f.Op("VMOVUPS Y6, (%s)", dst)
				f.Op("ADDQ %s, %s", dstRow, dst)
			}
		}
		f.Op("ADDQ $16, %s", src)
	})
}

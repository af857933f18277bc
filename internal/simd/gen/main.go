// Command gen writes package simd's assembly and its Go declarations.
package main

import (
	"fmt"
	"log"

	"github.com/jenga-alpha/jenga/internal/asm"
)

// f is the file being written.
var f asm.File

// The parameters of the kernels that both architectures have.
const (
	tileParameters        = "a, b, c, start, mask *float32, count, k, aRow, aCol, row, startRow int, floor float32"
	gateParameters        = "dst, x, gate *float32, count int, slope float32"
	standardiseParameters = "x, shift, scale *float32, count int"
	shrinkParameters      = "weights *float32, count int, factor, leastSquare float32"
	widenParameters       = "dst *float32, halves *uint16, count int"
	adamParameters        = "weights, gradient, mean, square *float32, count int, " + adamConstants + " float32"
	adamConstants         = "scale, beta1, gain1, beta2, gain2, rate, epsilon, leastMean, leastSquare" // a gain is 1 − beta
)

func main() {
	for _, kernels := range []func(){amd64, arm64} {
		kernels()
		if err := f.Write(); err != nil {
			log.Fatal(err)
		}
	}
}

func amd64() {
	f = asm.File{Package: "simd"}
	tiles(avx2)
	tiles(avx512)
	f.Func("dotsKernel", "dst, rows, weights, mask *float32, count, wholeBytes, rowBytes int, bias float32", dots)
	f.Func("gateKernel", gateParameters, gate)
	f.Func("standardiseKernel", standardiseParameters, standardise)
	f.Func("shrinkKernel", shrinkParameters, shrink)
	f.Func("widenKernel", widenParameters, widen)
	f.Func("transposeKernel", "dst, src *float32, count, dstRow, srcRow int", transpose)
	f.Func("adamKernel", adamParameters, adam)
}

func arm64() {
	f = asm.File{Package: "simd", Arm64: true}
	table := "\nvar tilesNEON = []tile{\n"
	for _, s := range neonShapes {
		name := fmt.Sprintf("tile%dx%dNEON", s.rows, s.columns)
		f.Func(name, tileParameters, func() { neonTile(s.rows, s.columns) })
		table += fmt.Sprintf("\t{%d, %d, false, %s},\n", s.rows, s.columns, name)
	}
	f.Go("%s}\n", table)
	f.Func("dotsKernel", "dst, rows, weights *float32, count, eights, rest int, bias float32", neonDots)
	f.Func("gateKernel", gateParameters, neonGate)
	f.Func("standardiseKernel", standardiseParameters, neonStandardise)
	f.Func("shrinkKernel", shrinkParameters, neonShrink)
	f.Func("widenKernel", widenParameters, neonWiden)
	f.Func("adamKernel", adamParameters, neonAdam)
}

// broadcast copies a float argument to every lane of an amd64 vector register.
func broadcast(argument, register string) { f.Op("VBROADCASTSS %s, %s", f.Arg(argument), register) }

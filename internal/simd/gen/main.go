// Command gen writes package simd's assembly and its Go declarations.
package main

import (
	"log"

	"github.com/jenga-alpha/jenga/internal/asm"
)

var f = asm.File{Package: "simd"}

func main() {
	tiles(avx2)
	tiles(avx512)
	f.Func("dotsAVX2", "dst, rows, weights, mask *float32, count, wholeBytes, rowBytes int, bias float32", dots)
	f.Func("gateAVX2", "dst, x, gate *float32, count int, slope float32", gate)
	f.Func("transposeAVX2", "dst, src *float32, count, dstRow, srcRow int", transpose)
	f.Func("adamAVX2", "weights, gradient, mean, square *float32, count int, "+adamConstants+" float32", adam)
	if err := f.Write(); err != nil {
		log.Fatal(err)
	}
}

// broadcast copies a float argument to every lane of a vector register.
func broadcast(argument, register string) { f.Op("VBROADCASTSS %s, %s", f.Arg(argument), register) }

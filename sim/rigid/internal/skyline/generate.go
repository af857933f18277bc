//go:build ignore

// Generate writes the AVX2 twins of the kernels in kernels.go.
//
// A row of six numbers is held in two registers: four in a Y and two in an X.
// The arguments arrive in DI (the result), SI and DX.
package main

import (
	"log"

	"github.com/jenga-alpha/jenga/internal/asm"
)

const (
	size     = 6
	rowBytes = 8 * size
	tail     = 32 // offset of a row's last two numbers
)

var f = asm.File{Package: "skyline"}

func main() {
	registers := []string{"DI", "SI", "DX"}
	f.Twin("addScaled", "addScaledGo", "c, a *Block, scale float64", registers[:2], func() { scaled(true) })
	f.Twin("setScaled", "setScaledGo", "c, a *Block, scale float64", registers[:2], func() { scaled(false) })
	f.Twin("subProduct", "subProductGo", "c, a, b *Block", registers, func() { product(loadRow, dense) })
	f.Twin("negProduct", "negProductGo", "c, a, b *Block", registers, func() { product(zeroRow, dense) })
	// This one takes a to be upper triangular.
	f.Twin("negUpperProduct", "negProductGo", "c, a, b *Block", registers, func() { product(zeroRow, upper) })
	f.Twin("contactCongruent", "congruentGo", "c, k, j *Block", registers, contactCongruent)
	f.Twin("subTransposed", "subTransposedGo", "y *Vector, a *Block, x *Vector", registers, subTransposed)
	f.Twin("subApplied", "subAppliedGo", "y *Vector, a *Block, x *Vector", registers, subApplied)
	if err := f.Write(); err != nil {
		log.Fatal(err)
	}
}

// loadRow and storeRow move a row of the result to and from Y12 and X13.
func loadRow(row int) {
	f.Op("VMOVUPD %d(DI), Y12", row*rowBytes)
	f.Op("VMOVUPD %d(DI), X13", row*rowBytes+tail)
}

func storeRow(row int) {
	f.Op("VMOVUPD Y12, %d(DI)", row*rowBytes)
	f.Op("VMOVUPD X13, %d(DI)", row*rowBytes+tail)
}

func zeroRow(int) {
	f.Op("VXORPD Y12, Y12, Y12")
	f.Op("VXORPD X13, X13, X13")
}

// A shape says which entries of a block may be other than zero.
type shape func(row, column int) bool

func dense(int, int) bool        { return true }
func upper(row, column int) bool { return row <= column }

// contactCongruent is two products that skip the zeros named at [Block.SetContact].
func contactCongruent() {
	pressing := func(i int) bool { return i >= 2 && i <= 4 }
	product(zeroRow, func(row, column int) bool { return pressing(row) == pressing(column) })
	f.Op("MOVQ DX, SI")
	f.Op("MOVQ DI, DX")
	product(zeroRow, func(row, column int) bool { return row < 3 || column >= 3 })
}

// product subtracts aᵀb from rows that begin as start leaves them, skipping
// the zeros of a. All of b is read first, so the result may overwrite it.
func product(start func(row int), a shape) {
	for k := range size {
		f.Op("VMOVUPD %d(DX), Y%d", k*rowBytes, k)
		f.Op("VMOVUPD %d(DX), X%d", k*rowBytes+tail, size+k)
	}
	for row := range size {
		start(row)
		for k := range size {
			if !a(k, row) {
				continue
			}
			f.Op("VBROADCASTSD %d(SI), Y14", k*rowBytes+8*row)
			f.Op("VFNMADD231PD Y%d, Y14, Y12", k)
			f.Op("VFNMADD231PD X%d, X14, X13", size+k)
		}
		storeRow(row)
	}
}

func subTransposed() {
	loadRow(0)
	for k := range size {
		f.Op("VBROADCASTSD %d(DX), Y14", 8*k)
		f.Op("VFNMADD231PD %d(SI), Y14, Y12", k*rowBytes)
		f.Op("VFNMADD231PD %d(SI), X14, X13", k*rowBytes+tail)
	}
	storeRow(0)
}

func subApplied() {
	f.Op("VMOVUPD (DX), Y6")
	f.Op("VMOVUPD %d(DX), X7", tail)
	for row := range size { // the four lanes of Y<row> sum to that row's dot product
		f.Op("VMULPD %d(SI), X7, X%d", row*rowBytes+tail, row)
		f.Op("VFMADD231PD %d(SI), Y6, Y%d", row*rowBytes, row)
	}
	for row := 0; row < size; row += 2 { // X<row> holds two dot products
		f.Op("VHADDPD Y%d, Y%d, Y%[2]d", row+1, row)
		f.Op("VEXTRACTF128 $1, Y%d, X8", row)
		f.Op("VADDPD X8, X%d, X%[1]d", row)
	}
	f.Op("VINSERTF128 $1, X2, Y0, Y0")
	loadRow(0)
	f.Op("VSUBPD Y0, Y12, Y12")
	f.Op("VSUBPD X4, X13, X13")
	storeRow(0)
}

// scaled sets the result to scale × a, plus itself if keep is set.
func scaled(keep bool) {
	f.Op("VBROADCASTSD %s, Y0", f.Arg("scale"))
	for at := 0; at < size*rowBytes; at += 32 {
		f.Op("VMULPD %d(SI), Y0, Y1", at)
		if keep {
			f.Op("VADDPD %d(DI), Y1, Y1", at)
		}
		f.Op("VMOVUPD Y1, %d(DI)", at)
	}
}

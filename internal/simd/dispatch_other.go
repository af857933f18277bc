//go:build !(amd64 || arm64) || purego

package simd

func detect() instructionSet { return portable }

func multiply(p *Product, c []float32) { multiplyPortable(p, c) }

func dots(dst, rows, weights []float32, bias float32) { dotsPortable(dst, rows, weights, bias) }

func transpose(dst, src []float32, rows, cols int) { transposePortable(dst, src, rows, cols) }

func gateVectors(_, _, _ []float32, _ float32) int { return 0 }

func adamVectors(_ Adam, _, _, _, _ []float32) int { return 0 }

func standardiseVectors(_, _, _ []float32) int { return 0 }

func shrinkVectors(_ []float32, _ float32) int { return 0 }

func widenVectors(_ []float32, _ []uint16) int { return 0 }

package skyline

import "math"

//go:generate go run generate.go

// addScaledGo adds scale × a to c.
func addScaledGo(c, a *Block, scale float64) {
	for i := range c {
		to, from := &c[i], &a[i]
		to[0] += scale * from[0]
		to[1] += scale * from[1]
		to[2] += scale * from[2]
		to[3] += scale * from[3]
		to[4] += scale * from[4]
		to[5] += scale * from[5]
	}
}

// setScaledGo sets c to scale × a.
func setScaledGo(c, a *Block, scale float64) {
	*c = Block{}
	addScaledGo(c, a, scale)
}

// negProductGo sets c, which may be b, to -aᵀb.
func negProductGo(c, a, b *Block) {
	var product Block
	subProductGo(&product, a, b)
	*c = product
}

// congruentGo sets c to jᵀkj, for a symmetric k.
func congruentGo(c, k, j *Block) {
	negProduct(c, k, j)
	negProduct(c, j, c)
}

// subProductGo subtracts aᵀb from c.
func subProductGo(c, a, b *Block) {
	for i := range c {
		subTransposedGo(&c[i], b, &Vector{a[0][i], a[1][i], a[2][i], a[3][i], a[4][i], a[5][i]})
	}
}

// subTransposedGo subtracts aᵀx from y.
func subTransposedGo(y *Vector, a *Block, x *Vector) {
	x0, x1, x2, x3, x4, x5 := x[0], x[1], x[2], x[3], x[4], x[5]
	for i := range y {
		y[i] -= a[0][i]*x0 + a[1][i]*x1 + a[2][i]*x2 + (a[3][i]*x3 + a[4][i]*x4 + a[5][i]*x5)
	}
}

// subAppliedGo subtracts ax from y.
func subAppliedGo(y *Vector, a *Block, x *Vector) {
	x0, x1, x2, x3, x4, x5 := x[0], x[1], x[2], x[3], x[4], x[5]
	for i := range y {
		row := &a[i]
		y[i] -= row[0]*x0 + row[1]*x1 + row[2]*x2 + (row[3]*x3 + row[4]*x4 + row[5]*x5)
	}
}

// invertRoot replaces a by -U⁻¹, where U is upper triangular and UᵀU = a. It
// reports whether a was positive definite.
//
// It works on 3 × 3 quarters. With a = [P Q; Qᵀ R], A the inverse root of P,
// W = AᵀQ and B the inverse root of R - WᵀW, U⁻¹ is [A -AWB; 0 B].
func invertRoot(a *Block) bool {
	a00, a01, a02, a11, a12, a22 := invertRoot3(a[0][0], a[0][1], a[0][2], a[1][1], a[1][2], a[2][2])
	w00, w01, w02 := a00*a[0][3], a00*a[0][4], a00*a[0][5]
	w10, w11, w12 := a01*a[0][3]+a11*a[1][3], a01*a[0][4]+a11*a[1][4], a01*a[0][5]+a11*a[1][5]
	w20 := a02*a[0][3] + a12*a[1][3] + a22*a[2][3]
	w21 := a02*a[0][4] + a12*a[1][4] + a22*a[2][4]
	w22 := a02*a[0][5] + a12*a[1][5] + a22*a[2][5]
	b00, b01, b02, b11, b12, b22 := invertRoot3(
		a[3][3]-(w00*w00+w10*w10+w20*w20), a[3][4]-(w00*w01+w10*w11+w20*w21), a[3][5]-(w00*w02+w10*w12+w20*w22),
		a[4][4]-(w01*w01+w11*w11+w21*w21), a[4][5]-(w01*w02+w11*w12+w21*w22),
		a[5][5]-(w02*w02+w12*w12+w22*w22))
	w00, w01, w02 = a00*w00+a01*w10+a02*w20, a00*w01+a01*w11+a02*w21, a00*w02+a01*w12+a02*w22
	w10, w11, w12 = a11*w10+a12*w20, a11*w11+a12*w21, a11*w12+a12*w22
	w20, w21, w22 = a22*w20, a22*w21, a22*w22
	*a = Block{}
	a[0][0], a[0][1], a[0][2], a[1][1], a[1][2], a[2][2] = -a00, -a01, -a02, -a11, -a12, -a22
	a[3][3], a[3][4], a[3][5], a[4][4], a[4][5], a[5][5] = -b00, -b01, -b02, -b11, -b12, -b22
	a[0][3], a[0][4], a[0][5] = w00*b00, w00*b01+w01*b11, w00*b02+w01*b12+w02*b22
	a[1][3], a[1][4], a[1][5] = w10*b00, w10*b01+w11*b11, w10*b02+w11*b12+w12*b22
	a[2][3], a[2][4], a[2][5] = w20*b00, w20*b01+w21*b11, w20*b02+w21*b12+w22*b22
	roots := a00 * a11 * a22 * b00 * b11 * b22 // a bad pivot makes this NaN or infinite
	return roots > 0 && roots <= math.MaxFloat64
}

// invertRoot3 takes the upper triangle of a 3 × 3 matrix UᵀU to that of U⁻¹.
func invertRoot3(a00, a01, a02, a11, a12, a22 float64) (v00, v01, v02, v11, v12, v22 float64) {
	// Eliminating first keeps the slow square roots from waiting on each other.
	d0 := 1 / a00
	l01, l02 := a01*d0, a02*d0
	d1 := 1 / (a11 - l01*a01)
	a12 -= l01 * a02
	l12 := a12 * d1
	d2 := 1 / (a22 - l02*a02 - l12*a12)
	v00, v11, v22 = math.Sqrt(d0), math.Sqrt(d1), math.Sqrt(d2)
	return v00, -l01 * v11, (l01*l12 - l02) * v22, v11, -l12 * v22, v22
}

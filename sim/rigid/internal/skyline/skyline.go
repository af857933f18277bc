// Package skyline solves symmetric positive definite systems of 6 × 6 blocks
// that lie near the diagonal, by Cholesky factorisation.
package skyline

import "slices"

// A Vector holds the six unknowns of one block row.
type Vector = [6]float64

// A Block is a 6 × 6 matrix, by rows.
type Block [6]Vector

// A Matrix stores the upper triangle within an envelope, and skips the blocks
// in it that are zero. The zero value is ready for Reset.
type Matrix struct {
	start  []int // blocks[start[i]+k] is block (i, i+k)
	blocks []Block
	used   []bool
}

// Reset makes the matrix zero, with room in row i up to column last[i].
func (m *Matrix) Reset(last []int) {
	m.start = append(m.start[:0], 0)
	size, reach := 0, 0
	for i, column := range last {
		reach = max(reach, column, i) // elimination fills in as far as any earlier row reaches
		size += reach - i + 1
		m.start = append(m.start, size)
	}
	m.blocks = slices.Grow(m.blocks[:0], size)[:size]
	m.used = slices.Grow(m.used[:0], size)[:size]
	clear(m.used)
}

func (m *Matrix) add(index int, k *Block, scale float64) {
	if m.used[index] {
		addScaled(&m.blocks[index], k, scale)
	} else {
		m.used[index] = true
		setScaled(&m.blocks[index], k, scale)
	}
}

// Anchor adds the symmetric k to block (i, i): a spring from i to the ground.
func (m *Matrix) Anchor(i int, k *Block) { m.add(m.start[i], k, 1) }

// Couple adds a spring of symmetric stiffness k between rows i and j.
func (m *Matrix) Couple(i, j int, k *Block) {
	m.add(m.start[i], k, 1)
	m.add(m.start[j], k, 1)
	i, j = min(i, j), max(i, j)
	m.add(m.start[i]+j-i, k, -1)
}

// Factor replaces the matrix by U, where UᵀU is the matrix, and reports whether
// it was positive definite. Diagonal blocks are kept as minus their inverses,
// so that every product in Factor and Solve is a subtraction.
func (m *Matrix) Factor() bool {
	for i := range len(m.start) - 1 {
		first, end := m.start[i], m.start[i+1]
		pivot := &m.blocks[first]
		if !m.used[first] || !invertRoot(pivot) {
			return false
		}
		for j := first + 1; j < end; j++ {
			if !m.used[j] {
				continue
			}
			negUpperProduct(&m.blocks[j], pivot, &m.blocks[j])
			for k := first + 1; k <= j; k++ {
				if !m.used[k] {
					continue
				}
				if to := m.start[i+k-first] + j - k; m.used[to] {
					subProduct(&m.blocks[to], &m.blocks[k], &m.blocks[j])
				} else {
					m.used[to] = true
					negProduct(&m.blocks[to], &m.blocks[k], &m.blocks[j])
				}
			}
		}
	}
	return true
}

// Solve overwrites b with the solution of the factored system.
func (m *Matrix) Solve(b []Vector) {
	for i := range b {
		first, end := m.start[i], m.start[i+1]
		var y Vector
		subTransposed(&y, &m.blocks[first], &b[i])
		for j := first + 1; j < end; j++ {
			if m.used[j] {
				subTransposed(&b[i+j-first], &m.blocks[j], &y)
			}
		}
		b[i] = y
	}
	for i := len(b) - 1; i >= 0; i-- {
		first, end := m.start[i], m.start[i+1]
		y := b[i]
		for j := first + 1; j < end; j++ {
			if m.used[j] {
				subApplied(&y, &m.blocks[j], &b[i+j-first])
			}
		}
		b[i] = Vector{}
		subApplied(&b[i], &m.blocks[first], &y)
	}
}

// SetCongruent sets b to jᵀkj, for a symmetric k.
func (b *Block) SetCongruent(k, j *Block) { congruentGo(b, k, j) }

// SetContact is a quicker [Block.SetCongruent] for a flat contact: k does not
// couple unknowns 2, 3 and 4 to the others, and the lower left quarter of j is zero.
func (b *Block) SetContact(k, j *Block) { contactCongruent(b, k, j) }

// SubtractFrom subtracts bx from y, for a symmetric b.
func (b *Block) SubtractFrom(y, x *Vector) { subTransposed(y, b, x) }

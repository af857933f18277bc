//go:build trace

package quad

import (
	"fmt"
	"slices"

	"github.com/jenga-alpha/jenga/internal/asm"
)

// pointers holds the arguments.
var pointers = []string{"AX", "BX", "CX", "DX", "SI", "DI", "R8", "R9", "R10", "R11"}

// An allocator writes the instructions of one kernel, and keeps in the vector
// registers those values that are needed soonest.
type allocator struct {
	*asm.File
	nodes     []*node
	now       int // index of the node being written
	registers [16]*node
	homes     map[*node]address // where a value can be read from memory
	spilled   []*node           // by slot
	constants *[]Quad           // shared by all kernels
}

type address struct {
	format string
	offset int
}

func (a address) at(lane int) string { return fmt.Sprintf(a.format, a.offset+8*lane) }

func (p place) address() address { return address{"%d(" + pointers[p.argument] + ")", p.offset} }

func (a *allocator) write() {
	for a.now = range a.nodes {
		switch n := a.nodes[a.now]; n.op {
		case load, broadcast: // read when they are needed
			a.homes[n] = n.address()
		case constant:
			if !slices.Contains(*a.constants, n.constant) {
				*a.constants = append(*a.constants, n.constant)
			}
			a.homes[n] = address{"constants<>+%d(SB)", asm.VectorBytes * slices.Index(*a.constants, n.constant)}
		case spread:
			from := a.home(n.operands[0]).at(n.lane)
			a.Op("VBROADCASTSD %s, Y%d", from, a.claim(n))
		case store:
			a.Op("VMOVUPD Y%d, %s", a.fetch(n.operands[0]), n.address().at(0))
			a.homes[n.operands[0]] = n.address()
		default:
			a.compute(n)
		}
	}
}

func (a *allocator) compute(n *node) {
	var registers []int
	for _, operand := range n.operands {
		registers = append(registers, a.fetch(operand))
	}
	var result int
	switch fused := len(registers) == 3; {
	case !fused:
		result = a.claim(n)
	case a.nextUse(n.operands[0], a.now+1) == len(a.nodes):
		result, registers = registers[0], registers[1:]
		a.registers[result] = n
	default:
		result = a.claim(n)
		a.Op("VMOVAPD Y%d, Y%d", registers[0], result)
		registers = registers[1:]
	}
	text := n.op
	for _, r := range slices.Backward(registers) { // Go's order is the reverse of Intel's
		text += fmt.Sprintf(" Y%d,", r)
	}
	a.Op("%s Y%d", text, result)
}

// nextUse returns the index of the first node, from the given one on, that reads n.
func (a *allocator) nextUse(n *node, from int) int {
	for from < len(a.nodes) && !slices.Contains(a.nodes[from].operands, n) {
		from++
	}
	return from
}

// fetch returns the register that holds n.
func (a *allocator) fetch(n *node) int {
	r := slices.Index(a.registers[:], n)
	if r < 0 {
		move := "VMOVUPD"
		if n.op == broadcast {
			move = "VBROADCASTSD"
		}
		r = a.claim(n)
		a.Op("%s %s, Y%d", move, a.homes[n].at(0), r)
	}
	return r
}

// claim gives n the register whose value is needed last.
func (a *allocator) claim(n *node) (register int) {
	latest := -1
	for r, held := range a.registers {
		if use := a.nextUse(held, a.now); use > latest {
			register, latest = r, use
		}
	}
	if latest < len(a.nodes) {
		a.home(a.registers[register])
	}
	a.registers[register] = n
	return register
}

// home returns where n is in memory, and spills it if it is nowhere.
func (a *allocator) home(n *node) address {
	if _, ok := a.homes[n]; !ok {
		slot := slices.IndexFunc(a.spilled, func(old *node) bool { return a.nextUse(old, a.now) == len(a.nodes) })
		if slot < 0 {
			slot, a.spilled = len(a.spilled), append(a.spilled, nil)
			a.Spill()
		}
		a.spilled[slot], a.homes[n] = n, address{"%d(R12)", asm.VectorBytes * slot}
		a.Op("VMOVUPD Y%d, %s", slices.Index(a.registers[:], n), a.homes[n].at(0))
	}
	return a.homes[n]
}

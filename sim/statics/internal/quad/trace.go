//go:build trace

package quad

import (
	"fmt"
	"math"
	"reflect"
	"unsafe"
)

// While a kernel is traced, its numbers are tags: firstTag plus an index into
// trace.origins. Any smaller number is a constant.
const firstTag = 1 << 50

// An origin is a lane of a node or, without a node, a number in an argument.
type origin struct {
	node *node
	lane int
	place
}

// A place is so many bytes into what an argument points to.
type place struct{ argument, offset int }

// A node is one AVX2 instruction, or one of the few kinds that follow.
type node struct {
	op       string
	operands []*node // in Intel's order, without the destination
	place            // of a load, a broadcast or a store
	lane     int     // of a spread
	constant Quad
}

const (
	load      = "load"      // four numbers of an argument
	broadcast = "broadcast" // one number of an argument, in all lanes
	spread    = "spread"    // one lane of the operand, in all lanes
	constant  = "constant"
	store     = "store"
)

type nodeKey struct {
	op       string
	operands [2]*node
	place
	lane     int
	constant Quad
}

type trace struct {
	origins []origin
	nodes   []*node
	known   map[nodeKey]*node // equal nodes are made once
}

var current *trace

// record calls the kernel with tags for numbers. It returns the nodes in the
// order of their making, and then a store for each Quad that has changed.
func record(kernel reflect.Value) []*node {
	t := &trace{known: map[nodeKey]*node{}}
	current = t
	var arguments []reflect.Value
	var memory [][]float64
	for i := range kernel.Type().NumIn() {
		pointer := reflect.New(kernel.Type().In(i).Elem())
		numbers := unsafe.Slice((*float64)(pointer.UnsafePointer()), pointer.Type().Elem().Size()/8)
		for k := range numbers {
			numbers[k] = t.tag(origin{place: place{i, 8 * k}})
		}
		arguments, memory = append(arguments, pointer), append(memory, numbers)
	}
	kernel.Call(arguments)

	var stores []*node
	untouched := float64(firstTag)
	for i, numbers := range memory {
		for k := 0; k < len(numbers); k++ {
			if numbers[k] != untouched+float64(k) {
				value := t.node(Of([4]float64(numbers[k:])))
				stores = append(stores, &node{op: store, operands: []*node{value}, place: place{i, 8 * k}})
				k += 3
			}
		}
		untouched += float64(len(numbers))
	}
	return append(t.nodes, stores...)
}

func (t *trace) tag(o origin) float64 {
	t.origins = append(t.origins, o)
	return float64(firstTag + len(t.origins) - 1)
}

func (t *trace) add(n node) *node {
	key := nodeKey{op: n.op, place: n.place, lane: n.lane, constant: n.constant}
	copy(key.operands[:], n.operands)
	if t.known[key] == nil {
		t.known[key] = &n
		t.nodes = append(t.nodes, &n)
	}
	return t.known[key]
}

// node returns the node that has the value q.
func (t *trace) node(q Quad) *node {
	if max(math.Abs(q.A), math.Abs(q.B), math.Abs(q.C), math.Abs(q.D)) < firstTag/2 {
		return t.add(node{op: constant, constant: q})
	}
	switch first := t.origins[int(q.A-firstTag)]; {
	case q == All(q.A) && first.node == nil:
		return t.add(node{op: broadcast, place: first.place})
	case q == All(q.A): // made anew for each use, which is cheaper than to spill it
		t.nodes = append(t.nodes, &node{op: spread, operands: []*node{first.node}, lane: first.lane})
		return t.nodes[len(t.nodes)-1]
	case q != Quad{q.A, q.A + 1, q.A + 2, q.A + 3} || first.lane != 0:
		panic(fmt.Sprintf("quad: a kernel mixed lanes or did arithmetic of its own: %v", q))
	case first.node == nil:
		return t.add(node{op: load, place: first.place})
	default:
		return first.node
	}
}

func instruction(op string, operands ...Quad) Quad {
	n := node{op: op}
	for _, q := range operands {
		n.operands = append(n.operands, current.node(q))
	}
	made := current.add(n)
	var lanes [4]float64
	for lane := range lanes {
		lanes[lane] = current.tag(origin{node: made, lane: lane})
	}
	return Of(lanes)
}

// plain.go says what these do.

func (q Quad) Plus(r Quad) Quad     { return instruction("VADDPD", q, r) }
func (q Quad) Minus(r Quad) Quad    { return instruction("VSUBPD", q, r) }
func (q Quad) Times(r Quad) Quad    { return instruction("VMULPD", q, r) }
func (q Quad) Over(r Quad) Quad     { return instruction("VDIVPD", q, r) }
func (q Quad) Max(r Quad) Quad      { return instruction("VMAXPD", q, r) }
func (q Quad) Sqrt() Quad           { return instruction("VSQRTPD", q) }
func (q Quad) WithLast(r Quad) Quad { return instruction("VBLENDPD $8,", q, r) }

func (q Quad) Where(test Quad) Quad {
	return instruction("VANDPD", q, instruction("VCMPPD $1,", Quad{}, test))
}

func Sums(a, b, c, d Quad) Quad {
	// pairs gives the sums of the first two lanes of p and of q, then of their last two.
	pairs := func(p, q Quad) Quad { return instruction("VUNPCKLPD", p, q).Plus(instruction("VUNPCKHPD", p, q)) }
	ab, cd := pairs(a, b), pairs(c, d)
	return instruction("VPERM2F128 $0x21,", ab, cd).Plus(instruction("VBLENDPD $12,", ab, cd))
}

package rigid

// An ordering gives each body a matrix row, so that bodies in contact are near
// each other and the factorisation stays cheap.
type ordering struct {
	row  []int // by body
	last []int // by row: the highest row that it touches

	firstLink []int // by body: index into links, or -1
	links     []link
	queue     []int
}

// A link is an entry in a body's list of neighbours.
type link struct{ body, next int }

// order numbers n bodies: from the top down while the blocks touch only those of
// the next layer, so that a loose block fills in nothing above it, and breadth
// first (reverse Cuthill-McKee) once they lie in a heap.
func (o *ordering) order(n int, touching []*patch) {
	const towerBand = 5
	o.row, o.last = resized(o.row, n), resized(o.last, n-1)
	for i := range o.row {
		o.row[i] = n - 1 - i
	}
	for _, p := range touching {
		if p.a != table && p.b-p.a > towerBand {
			o.orderHeap(touching)
			break
		}
	}
	clear(o.last)
	for _, p := range touching {
		if p.a != table {
			first := min(o.row[p.a], o.row[p.b])
			o.last[first] = max(o.last[first], o.row[p.a], o.row[p.b])
		}
	}
}

func (o *ordering) orderHeap(touching []*patch) {
	const unseen = -1
	n := len(o.row)
	o.firstLink, o.links, o.queue = resized(o.firstLink, n), o.links[:0], o.queue[:0]
	for i := range n {
		o.firstLink[i], o.row[i] = -1, unseen
	}
	for _, p := range touching {
		if p.a != table {
			o.links = append(o.links, link{p.b, o.firstLink[p.a]}, link{p.a, o.firstLink[p.b]})
			o.firstLink[p.a], o.firstLink[p.b] = len(o.links)-2, len(o.links)-1
		}
	}
	visit := func(body int) {
		if o.row[body] == unseen {
			o.queue = append(o.queue, body)
			o.row[body] = n - 1 - len(o.queue)
		}
	}
	done := 0
	for root := table + 1; root < n; root++ {
		for visit(root); done < len(o.queue); done++ {
			for l := o.firstLink[o.queue[done]]; l >= 0; l = o.links[l].next {
				visit(o.links[l].body)
			}
		}
	}
}

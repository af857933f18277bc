package oracle

import (
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

// A history is the history heuristic: it remembers how each pull has fared at
// other nodes, and only decides which moves are tried first.
type history map[pull]*record

type pull struct {
	spot      sim.Spot
	direction int
	from      env.Pattern
}

type record struct{ stood, tried float64 }

func (h history) of(key pull) *record {
	if h[key] == nil {
		h[key] = new(record)
	}
	return h[key]
}

// decay gives old failures another chance, now that the towers have changed.
func (h history) decay() {
	const memory = 0.7
	for _, r := range h {
		r.stood, r.tried = r.stood*memory, r.tried*memory
	}
}

func (r *record) add(stood bool) {
	r.tried++
	if stood {
		r.stood++
	}
}

func (r *record) chance() float64 { return (r.stood + 1) / (r.tried + 1) }

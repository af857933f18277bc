package search

import "github.com/jenga-alpha/jenga/env"

const (
	// priorWeight is how many tries the network's own value of a move counts for. It is
	// little, since most pulls that the network doubts are either safe or fatal.
	priorWeight = 0.3
	// priorFalls is how many falls a tight pull is charged with before it is tried.
	// Of the many that are tried in a game, some stand on every tower by luck.
	priorFalls = 0.7
)

// An arm is a move in a race, as in a bandit problem, and what it has shown so far.
type arm struct {
	candidate int
	pull      pull
	prior     float64 // the network's value
	least     int     // tries that it needs to win

	tries, stood int
	stoodSum     float64 // of the values of the tries that stood
	// sum over weight is the mean of all tries, and of what is assumed before them.
	sum, weight float64
}

func newArm(candidate int, prior float64, p pull) *arm {
	return &arm{candidate: candidate, pull: p, prior: prior, least: looseTries, sum: priorWeight * prior, weight: priorWeight}
}

func (a *arm) addPriorFalls(fall float64) {
	a.sum, a.weight = a.sum+priorFalls*fall, a.weight+priorFalls
}

// trustOneTry leaves the network only to break ties.
func (a *arm) trustOneTry() { a.sum, a.weight, a.least = a.sum/1000, a.weight/1000, 1 }

func (a *arm) add(value float64, fell bool) {
	a.tries, a.sum, a.weight = a.tries+1, a.sum+value, a.weight+1
	if !fell {
		a.stood, a.stoodSum = a.stood+1, a.stoodSum+value
	}
}

func (a *arm) estimate() float64 { return a.sum / a.weight }

// upperBound is the estimate that the move would reach if it stood on all the rest
// of so many towers. Its value there is taken to lie between that so far and an optimistic one.
func (a *arm) upperBound(samples int, optimism float64) float64 {
	const optimismWeight = 0.5 // tries that the optimistic value counts for
	rest := float64(samples - a.tries)
	if rest == 0 {
		return a.estimate()
	}
	good := (a.stoodSum + optimismWeight*optimism) / (float64(a.stood) + optimismWeight)
	return (a.sum + good*rest) / (a.weight + rest)
}

// ShrunkMean returns the mean of some tries of a move, drawn towards the network's value of it.
func ShrunkMean(prior, sum float64, tries int) float64 {
	return (priorWeight*prior + sum) / (priorWeight + float64(tries))
}

// A pull is a move in one direction out of a layer in one pattern, on whichever turn.
type pull struct {
	move      env.Move
	direction int
	from      env.Pattern
}

func pullOf(o *env.Observation, moves []env.Move, i int) pull {
	return pull{moves[i], o.Direction(moves, i), o.Board[moves[i].Take.Layer()]}
}

// A cooldown holds for how many more turns each pull that fell is left untried.
// Towers change slowly, and a fall takes long to simulate.
type cooldown map[pull]int

// update ends a turn.
func (c cooldown) update(arms []*arm) {
	const longest = 4 // turns
	for p := range c {
		if c[p]--; c[p] <= 0 {
			delete(c, p)
		}
	}
	for _, a := range arms {
		if a.stood < a.tries {
			c[a.pull] = longest * (a.tries - a.stood) / a.tries
		}
	}
}

package env

import (
	"slices"
	"strings"
)

// Version 2 of the plain features adds the position to each row: the mean of every
// column over the moves that leave a tower. A network can then take the worth of the
// position from those columns, and use the others to tell its moves apart.

const (
	meanPrefix  = "mean_"
	gameColumns = 2 // game_falls and game_stake, whose means would tell nothing
)

func plainWithMeans(rules Rules) *featureSet {
	set := plain(rules)
	set.version, set.encode = 2, encodePlainWithMeans
	return set.withMeans()
}

// withMeans adds the columns that [Encoder.fillMeans] fills.
func (f *featureSet) withMeans() *featureSet {
	for _, name := range f.names[gameColumns:] {
		f.names = append(f.names, meanPrefix+name)
	}
	f.means = true
	return f
}

func encodePlainWithMeans(dst []float32, e *Encoder, o *Observation, moves []Move) []float32 {
	start := len(dst)
	dst = encodePlain(dst, e, e.roundTaps(o), moves)
	e.fillMeans(dst[start:], o)
	return dst
}

// fillMeans completes the rows of one turn, whose last columns are still 0.
func (e *Encoder) fillMeans(rows []float32, o *Observation) {
	width := len(e.set.names)
	own := (width + gameColumns) / 2
	e.sums = slices.Grow(e.sums[:0], own-gameColumns)
	sums, standing := e.sums[:own-gameColumns], 0.0
	clear(sums)
	for row := range slices.Chunk(rows, width) {
		for i, x := range row[gameColumns:own] { // all 0 if the move falls
			sums[i] += float64(x)
		}
		standing += 1 - float64(row[0])
	}
	var means []float32 // in the first row that has them
	for row := range slices.Chunk(rows, width) {
		row[1] = float32(stake(o)) // without the cap, since it tells what a collapse costs
		if row[0] != 0 {
			continue
		}
		if means == nil {
			means = row[own:]
			for i, sum := range sums {
				means[i] = float32(sum / max(1, standing))
			}
		}
		copy(row[own:], means)
	}
}

// roundTaps returns o with its taps rounded to float32, as other programs get them.
// A layer that carries nothing has loads of rounding error alone, and their shares
// would otherwise hang on digits that only this program sees.
func (e *Encoder) roundTaps(o *Observation) *Observation {
	layers := append(e.rounded.Layers[:0], o.Layers...)
	for i := range layers {
		for slot, tap := range layers[i].Taps {
			layers[i].Taps[slot] = float64(float32(tap))
		}
	}
	e.rounded = Observation{Position: o.Position, Touch: o.Touch, Layers: layers}
	return &e.rounded
}

// PositionFeatures lists the columns of [Game.Candidates] that describe the position: its stake, and the means over its moves.
func (e *Env) PositionFeatures() (columns []int) {
	for i, name := range e.FeatureNames() {
		if e.features.means && (strings.HasPrefix(name, meanPrefix) || name == "game_stake") {
			columns = append(columns, i)
		}
	}
	return columns
}

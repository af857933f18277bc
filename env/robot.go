package env

import (
	"math"
	"slices"
)

// The robot features are the plain ones of the taps' running means, and a few
// columns that say how far those means can be trusted. plain.md describes them.

var memoryColumns = []string{
	"memory_share", "memory_error", "memory_doubt", "memory_latest", "memory_readings", "memory_noise", "memory_grip",
}

func robot() *featureSet {
	set := plain(Zero)
	set.name, set.names, set.encode = "robot", append(set.names, memoryColumns...), encodeRobot
	return set.withMeans()
}

func encodeRobot(dst []float32, e *Encoder, o *Observation, moves []Move) []float32 {
	a, start, width := &e.average, len(dst), len(e.set.names)
	a.Of(o)
	dst = encodePlain(dst, e, &a.Observation, moves)
	first := slices.Index(e.set.names, memoryColumns[0])
	for i, m := range moves {
		if !o.Board.HoldsWithout(m.Take) {
			continue
		}
		layer, slot := &o.Layers[m.Take.Layer()], m.Take.Slot()
		share, standardError := a.Share(m.Take)
		for k, value := range [...]float64{
			4 * share,
			4 * standardError,
			(share - lightShare) / math.Hypot(standardError, 0.05) / 2,
			2 * a.shareOfWeight(m.Take, float64(float32(layer.Taps[slot]))/a.Grip),
			1 / math.Sqrt(layer.sums[slot].count+1),
			2 * a.Noise,
			2 * math.Log(a.Grip),
		} {
			dst[start+i*width+first+k] = float32(min(max(value, -3), 3))
		}
	}
	e.fillMeans(dst[start:], o)
	return dst
}

package env

import (
	"math"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/jenga-alpha/jenga/env/internal/senses"
	"github.com/jenga-alpha/jenga/sim"
)

func plain(places bool) *featureSet {
	o := &Observation{Position: Position{Rules: Zero, Board: FullBoard(3)}, Layers: make([]SensedLayer, 3)}
	if places {
		o.Rules = Solo
	}
	p := plainRow{o: o, naming: true}
	p.layers, p.kinds = surveyTower(nil, o)
	p.describe(o.Moves(nil)[0], 1, 1)
	return &featureSet{name: "plain", version: 1, places: places, names: p.names, encode: encodePlain}
}

func encodePlain(dst []float32, e *Encoder, o *Observation, moves []Move) []float32 {
	p, width := &e.plain, len(e.set.names)
	p.o = o
	p.layers, p.kinds = surveyTower(p.layers, o)
	for i, m := range moves {
		dst = append(dst, make([]float32, width)...)
		p.row = dst[len(dst)-width:]
		if !o.Board.HoldsWithout(m.Take) {
			p.at, p.weight = 0, 1
			p.outcome(1)
			continue
		}
		forwards, rights := signs(o.Direction(moves, i)), signs(m.Take.Slot()-centreSlot)
		p.weight = 1 / float64(len(forwards)*len(rights))
		for _, forward := range forwards {
			for _, right := range rights {
				p.describe(m, forward, right)
			}
		}
	}
	return dst
}

var bothSigns = []int{-1, 1}

// signs returns the one sign, or both for 0.
func signs(sign int) []int { return bothSigns[max(0, sign):min(2, 2+sign)] }

type plainRow struct {
	o      *Observation
	layers []plainLayer
	kinds  [layerKinds]float64

	row    []float32
	at     int
	weight float64
	naming bool
	names  []string
}

func (p *plainRow) put(value float64, group, name string) {
	if p.naming {
		p.names = append(p.names, group+"_"+name)
		return
	}
	if value > 3 {
		value = 3
	} else if value < -3 {
		value = -3
	}
	p.row[p.at] += float32(p.weight * value)
	p.at++
}

func is(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

const (
	cm     = 0.01
	tenDeg = 10 * math.Pi / 180
)

func (p *plainRow) outcome(falls float64) {
	_, kept := p.o.Forfeit()
	p.put(falls, "game", "falls")
	p.put(float64(p.o.Score-kept)/200, "game", "stake")
}

func (p *plainRow) describe(m Move, forward, right int) {
	p.at = 0
	p.outcome(0)
	o, layer, slot := p.o, m.Take.Layer(), m.Take.Slot()
	l := &p.layers[layer]
	along, across := r2.Scale(float64(forward), senses.AcrossAxis(layer+1, l.yaw)), r2.Scale(float64(right), l.across)
	turn := float64(forward*right*(1-2*(layer%2))) / tenDeg
	sign := [2]int{right, forward} // by how many layers away
	after := o.Board[layer].Without(slot)

	for d, group := range [...]string{"below2", "below1", "layer", "above1", "above2"} {
		near, pattern := l, Pattern(0)
		if i := layer + d - 2; i >= 0 && i < len(o.Board) {
			near, pattern = &p.layers[i], o.Board[i]
		}
		if d == 2 {
			pattern = after
		}
		for k := range sim.Slots {
			s := centreSlot + (k-1)*sign[d%2]
			p.put(is(pattern.Has(s)), group, [2][3]string{{"left", "centre", "right"}, {"back", "centre", "front"}}[d%2][k])
			p.put(is(pattern.Has(s))*near.shares[s], group, [2][3]string{{"left_share", "centre_share", "right_share"}, {"back_share", "centre_share", "front_share"}}[d%2][k])
		}
		if d != 2 {
			shift := r2.Sub(near.shift, l.shift)
			p.put(turn*(near.yaw-l.yaw), group, "yaw")
			p.put(r2.Dot(shift, along)/cm, group, "forward")
			p.put(r2.Dot(shift, across)/cm, group, "rightward")
		}
	}

	tap, offset := o.Layers[layer].Taps[slot], o.Layers[layer].Offsets[slot]
	p.put(is(slot == centreSlot), "block", "centre")
	p.put(l.shares[slot], "block", "share")
	p.put(is(l.shares[slot] < senses.LooseShare), "block", "loose")
	p.put(math.Log(max(tap/senses.IdleTap, 0.5))/3, "block", "tap")
	p.put(l.above/32, "block", "load")
	p.put(3/max(1, l.above), "block", "lightness")
	p.put(float64(layer)/16, "block", "height")
	p.put(r2.Dot(r2.Sub(r2.Add(r2.Vec{X: offset.X, Y: offset.Y}, o.Layers[layer].Lean), l.shift), along)/cm, "block", "forward")
	p.put(turn*(p.layers[len(p.layers)-1].yaw-l.yaw)/3, "block", "top_yaw")

	p.put(r2.Dot(r2.Sub(l.mass, l.shift), along)/cm, "balance", "forward")
	p.put(r2.Dot(r2.Sub(l.mass, l.shift), across)/cm, "balance", "rightward")
	for k, way := range [...]string{"left", "right", "back", "front"} {
		parity, edge := (layer+k/2)%2, (1+(2*(k%2)-1)*sign[k/2])/2
		p.put(min(1, l.marginBelow[parity][edge]/typical.Width)*2, "margin_below", way)
		p.put(min(0.5, l.angleAbove[parity][edge])*4, "angle_above", way)
		if k < 2 {
			p.put(min(1, l.margins(after)[edge]/typical.Width)*2, "margin_here", way)
		} else {
			p.put(math.Sqrt(tap/typical.Weight()*l.leverage[edge]), "tipping", way)
		}
	}

	for kind, name := range layerKindNames {
		here := is(l.kind == layerKind(kind))
		p.put(l.kindsBelow[kind]/4, "lower", name)
		p.put((p.kinds[kind]-l.kindsBelow[kind]-here)/4, "upper", name)
		if kind < int(loneBlock) {
			p.put(here, "kind", name)
		}
	}
	if m.Place == NoPlace {
		return
	}

	top, filled := o.PlaceLayer()
	side, crossing := float64(m.Place-centreSlot), (top+layer)%2
	p.put(is(side == 0), "place", "centre")
	p.put(side*float64(right*(1-crossing)), "place", "rightward")
	p.put(side*float64(forward*crossing), "place", "forward")
	p.put(is(filled.Count() == 0), "place", "first")
	p.put(is(filled.Count() == 2), "place", "last")
	p.put(is(filled.Has(centreSlot)), "place", "beside_centre")
	var placed, taken, lopsided, loose float64
	for i, pattern := range o.Board[:o.Unlocked()] {
		if i == layer {
			pattern = after
		}
		kind := p.layers[i].kind
		if pattern == Full {
			loose += 1 + is(kind == fullOnCentre)
		} else if pattern.Has(centreSlot) && pattern.Count() == 2 {
			towards := is(pattern.Has(2)) - is(pattern.Has(0))
			share := p.layers[i].shares[1+int(towards)]
			loose += is(share < lightShare/2)
			w := 4 / p.layers[i].above
			placed += is(i%2 == top%2) * towards * side * w
			lopsided += is(i%2 == top%2) * towards * (is(filled.With(m.Place).Has(2)) - is(filled.With(m.Place).Has(0))) * w
			taken += is(i < layer && i%2 == layer%2) * towards * float64(slot-centreSlot) * w
		}
	}
	p.put(placed, "pairs", "placed")
	p.put(lopsided, "pairs", "top")
	p.put(taken, "pairs", "taken")
	p.put(loose/8, "loose", "count")
	p.put(math.Mod(loose, 2), "loose", "odd")
	p.put(math.Mod(loose, 2)/(1+loose/4), "loose", "odd_few")
	next := o.Unlocked()
	for kind, name := range layerKindNames[:pairLoose] {
		p.put(is(p.layers[next].above > 0 && p.layers[next].kind == layerKind(kind)), "locked", name)
	}
	for d, group := range [...]string{"newest", "previous"} {
		var origins [sim.Slots]origin
		if top-d < len(o.Layers) {
			origins = o.Layers[top-d].origins
		}
		if d == 0 {
			origins[m.Place] = o.originOf(m.Take, l.shares)
		}
		for k, name := range [...]string{"centre_was_centre", "centre_was_side", "centre_was_pair", "centre_share"} {
			p.put(float64(origins[1][k]), group, name)
		}
		for k, name := range [...]string{"sides_were_centre", "sides_were_side", "sides_were_pair", "sides_share"} {
			p.put(float64(origins[0][k]+origins[2][k]), group, name)
		}
	}
}

type origin [4]float32

func (o *Observation) originOf(s sim.Spot, shares [sim.Slots]float64) (from origin) {
	switch {
	case s.Slot() == centreSlot:
		from[0] = 1
	case o.Board[s.Layer()] == Full:
		from[1] = 1
	default:
		from[2] = 1
	}
	from[3] = float32(shares[s.Slot()])
	return from
}

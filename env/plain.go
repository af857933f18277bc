package env

import (
	"math"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/jenga-alpha/jenga/env/internal/senses"
	"github.com/jenga-alpha/jenga/sim"
)

// The plain features describe a move and the tower round it, and leave the
// judging to the network. They come from this turn's senses alone.
//
// Each is seen from the pulled block, mirrored so that it moves forwards and lies
// on the right. Where that leaves a choice, as for a centre block or a direction
// that chance decides, the row is the mean of the mirror images. The divisors
// only bring the columns to about unit size. python/src/jenga has them in numpy.

const cm, tenDegrees = 0.01, math.Pi / 18

// plain returns the set, which has more columns under rules that place.
func plain(rules Rules) *featureSet {
	o := &Observation{Position: Position{Rules: rules, Board: FullBoard(3)}, Layers: make([]SensedLayer, 3)}
	p := plainRow{o: o, naming: true}
	p.layers, p.kinds = surveyTower(nil, o)
	p.describe(o.Moves(nil)[0], 1, 1)
	if rules.Places() {
		p.describePlacing(o.Moves(nil)[0])
	}
	return &featureSet{name: "plain", version: 1, places: rules.Places(), names: p.names, encode: encodePlain}
}

func encodePlain(dst []float32, e *Encoder, o *Observation, moves []Move) []float32 {
	p, width := &e.plain, len(e.set.names)
	p.o = o
	p.layers, p.kinds = surveyTower(p.layers, o)
	for i, m := range moves {
		dst = append(dst, make([]float32, width)...)
		p.row = dst[len(dst)-width:]
		if !o.Board.HoldsWithout(m.Take) { // it leaves no tower to describe
			p.weight = 1
			p.describeGame(true)
			continue
		}
		forwards, rights := signs(o.Direction(moves, i)), signs(m.Take.Slot()-centreSlot)
		p.weight = 1 / float64(len(forwards)*len(rights))
		for _, forward := range forwards {
			for _, right := range rights {
				p.describe(m, forward, right)
			}
		}
		if p.weight = 1; m.Place != NoPlace {
			p.describePlacing(m)
		}
	}
	return dst
}

// A plainRow writes the rows of one turn.
type plainRow struct {
	o      *Observation
	layers []plainLayer
	kinds  [layerKinds]float64 // of the unlocked layers

	row    []float32
	column int
	weight float64 // of the present mirror image
	naming bool    // note the columns' names, and not their values
	names  []string
}

// put adds the next column, capped at ±3.
func (p *plainRow) put(group, name string, value float64) {
	if p.naming {
		p.names = append(p.names, group+"_"+name)
		return
	}
	if math.Abs(value) > 3 {
		value = math.Copysign(3, value)
	}
	p.row[p.column] += float32(p.weight * value)
	p.column++
}

func (p *plainRow) describeGame(falls bool) {
	p.column = 0
	p.put("game", "falls", is(falls))
	p.put("game", "stake", stake(p.o))
}

// stake returns the points that a collapse would cost, in units of 200.
func stake(o *Observation) float64 {
	_, kept := o.Forfeit()
	return float64(o.Score-kept) / 200
}

// describe adds one mirror image of a move. In it, slots rise to the right and
// to the front if right and forward are 1, and the other way if they are -1.
func (p *plainRow) describe(m Move, forward, right int) {
	o, layer, slot := p.o, m.Take.Layer(), m.Take.Slot()
	l, tap := &p.layers[layer], max(0, o.Layers[layer].Taps[slot])
	rightwards := float64(forward * right * (1 - 2*(layer%2))) // the sign of a yaw that turns the front to the right

	p.describeGame(false)
	p.put("block", "share", l.shares[slot])
	p.put("block", "loose", is(l.shares[slot] < senses.LooseShare))
	p.put("block", "tap", math.Log(max(tap/senses.UnloadedTap, 0.5))/3)
	p.put("block", "load", l.above/32)
	p.put("block", "lightness", 3/max(1, l.above))
	p.put("block", "height", float64(layer)/16)

	p.putSlots("layer", &sideways, o.Board[layer].Without(slot), l.shares, right)
	for kind, name := range layerKindNames[:loneBlock] {
		p.put("layer", name, is(l.kind == layerKind(kind)))
	}
	for k, group := range [...]string{"below", "above"} {
		crossing, pattern := l, Pattern(0) // the table has no blocks
		if i := layer + 2*k - 1; i >= 0 {
			crossing, pattern = &p.layers[i], o.Board[i]
		}
		p.putSlots(group, &lengthways, pattern, crossing.shares, forward)
		p.put(group, "yaw", rightwards*(crossing.yaw-l.yaw)/tenDegrees)
	}
	for k, name := range [...]string{"next_left", "next_centre", "next_right"} {
		p.put("above", name, is(o.Board.Has(sim.SpotAt(layer+2, centreSlot+(k-1)*right))))
	}

	mass := r2.Sub(l.mass, l.shift)
	p.put("balance", "forward", float64(forward)*r2.Dot(mass, senses.AcrossAxis(layer+1, l.yaw))/cm)
	p.put("balance", "rightward", float64(right)*r2.Dot(mass, l.across)/cm)
	p.put("balance", "top_yaw", rightwards*(p.layers[len(p.layers)-1].yaw-l.yaw)/(3*tenDegrees))
	for k, way := range [...]struct {
		margin, angle string
		sign          int
	}{
		{"margin_left", "angle_left", -right}, {"margin_right", "angle_right", right},
		{"margin_back", "angle_back", -forward}, {"margin_front", "angle_front", forward},
	} {
		parity, edge := (layer+k/2)%2, (1+way.sign)/2
		p.put("balance", way.margin, min(2, l.marginBelow[parity][edge]/(typical.Width/2)))
		p.put("balance", way.angle, min(2, l.angleAbove[parity][edge]*4))
	}
	p.put("balance", "tipping", math.Sqrt(tap/typical.Weight()*l.leverage[(1+forward)/2]))

	for kind, name := range layerKindNames {
		p.put("lower", name, l.kindsBelow[kind]/4)
		p.put("upper", name, (p.kinds[kind]-l.kindsBelow[kind]-is(l.kind == layerKind(kind)))/4)
	}
}

// The columns of a layer's three slots, if it lies along the pulled block and if it crosses it.
var (
	sideways   = [sim.Slots][2]string{{"left", "left_share"}, {"centre", "centre_share"}, {"right", "right_share"}}
	lengthways = [sim.Slots][2]string{{"back", "back_share"}, {"centre", "centre_share"}, {"front", "front_share"}}
)

func (p *plainRow) putSlots(group string, names *[sim.Slots][2]string, pattern Pattern, shares [sim.Slots]float64, sign int) {
	for k := range names {
		slot := centreSlot + (k-1)*sign
		p.put(group, names[k][0], is(pattern.Has(slot)))
		p.put(group, names[k][1], is(pattern.Has(slot))*shares[slot])
	}
}

var bothSigns = []int{-1, 1}

// signs returns the one sign, or both for 0.
func signs(sign int) []int { return bothSigns[max(0, sign):min(2, 2+sign)] }

func is(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

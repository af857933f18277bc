package handmade

import (
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/jenga-alpha/jenga/env/internal/board"
	"github.com/jenga-alpha/jenga/sim"
)

const (
	// easyShare is the share below which a pull nearly always succeeds, unless it tips the tower.
	easyShare = 0.15
	// likelyChance is the least chance of a pull that counts as a move in hand: "ripe" in the columns.
	likelyChance = 0.85
	// easyMargin, in metres, is the least that an easy pull must leave.
	easyMargin = 0.003
	// hopelessTipping is the tipping beyond which no pull stands.
	hopelessTipping = 1.7
	// runColumns is how many of the shortest runs get a column each.
	runColumns = 10
)

// supplyNames lists the columns of appendSupply. README.md explains each.
var supplyNames = slices.Concat(
	[]string{"easy", "hindered", "easy_thickness", "top_promise", "top_has_centre"},
	[]string{"next_promise", "next_easy", "next_stuck"},
	oneHotNames("top", sim.Slots), oneHotNames("run", runColumns), []string{"run_odd", "run_ends", "run_ends_odd"},
	[]string{"gambles", "worth", "worth_now", "prospects", "ripe", "best_chance", "second_chance"},
)

// A supply is the moves that a tower has left under rules that place. Easy
// moves are nearly safe, so their number decides solo and its parity classic.
type supply struct {
	sensed []Layer
	yields [sim.MaxLayers]yield // of the unlocked layers and the next
	easy   int                  // blocks in the unlocked layers
}

// A yield is what a layer can still give.
type yield struct {
	easy      int           // blocks that can be taken one after another
	taken     board.Pattern // those blocks
	thickness float64       // by how much they are thicker than thinThickness, in all
	// The last block that the layer can spare is a gamble unless it is easy.
	gamble bool
	slot   int
	share  float64
	edges  [2]float64 // of the layer without it
}

func (u *supply) take(s *survey, o *Input) {
	u.sensed, u.easy = o.Layers, 0
	for i := range s.unlocked + 1 {
		l := &s.layers[i]
		if l.weight > 0 { // with nothing on it, a layer feels the same whatever it holds
			u.yields[i] = l.yieldOf(l.pattern, &o.Layers[i])
		}
		if i < s.unlocked {
			u.easy += u.yields[i].easy
		}
	}
}

// yieldOf returns the layer's yield if only some of its blocks remained.
func (l *surveyedLayer) yieldOf(p board.Pattern, sensed *Layer) (y yield) {
	for p == board.Full || isPair(p) {
		shares := l.sharesOf(p)
		y.slot = 0
		if !p.Has(0) || p.Has(2) && shares[2] < shares[0] {
			y.slot = 2
		}
		if p == board.Full && shares[y.slot] >= easyShare && shares[centreSlot] < shares[y.slot] {
			y.slot = centreSlot
		}
		p = p.Without(y.slot)
		y.share, y.edges = shares[y.slot], l.edgesOf(p)
		if y.gamble = y.share >= easyShare; y.gamble {
			break
		}
		y.easy, y.taken = y.easy+1, y.taken.With(y.slot)
		y.thickness += max(0, guessThickness(y.slot, shares, sensed.thickness[y.slot])-thinThickness)
	}
	return y
}

// chanceAfter returns that of a layer's gamble after a move, if the load were also
// shifted away from it by so many blocks times the pitch. tipping is for a unit force.
func (s *survey) chanceAfter(a *afterstate, layer int, y *yield, tipping [2]float64, relief float64) float64 {
	l, after := &s.layers[layer], &a.layers[layer]
	at := after.at - side(y.slot)*sim.Pitch*relief/after.weight
	// By the lever rule.
	share := max(0, y.share+side(y.slot)*(at-r2.Dot(l.across, l.moment)/l.weight)/sim.Pitch)
	force := 2*share*after.weight + 1
	if share > hopelessShare || force*min(tipping[0], tipping[1]) > hopelessTipping {
		return 0
	}
	shares := [sim.Slots]float64{centreSlot: 1 - share}
	shares[y.slot] = share
	h := s.hazardOf(layer, y.slot, shares, after.weight)
	h.tipping, h.margin = [2]float64{force * tipping[0], force * tipping[1]}, y.margin(at)
	return h.chance()
}

// margin returns how far a load lies inside the layer once its yield is gone.
func (y *yield) margin(at float64) float64 { return min(at-y.edges[0], y.edges[1]-at) }

// A forecast sums up what the unlocked layers can give after a move.
type forecast struct {
	easy, hindered int // hindered ones are easy, but for the tower's balance
	thickness      float64

	gambles, likely int
	best            [2]float64 // the greatest chances among those that are not likely
	// The worth of the gambles: as they stand, once the top layer is complete, and at best.
	now, lasting, prospects float64
}

func (s *survey) forecast(u *supply, a *afterstate) (f forecast) {
	// The unfinished top layer weighs on one side, by parity and slot, but not for long.
	var lopsided, relief [2][sim.Slots]float64
	excess := float64(flag(a.top.Has(2)) - flag(a.top.Has(0)))
	lopsided[(s.unlocked+1)%2] = [sim.Slots]float64{-excess, 0, excess}
	for i := a.unlocked - 1; i >= 0; i-- {
		y := &u.yields[i]
		if i == a.Take.Layer() {
			here := s.layers[i].yieldOf(a.layers[i].pattern, &u.sensed[i])
			y = &here
		}
		f.easy, f.thickness = f.easy+y.easy, f.thickness+y.thickness
		switch {
		case y.gamble:
			// At best the easy blocks over it go first, and a block is placed opposite.
			passing := lopsided[i%2][y.slot]
			f.addGamble(s, a, i, y, passing, passing+min(relief[i%2][y.slot], a.layers[i].weight/4)+1)
		case y.easy > 0 && y.margin(a.layers[i].at) < easyMargin:
			f.hindered++
		}
		for slot := range sim.Slots {
			relief[i%2][slot] += float64(flag(y.taken.Has(slot)))
		}
	}
	return f
}

// addGamble weighs a layer's gamble. The reliefs are those of [survey.chanceAfter].
func (f *forecast) addGamble(s *survey, a *afterstate, layer int, y *yield, lastingRelief, bestRelief float64) {
	tipping := a.tipping(layer, 1)
	chance := s.chanceAfter(a, layer, y, tipping, 0)
	lasting := chance
	if lastingRelief != 0 {
		lasting = s.chanceAfter(a, layer, y, tipping, lastingRelief)
	}
	f.gambles++
	f.now, f.lasting = f.now+worth(chance), f.lasting+worth(lasting)
	f.prospects += worth(max(lasting, s.chanceAfter(a, layer, y, tipping, bestRelief)))
	switch {
	case chance >= likelyChance:
		f.likely++
	case chance > f.best[0]:
		f.best = [2]float64{chance, f.best[0]}
	case chance > f.best[1]:
		f.best[1] = chance
	}
}

// worth counts a gamble for far less than its chance, since losing it loses all later moves too.
func worth(chance float64) float64 { return chance * chance * chance * chance }

// appendSupply describes the moves that are left after one, and the two locked
// layers, which will yield more.
func (s *survey) appendSupply(dst []float32, u *supply, a *afterstate) []float32 {
	f, top := s.forecast(u, a), a.top.Count()%sim.Slots
	from, slot := a.Take.Layer(), a.Take.Slot()
	var building [sim.Slots]float32
	if top != 1 {
		building = u.sensed[s.unlocked+1].thickness
	}
	building[a.Place] = float32(guessThickness(slot, s.layers[from].shares, u.sensed[from].thickness[slot]))

	// The next layer to be unlocked is known by its taps once it has carried a block.
	var next yield
	var topPromise, nextPromise float32
	switch top {
	case 0:
		nextPromise = promise(building)
	case 1:
		topPromise, nextPromise = promise(building), promise(u.sensed[s.unlocked].thickness)
	case 2:
		topPromise, next = promise(building), u.yields[s.unlocked]
	}

	// The run is the easy and likely moves that are known to lie ahead. It ends, for
	// certain, if they are too few to unlock a layer that has not been felt.
	run, toUnknown := f.easy-f.hindered+f.likely, sim.Slots-top
	if top == 2 && run > 0 {
		run, toUnknown = run+next.easy, toUnknown+sim.Slots
	}
	ends, odd := flag(run < toUnknown), flag(run%2 == 1 && run < runColumns-1)

	dst = append(dst,
		float32(f.easy)/countScale, float32(f.hindered)/2, float32(f.thickness)/2, topPromise, flag(top > 0 && a.top.Has(centreSlot)),
		nextPromise, float32(next.easy)/2, flag(next.gamble))
	dst = appendOneHot(appendOneHot(dst, top, sim.Slots), run, runColumns)
	// Poor gambles matter only when little else is left.
	need := 1 / float32(1+f.easy*f.easy/8)
	return append(dst, odd, ends, ends*(2*odd-1),
		float32(f.gambles)/countScale, float32(f.lasting)/2, float32(f.now-f.lasting), float32(f.prospects-f.lasting),
		need*float32(f.likely)/2, need*float32(f.best[0]), need*float32(f.best[1]))
}

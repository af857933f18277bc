package env

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jenga-alpha/jenga/env/internal/handmade"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/physics"
)

// A featureSet is one way of describing a candidate move by numbers. Any change
// to what a set computes needs a new version: models are trained on it.
type featureSet struct {
	name    string
	version int
	places  bool // whether it is for rules that place, or for those that do not
	names   []string
	// groups has the group of each column. If nil, it is the name up to its first underscore.
	groups []string
	// means is true if its last columns are the means of the others over the moves.
	means bool
	// maxLayers, unless 0, is the tallest tower that it can describe.
	maxLayers int
	// encode appends one row a move. The encoder lends it scratch space.
	encode func(dst []float32, e *Encoder, o *Observation, moves []Move) []float32

	// An ablation keeps some of the columns that encode gives. Both are nil for a whole set.
	dropped []string
	kept    []int
}

const autoFeatures = "auto"

// featureSets has the newest version of each set first, which its name alone stands for.
var featureSets = []*featureSet{
	plainWithMeans(Zero), plainWithMeans(Solo),
	plain(Zero), plain(Solo),
	robot(),
	frozenSet("pull", false, &handmade.Pull),
	frozenSet("stack", true, &handmade.Stack),
	frozenSet("counts", true, &handmade.Counts),
	frozenSet("bits", false, &handmade.Bits),
	frozenSet("order", false, &handmade.Order),
}

func (f *featureSet) id() string {
	id := fmt.Sprintf("%s/%d", f.name, f.version)
	if f.dropped != nil {
		id += withoutMark + strings.Join(f.dropped, ",")
	}
	return id
}

func (f *featureSet) fit(r Rules) error {
	if f.places == r.Places() {
		return nil
	}
	var wanted []string
	for _, rules := range ruleSets {
		if rules.places == f.places {
			wanted = append(wanted, string(rules.name))
		}
	}
	return fault.Input("the %s features do not fit the %s rules; use them with --rules %s", f.name, r, strings.Join(wanted, " or "))
}

func (f *featureSet) fitHeight(layers int) error {
	if f.maxLayers > 0 && layers > f.maxLayers {
		return fault.Input("the %s features cover up to %d layers, and the tower has %d; pass --layers=%[2]d or fewer", f.name, f.maxLayers, layers)
	}
	return nil
}

// featureSet returns the set that the settings name or imply.
func (c Config) featureSet() (*featureSet, error) {
	name, rules := c.Features, Rules(c.Rules)
	if name == autoFeatures {
		if name = "plain"; rules.Places() && c.Physics == physics.Ideal {
			name = "counts" // all that there is to know of that game
		} else if !rules.Places() && c.NoisyGauge() {
			name = "robot" // which remembers taps
		}
	}
	set, err := findFeatureSet(rules, func(f *featureSet) bool { return f.name == name || f.id() == name })
	if errors.Is(err, errNoSuchSet) {
		err = unknownFeatures(name)
	}
	if err != nil {
		return nil, err
	}
	if err := set.fitHeight(c.Layers); err != nil {
		return nil, err
	}
	return set.without(c.DropFeatures)
}

var errNoSuchSet = errors.New("there is no such feature set")

// findFeatureSet returns the wanted set, in its form for the rules.
func findFeatureSet(r Rules, wanted func(*featureSet) bool) (*featureSet, error) {
	err := errNoSuchSet
	for _, set := range featureSets {
		if wanted(set) {
			if err = set.fit(r); err == nil {
				return set, nil
			}
		}
	}
	return nil, err
}

// An Encoder turns an observation into the features of its moves. It keeps
// scratch space, so it is not safe for concurrent use.
type Encoder struct {
	set      *featureSet
	plain    plainRow
	rounded  Observation
	average  Average
	sums     []float64
	handmade handmade.Input
}

// NewEncoder returns an encoder for a feature set as [Env.FeatureSet] names
// it, or an error if the set is unknown or does not fit the rules.
func NewEncoder(id string, r Rules) (*Encoder, error) {
	whole, dropped, _ := strings.Cut(id, withoutMark)
	set, err := findFeatureSet(r, func(f *featureSet) bool { return f.id() == whole })
	if err == nil {
		set, err = set.without(dropped)
	}
	if errors.Is(err, errNoSuchSet) {
		err = unknownEncoder(id)
	}
	if err != nil {
		return nil, err
	}
	return &Encoder{set: set}, nil
}

// Names returns the name of each column.
func (e *Encoder) Names() []string { return e.set.keptOf(e.set.names) }

// Groups returns the group of each column. [Config.DropFeatures] takes these names too.
func (e *Encoder) Groups() []string { return e.set.keptOf(e.set.allGroups()) }

// Columns returns the columns that [Config.DropFeatures] would take with a group: its own, and any means of them.
func (e *Encoder) Columns(group string) (columns []int) {
	named := e.set.named(group)
	for i, name := range e.Names() {
		if slices.Contains(named, name) {
			columns = append(columns, i)
		}
	}
	return columns
}

// Check reports a board that is too tall for the feature set to describe.
func (e *Encoder) Check(b Board) error { return e.set.fitHeight(len(b)) }

// Encode appends one row of features for each move. The moves must be all the legal ones,
// since a row may describe the others too.
func (e *Encoder) Encode(dst []float32, o *Observation, moves []Move) []float32 {
	if len(moves) == 0 {
		return dst
	}
	start := len(dst)
	dst = e.set.encode(slices.Grow(dst, len(moves)*len(e.set.names)), e, o, moves)
	return dst[:start+e.set.narrow(dst[start:])]
}

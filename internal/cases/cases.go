// Package cases reads single pulls from JSON, runs them on an engine, and
// compares the results with a reference.
package cases

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/go-json-experiment/json" // twice as fast as encoding/json, which matters beside statics
	"github.com/go-json-experiment/json/jsontext"

	"github.com/jenga-alpha/jenga/sim"
)

type caseLine struct {
	ID     jsontext.Value `json:"id"`
	Layers *float64       `json:"layers"`
	Blocks []blockEntry   `json:"blocks"`
	Pull   *pullEntry     `json:"pull"`
}

type spotEntry struct {
	Layer *float64 `json:"layer"`
	Slot  *float64 `json:"slot"`
}

type blockEntry struct {
	spotEntry
	LengthMM    *float64 `json:"length_mm"`
	WidthMM     *float64 `json:"width_mm"`
	ThicknessMM *float64 `json:"thickness_mm"`
	MassG       *float64 `json:"mass_g"`
	Friction    *float64 `json:"friction"`
}

type pullEntry struct {
	spotEntry
	Direction float64  `json:"direction"`
	SpeedMMS  *float64 `json:"speed_mm_s"`
	AimDeg    float64  `json:"aim_deg"`
}

var lenient = json.JoinOptions(json.MatchCaseInsensitiveNames(true), jsontext.AllowDuplicateNames(true))

func parse(text jsontext.Value) (Case, error) {
	if text.Kind() != '{' {
		return Case{}, fmt.Errorf("%.40q is not a case; give a JSON object for each, as in 'jenga sim --help'", text)
	}
	var line caseLine
	err := json.Unmarshal(text, &line, lenient)
	if wrong, ok := errors.AsType[*json.SemanticError](err); ok {
		kinds := map[jsontext.Kind]string{'{': "an object", '[': "a list", '"': "text", '0': "that number"}
		return Case{}, fmt.Errorf("%.60q cannot be %s; see 'jenga sim --help'", strings.TrimPrefix(string(wrong.JSONPointer), "/"), cmp.Or(kinds[wrong.JSONKind], "true or false"))
	} else if err != nil {
		return Case{}, err
	}
	if line.Pull == nil || len(line.Blocks) == 0 {
		return Case{}, errors.New(`a case needs "blocks" and "pull"; see 'jenga sim --help'`)
	}
	c := Case{ID: []byte(line.ID), Tower: make(sim.Tower, len(line.Blocks))}
	for i, entry := range line.Blocks {
		if c.Tower[i], err = entry.piece(); err != nil {
			return Case{}, fmt.Errorf("blocks[%d]: %w", i, err)
		}
	}
	if err := layOut(c.Tower); err != nil {
		return Case{}, err
	}
	slices.SortFunc(c.Tower, func(a, b sim.Piece) int { return cmp.Compare(a.Spot, b.Spot) })
	if err := c.Tower.Validate(); err != nil {
		return Case{}, err
	}
	if line.Layers != nil && *line.Layers != float64(c.Tower.Layers()) {
		return Case{}, fmt.Errorf(`"layers" is %g but the blocks make %d; correct one of them`, *line.Layers, c.Tower.Layers())
	}
	c.Pull, err = line.Pull.from(c.Tower)
	return c, err
}

func (e spotEntry) spot() (sim.Spot, error) {
	if e.Layer == nil || e.Slot == nil {
		return 0, errors.New(`give both "layer" and "slot"`)
	}
	if !isIndex(*e.Layer, sim.MaxLayers) || !isIndex(*e.Slot, sim.Slots) {
		return 0, fmt.Errorf("there is no layer %g slot %g; layers run from 0 to %d and slots from 0 to %d",
			*e.Layer, *e.Slot, sim.MaxLayers-1, sim.Slots-1)
	}
	return sim.SpotAt(int(*e.Layer), int(*e.Slot)), nil
}

// isIndex allows 4.0 for 4, as data frames write it.
func isIndex(x, limit float64) bool { return x >= 0 && x < limit && x == math.Trunc(x) }

func (e blockEntry) piece() (sim.Piece, error) {
	spot, err := e.spot()
	if err != nil {
		return sim.Piece{}, err
	}
	if e.ThicknessMM == nil || e.MassG == nil || e.Friction == nil {
		return sim.Piece{}, errors.New(`give "thickness_mm", "mass_g" and "friction"`)
	}
	block := sim.Block{Thickness: *e.ThicknessMM / 1e3, Mass: *e.MassG / 1e3, Friction: *e.Friction}
	if e.LengthMM != nil {
		block.Length = *e.LengthMM / 1e3
	}
	if e.WidthMM != nil {
		block.Width = *e.WidthMM / 1e3
	}
	if e.LengthMM != nil && block.Length <= 0 || e.WidthMM != nil && block.Width <= 0 {
		return sim.Piece{}, errors.New(`give a positive "length_mm" and "width_mm", or leave them out`)
	}
	return sim.Piece{Spot: spot, Block: block}, nil
}

// layOut gives the pieces the pitch of their set, and its length and width where
// they have none. A block with neither is a standard one.
func layOut(tower sim.Tower) error {
	set, standard := make([]sim.Block, len(tower)), sim.NominalBlock()
	for i := range tower {
		p := &tower[i]
		if p.Length == 0 && p.Width == 0 {
			p.Length, p.Width = standard.Length, standard.Width
		}
		set[i] = p.Block
	}
	nominal, err := sim.NominalFor(set)
	for i := range tower {
		p := &tower[i]
		p.Length, p.Width, p.Pitch = cmp.Or(p.Length, nominal.Length), cmp.Or(p.Width, nominal.Width), nominal.Pitch
	}
	return err
}

func (e pullEntry) from(tower sim.Tower) (sim.Pull, error) {
	spot, err := e.spot()
	if err != nil {
		return sim.Pull{}, fmt.Errorf("pull: %w", err)
	}
	if _, present := tower.Find(spot); !present {
		return sim.Pull{}, fmt.Errorf("pull: %v is empty; pull one of the blocks listed", spot)
	}
	if math.Abs(e.Direction) != 1 {
		return sim.Pull{}, fmt.Errorf("pull direction is %g; give 1 or -1", e.Direction)
	}
	pull := sim.Pull{Spot: spot, Direction: int(e.Direction), Aim: e.AimDeg * math.Pi / 180}
	if e.SpeedMMS != nil {
		if pull.Speed = *e.SpeedMMS / 1e3; pull.Speed == 0 {
			return sim.Pull{}, errors.New("pull speed is 0; give a positive one or leave it out")
		}
	}
	return pull, pull.Validate()
}

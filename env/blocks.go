package env

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/jenga-alpha/jenga/sim"
)

// realThickness is the mean in metres of the blocks that the JengaRobot project measured.
const realThickness = 0.01484

// A BlockSpec is a block as files store it, in millimetres and grams.
type BlockSpec struct {
	Length    float64 `json:"length_mm"`
	Width     float64 `json:"width_mm"`
	Thickness float64 `json:"thickness_mm"`
	Mass      float64 `json:"mass_g"`
	Friction  float64 `json:"friction"`
	// Pitch is the distance between the slots of its tower, or 0 for the standard 25.5 mm.
	Pitch float64 `json:"pitch_mm,omitzero"`
}

func specOf(b sim.Block) BlockSpec {
	return BlockSpec{rounded(b.Length * 1e3), rounded(b.Width * 1e3), rounded(b.Thickness * 1e3), rounded(b.Mass * 1e3), rounded(b.Friction), rounded(b.Pitch * 1e3)}
}

// rounded keeps six decimals, so that a change of unit leaves no trace in a file.
func rounded(x float64) float64 { return math.Round(x*1e6) / 1e6 }

// Block returns the block in SI units.
func (s BlockSpec) Block() sim.Block {
	return sim.Block{Length: s.Length / 1e3, Width: s.Width / 1e3, Thickness: s.Thickness / 1e3, Mass: s.Mass / 1e3, Friction: s.Friction, Pitch: s.Pitch / 1e3}
}

func validateSpecs(specs []BlockSpec) error {
	for i, s := range specs {
		if err := s.Block().Validate(); err != nil {
			return fmt.Errorf("block %d: %w", i, err)
		}
		if s.Pitch != specs[0].Pitch {
			return fmt.Errorf("block %d has another pitch than block 0", i)
		}
	}
	return nil
}

// drawBlocks returns the blocks of one tower, from the bottom up.
func (e *Env) drawBlocks(rng *rand.Rand) []sim.Block {
	blocks := e.drawSet(rng)
	for i := range blocks {
		blocks[i].Friction = min(max(blocks[i].Friction*e.frictionFactor, 0.01), 1.5) // as the engines need
	}
	return blocks
}

func (e *Env) drawSet(rng *rand.Rand) []sim.Block {
	c := e.config
	blocks := make([]sim.Block, sim.Slots*c.Layers)
	if c.measured() {
		for i, pick := range rng.Perm(len(e.measured))[:len(blocks)] {
			blocks[i] = e.measured[pick].Block()
		}
		return blocks
	}
	for i := range blocks {
		b := sim.NominalBlock()
		if c.Blocks == blocksReal {
			b.Thickness = realThickness + c.ThicknessSpread/1e3*truncatedNormal(rng)
			b.Mass += c.MassSpread / 1e3 * truncatedNormal(rng)
			b.Friction += c.FrictionSpread * uniform(rng)
		}
		blocks[i] = b
	}
	return blocks
}

// truncatedNormal draws from the standard normal distribution, cut at 3σ.
func truncatedNormal(rng *rand.Rand) float64 {
	for {
		if x := rng.NormFloat64(); math.Abs(x) <= 3 {
			return x
		}
	}
}

// uniform draws from -1 to 1.
func uniform(rng *rand.Rand) float64 { return 2*rng.Float64() - 1 }

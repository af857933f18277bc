// Package moves checks a pull or a placing before an engine makes it, so that
// every engine refuses the same moves in the same words.
package moves

import (
	"cmp"
	"fmt"

	"github.com/jenga-alpha/jenga/sim"
)

// CheckPull reports why the engine cannot make the pull.
func CheckPull(e sim.Engine, p sim.Pull) error {
	if e.Collapsed() {
		return sim.ErrCollapsed
	}
	if _, present := e.Pose(p.Spot); !present {
		return fmt.Errorf("%v has no block to pull", p.Spot)
	}
	return p.Validate()
}

// CheckPlace reports why the engine, whose tower has the given number of
// layers of blocks like set, cannot place the piece.
func CheckPlace(e sim.Engine, layers int, set sim.Block, p sim.Piece) error {
	if e.Collapsed() {
		return sim.ErrCollapsed
	}
	if err := cmp.Or(p.Validate(), p.CheckSet(set)); err != nil {
		return err
	}
	if _, taken := e.Pose(p.Spot); taken {
		return fmt.Errorf("%v already holds a block", p.Spot)
	}
	if layer := p.Spot.Layer(); layer != layers-1 && layer != layers {
		return fmt.Errorf("%v is not on top; place in layer %d or %d", p.Spot, layers-1, layers)
	}
	return nil
}

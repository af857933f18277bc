package envproto

import (
	"cmp"
	"context"
	"encoding/binary"
	"math"
	"slices"

	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/sim"
)

// wordBytes is the size of every number in an array.
const wordBytes = 4

var blockColumns = [...]string{"present", "tap_n", "x_mm", "y_mm", "yaw_rad", "lean_x_mm", "lean_y_mm"}

// A view is one game's part of each array of a reply, in little-endian words.
type view struct {
	actions, features, blocks []byte
}

// draw shows what the player senses. A game that has ended shows nothing.
func (v *view) draw(game *env.Game, goesOn bool, n numbering) {
	const spotBytes = len(blockColumns) * wordBytes
	v.actions, v.features, v.blocks = v.actions[:0], v.features[:0], append(v.blocks[:0], make([]byte, n.Spots*spotBytes)...)
	if !goesOn {
		return
	}
	for candidate := range game.Moves() {
		v.actions = binary.LittleEndian.AppendUint32(v.actions, uint32(n.actionOf(game, candidate)))
	}
	features, _ := game.Candidates()
	v.features = slices.Grow(v.features, len(features)*wordBytes)[:len(features)*wordBytes]
	putFloats(v.features, features)

	o, scale := game.Observation(), game.Env().Scale()
	mm := 1000 * scale.Length // clients get what their own instruments would read
	for spot := range sim.SpotAt(len(o.Board), 0) {
		if o.Board.Has(spot) {
			layer := &o.Layers[spot.Layer()]
			at := layer.Offsets[spot.Slot()]
			putFloats(v.blocks[int(spot)*spotBytes:], []float32{
				1, float32(scale.Weight * layer.Taps[spot.Slot()]),
				float32(mm * at.X), float32(mm * at.Y), float32(at.Yaw),
				float32(mm * layer.Lean.X), float32(mm * layer.Lean.Y),
			})
		}
	}
}

func putFloats(dst []byte, values []float32) {
	for _, x := range values {
		binary.LittleEndian.PutUint32(dst, math.Float32bits(x))
		dst = dst[wordBytes:]
	}
}

// A reply has an entry for each game in each list.
type reply struct {
	Status []status  `json:"status"`
	Reward []float64 `json:"reward"`
	Score  []int     `json:"score"`
	Rows   []int     `json:"rows"`
	// Mover is left out unless the client has both seats.
	Mover []int `json:"mover,omitempty"`
	// Bytes is the size of the arrays that follow the line.
	Bytes int `json:"bytes"`
}

func (c *session) sendGames(ctx context.Context, orders []order) error {
	n := len(c.subEnvs)
	head := reply{Status: make([]status, n), Reward: make([]float64, n), Score: make([]int, n), Rows: make([]int, n)}
	arrays := make([][]byte, 3*n)
	var pictured []*subEnv
	for i := range c.subEnvs {
		sub := &c.subEnvs[i]
		head.Status[i], head.Reward[i], head.Score[i], head.Rows[i] = sub.status, sub.reward, sub.score, len(sub.view.actions)/wordBytes
		arrays[i], arrays[n+i], arrays[2*n+i] = sub.view.actions, sub.view.features, sub.view.blocks
		head.Bytes += len(sub.view.actions) + len(sub.view.features) + len(sub.view.blocks)
		if c.Env.Players() == 2 && c.Opponent == nil {
			head.Mover = append(head.Mover, sub.game.Observation().Mover())
		}
		if orders[i].picture {
			pictured, head.Bytes = append(pictured, sub), head.Bytes+pictureBytes
		}
	}
	if err := c.send(head, arrays...); err != nil {
		return err
	}
	for _, sub := range pictured { // one at a time, as a batch's could take gigabytes
		if _, err := c.out.Write(sub.picture()); err != nil || ctx.Err() != nil {
			return cmp.Or(err, ctx.Err())
		}
	}
	return c.out.Flush()
}

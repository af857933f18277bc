package game

import (
	"encoding/json"
	"errors"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/animation"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/textfile"
	"github.com/jenga-alpha/jenga/sim"
)

// longestList is more than the moves of any game of [MaxLayers], and than its blocks.
const longestList = 7 * MaxLayers

var errLongList = errors.New("a list is too long")

// ReadReplay returns the replay of a record file, which may be anything at all.
func ReadReplay(data []byte) (*Replay, error) {
	// Two bytes of a list can decode to a hundred, so the lists are counted first.
	var outline struct {
		Players, Blocks, Start shortList[skipped]
		Moves                  shortList[struct{ Poses shortList[skipped] }]
	}
	if errors.Is(json.Unmarshal(textfile.Decode(data), &outline), errLongList) {
		return nil, fault.Input("the record is too long for the browser, which shows up to %d layers; use jenga play --replay", MaxLayers)
	}
	record, err := env.ReadRecord(data)
	if err != nil {
		return nil, err
	}
	return newReplay(record)
}

// skipped is a JSON value that takes no memory.
type skipped struct{}

func (*skipped) UnmarshalJSON([]byte) error { return nil }

// A shortList keeps nothing of a JSON list. It fails only with [errLongList]:
// any other error would end the decoding, and leave later lists uncounted.
type shortList[T any] struct{}

func (*shortList[T]) UnmarshalJSON(data []byte) error {
	var items []skipped
	if json.Unmarshal(data, &items) == nil && len(items) > longestList {
		return errLongList
	}
	if err := json.Unmarshal(data, new([]T)); errors.Is(err, errLongList) {
		return err
	}
	return nil
}

// checkRecord reports a record that is too large to show, or whose poses are not those of its boards.
func checkRecord(record *env.Record, positions []env.Position) error {
	if layers := record.Game.Layers; layers > MaxLayers {
		return fault.Input("the record has %d layers and the browser shows up to %d; use jenga play --replay", layers, MaxLayers)
	}
	// The tower after a collapse need not be any board's.
	for i := range positions {
		if !positions[i].Collapsed && !fits(animation.Before(record, i), positions[i].Board) {
			return fault.Input("the record is damaged (the poses after %d moves do not fit the tower); record the game again", i)
		}
	}
	return animation.Check(record)
}

// fits reports whether the poses put a different block at each spot of the board, in order.
func fits(poses []env.RecordedPose, board env.Board) bool {
	seen := map[int]bool{}
	for spot := range sim.SpotAt(len(board), 0) {
		if !board.Has(spot) {
			continue
		}
		if len(poses) == 0 || poses[0].Spot != spot || seen[poses[0].Block] {
			return false
		}
		seen[poses[0].Block], poses = true, poses[1:]
	}
	return len(poses) == 0
}

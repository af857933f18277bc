package game

import (
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/animation"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/textfile"
	"github.com/jenga-alpha/jenga/sim"
)

// longestList is more than the moves of any game of [MaxLayers], than its blocks, and than any move's features.
const longestList = 7 * MaxLayers

// ReadReplay returns the replay of a record file, which may be anything at all.
func ReadReplay(data []byte) (*Replay, error) {
	if textfile.HasLongList(textfile.Decode(data), longestList) {
		return nil, fault.Input("the record is too long for the browser, which shows up to %d layers; use jenga play --replay", MaxLayers)
	}
	record, err := env.ReadRecord(data)
	if err != nil {
		return nil, err
	}
	return newReplay(record)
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

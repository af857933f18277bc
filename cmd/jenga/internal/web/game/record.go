package game

import (
	"encoding/json"
	"slices"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/animation"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/textfile"
	"github.com/jenga-alpha/jenga/sim"
)

// A Record is the rules' record of a game, and what only a game in real time has.
type Record struct {
	*env.Record
	// CutShort is [Timeout] or [Stopped] if that ended a game which by the rules goes on.
	CutShort Cause `json:"cut_short,omitempty"`
}

// Record implements [Game].
func (m *Match) Record() *Record {
	if m.record == nil || len(m.record.Moves) == 0 {
		return nil
	}
	record := &Record{Record: new(*m.record)}
	record.Moves, record.Players = slices.Clone(record.Moves), nil
	for mover := range m.Seats {
		record.Players = append(record.Players, m.NameOf(m.seatOf(mover)))
	}
	if m.ending != nil && m.ending.Cause != Unfinished && !m.game.Over() {
		record.CutShort = m.ending.Cause
	}
	return record
}

// Earlier implements [Game].
func (m *Match) Earlier() *Record { return m.earlier }

// longestList is more than the moves of any game of [MaxLayers], than its blocks, and than any move's features.
const longestList = 7 * MaxLayers

// ReadReplay returns the replay of a record file, which may be anything at all.
func ReadReplay(data []byte) (*Replay, error) {
	text := textfile.Decode(data)
	if textfile.HasLongList(text, longestList) {
		return nil, fault.Input("the record is too long for the browser, which shows up to %d layers; use jenga play --replay", MaxLayers)
	}
	record, err := env.ReadRecord(data)
	if err != nil {
		return nil, err
	}
	var extra struct {
		CutShort Cause `json:"cut_short"`
	}
	if json.Unmarshal(text, &extra) != nil || !slices.Contains([]Cause{"", Timeout, Stopped}, extra.CutShort) {
		return nil, fault.Input("the record is damaged (cut_short is neither %q nor %q); record the game again", Timeout, Stopped)
	}
	replay, err := newReplay(record)
	if err != nil {
		return nil, err
	}
	replay.cutShort = extra.CutShort
	return replay, nil
}

// checkRecord reports a record that is too large to show, or whose poses are not those of its boards.
func checkRecord(record *env.Record, positions []env.Position) error {
	if layers := record.Game.Layers; layers > MaxLayers {
		return fault.Input("the record has %d layers and the browser shows up to %d; use jenga play --replay", layers, MaxLayers)
	}
	if animation.Scale(record) != 1 {
		return fault.Input("the browser shows only standard blocks, 24 to 25.5 mm wide; use jenga play --replay")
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

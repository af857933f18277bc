package env

import (
	"encoding/binary"
	"math/rand/v2"
)

// A Purpose says what a game is played for. Games of different purposes are
// drawn independently, so no result rests on a tower that was trained on.
type Purpose uint8

// The purposes.
const (
	Training   Purpose = iota // learning
	Selection                 // choosing between models, and tuning baselines
	Evaluation                // reported results
)

// A Seed fixes everything that chance decides in one game: the tower, the
// direction of each pull, the noise of taps and the error of each placing.
type Seed struct {
	Purpose Purpose `json:"purpose"`
	Base    uint64  `json:"base"`  // the user's seed
	Index   uint64  `json:"index"` // the game's number
}

// A stream is one use of chance. Each has its own generator, so that a change
// in one leaves the others as they were.
type stream uint64

const (
	towerStream stream = iota
	fixedTowerStream
	directionStream
	tapStream
	placingStream
	playerStream
	gaugeStream
	cameraStream
	armStream
)

// source returns the generator of a stream for one turn, spot or seat. The key
// holds every input whole, so no two seeds share a generator.
func (s Seed) source(use stream, n int) *rand.ChaCha8 {
	return rand.NewChaCha8(s.key(use, n))
}

func (s Seed) key(use stream, n int) (key [32]byte) {
	for i, word := range [...]uint64{uint64(s.Purpose)<<32 | uint64(use), s.Base, s.Index, uint64(n)} {
		binary.LittleEndian.PutUint64(key[8*i:], word)
	}
	return key
}

// PlayerRand returns a generator for the choices of the player in a seat. It
// tells nothing about the game's own chances.
func (s Seed) PlayerRand(seat int) *rand.Rand { return rand.New(s.source(playerStream, seat)) }

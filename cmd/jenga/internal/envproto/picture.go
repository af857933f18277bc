package envproto

import (
	"slices"
	"strconv"
	"strings"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/film"
	"github.com/jenga-alpha/jenga/env"
)

// The shape of a picture is rows, columns, and red, green and blue.
const channels, pictureBytes = 3, film.StillHeight * film.StillWidth * channels

var pictureShape = [...]int{film.StillHeight, film.StillWidth, channels}

// startRecord plays the game so far again, to have its record. Games that
// nobody looks at are spared the cost of one.
func (sub *subEnv) startRecord(e *env.Env) error {
	if sub.record != nil {
		return nil
	}
	again, err := e.NewGame(sub.game.Seed())
	if err != nil {
		return err
	}
	sub.record = env.NewRecord(again)
	for _, candidate := range sub.played {
		if _, _, err := again.Play(candidate); err != nil {
			return err
		}
		sub.record.Add(again, nil, nil)
	}
	return nil
}

// picture returns the pixels of a game that has a record.
func (sub *subEnv) picture() []byte {
	verdict := ""
	if sub.status != playing {
		verdict = strings.ToUpper(string(sub.status[:1])) + string(sub.status[1:])
	}
	still := film.Still(sub.record, film.Caption{Left: film.Figure{Name: "Score", Number: strconv.Itoa(sub.score)}}, verdict)
	pixels := make([]byte, 0, pictureBytes)
	for rgba := range slices.Chunk(still.Pix, 4) {
		pixels = append(pixels, rgba[:channels]...)
	}
	return pixels
}

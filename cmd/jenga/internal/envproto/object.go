package envproto

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jenga-alpha/jenga/internal/fault"
)

// An objectRequest is a JSON object, and moves no game. It has one of these fields.
type objectRequest struct {
	Record  *recordRequest `json:"record"`
	Compare *Comparison    `json:"compare"`
}

// A recordRequest asks for a game of the batch to be saved.
type recordRequest struct {
	Game   int    `json:"game"`
	Player string `json:"player"`
	File   string `json:"file"`
}

// A Comparison asks for the client's results to be set beside those of other players.
type Comparison struct {
	Player  string    `json:"player"`
	Towers  string    `json:"towers"`
	Seed    uint64    `json:"seed"`
	Seat    string    `json:"seat"`
	Results []Results `json:"results"`
}

// Results are how the client did in the first games of a seed.
type Results struct {
	Rewards   []float64 `json:"rewards"` // the total of each game
	Moves     int       `json:"moves"`
	Collapses int       `json:"collapses"`
}

// answerObject returns the reply to a request that is a JSON object.
func (c *session) answerObject(ctx context.Context, request string) (any, error) {
	var e objectRequest
	decoder := json.NewDecoder(strings.NewReader(request))
	decoder.DisallowUnknownFields()
	switch err := decoder.Decode(&e); {
	case !json.Valid([]byte(request)) || (e.Record == nil) == (e.Compare == nil):
		return nil, fmt.Errorf("%w, or an object with either record or compare", errNoList)
	case err != nil:
		return nil, fmt.Errorf("cannot read the request (%.120s)", fault.PlainJSON(err).Error())
	case e.Record != nil:
		return map[string]string{"file": e.Record.File}, c.saveRecord(*e.Record)
	case c.Compare == nil:
		return nil, errors.New("there is nobody to compare with; start jenga env with --compare PLAYER")
	}
	return c.Compare(ctx, *e.Compare)
}

func (c *session) saveRecord(r recordRequest) error {
	switch {
	case r.Game < 0 || r.Game >= len(c.subEnvs):
		return fmt.Errorf("there is no game %d in a batch of %d", r.Game, len(c.subEnvs))
	case r.File == "" || r.Player == "":
		return errors.New("a record needs the names of its file and of its player")
	}
	sub := &c.subEnvs[r.Game]
	if err := cmp.Or(c.CheckRecordPath(r.File), sub.startRecord(c.Env)); err != nil {
		return err
	}
	record := *sub.record
	record.Players = slices.Repeat([]string{r.Player}, c.Env.Players())
	if c.Opponent != nil {
		record.Players[1-sub.seat] = c.Opponent.Name
	}
	return record.Save(r.File)
}

package envproto

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/settings"
)

// An order is what a request says to one game. The zero order leaves it as it is.
type order struct {
	deal   *deal
	plays  bool
	action int
	// picture asks for one with the reply.
	picture bool
}

// A deal names a game.
type deal struct {
	Towers string `json:"towers"`
	Seed   uint64 `json:"seed"`
	Tower  uint64 `json:"tower"`
	Seat   int    `json:"seat"`
}

// Purposes has the purpose of each kind of towers.
var Purposes = map[string]env.Purpose{"training": env.Training, "selection": env.Selection, "evaluation": env.Evaluation}

func (d deal) seed() env.Seed {
	return env.Seed{Purpose: Purposes[d.Towers], Base: d.Seed, Index: d.Tower}
}

const dealExample = `{"towers": "training", "seed": 1, "tower": 0}`

var errNoList = errors.New("a request is one JSON list on a line, with an order for each game, as in [" + dealExample + "]")

// parse returns the orders of a request, if all of them can be carried out.
func (c *session) parse(request string) (orders []order, err error) {
	decoder := json.NewDecoder(strings.NewReader(request))
	if open, _ := decoder.Token(); open != json.Delim('[') || !json.Valid([]byte(request)) {
		return nil, errNoList
	}
	for raw := json.RawMessage(nil); decoder.More(); {
		if len(orders) == c.MaxGames {
			return nil, fmt.Errorf("a batch of this game holds at most %d games; ask for fewer, or start a second jenga env", c.MaxGames)
		}
		if decoder.Decode(&raw) != nil {
			return nil, errNoList
		}
		o, err := c.parseOrder(raw, len(orders))
		if err != nil {
			return nil, fmt.Errorf("game %d: %w", len(orders), err)
		}
		orders = append(orders, o)
	}
	switch {
	case len(orders) == 0:
		return nil, errNoList
	case c.subEnvs != nil && len(orders) != len(c.subEnvs):
		return nil, fmt.Errorf("the batch has %d games and the request %d orders; give null for a game that is to wait", len(c.subEnvs), len(orders))
	}
	return orders, nil
}

func (c *session) parseOrder(raw []byte, game int) (order, error) {
	switch {
	case raw[0] == '{':
		d, err := c.parseDeal(raw)
		return order{deal: &d}, err
	case c.subEnvs == nil:
		return order{}, errors.New("it has not been dealt; start with " + dealExample)
	case string(raw) == "null":
		return order{}, nil
	case string(raw) == `"picture"`:
		return order{picture: true}, nil
	}
	action, err := strconv.Atoi(string(raw))
	switch {
	case err != nil || action < 0 || action >= c.Actions:
		return order{}, fmt.Errorf("%.24s is no action; give a whole number from 0 to %d", raw, c.Actions-1)
	case game < len(c.subEnvs) && c.subEnvs[game].status != playing:
		return order{}, errors.New("it is over; deal it again")
	}
	return order{plays: true, action: action}, nil
}

func (c *session) parseDeal(raw []byte) (deal, error) {
	d := deal{Towers: "training", Seed: 1}
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&d); err != nil {
		return d, fmt.Errorf("a deal has the name towers and the whole numbers seed, tower and seat, none of them negative (%.120s)", fault.PlainJSON(err).Error())
	}
	switch {
	case d.Seat != 0 && c.Opponent == nil:
		return d, fmt.Errorf("seat is %d, but there is no opponent; leave it out", d.Seat)
	case d.Seat < 0 || d.Seat > 1:
		return d, fmt.Errorf("seat is %d; give 0 to move first, or 1", d.Seat)
	}
	return d, settings.OneOf("towers", fmt.Sprintf("%.24s", d.Towers), "training", "selection", "evaluation")
}

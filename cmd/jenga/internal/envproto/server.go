// Package envproto lets another program play batches of games over a pipe.
// docs/env-protocol.md describes the protocol.
package envproto

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/interrupt"
	"github.com/jenga-alpha/jenga/internal/parallel"
)

const (
	format, version = "jenga-env", 1

	maxRequestBytes = 1 << 20
	maxGames        = 4096
	// maxFeatureBytes lowers maxGames for tall towers.
	maxFeatureBytes = 1 << 28
)

// A Server deals the games of one Env.
type Server struct {
	Env *env.Env
	// Opponent, unless nil, takes the other seat of a game for two.
	Opponent *players.Kind
	// Workers is how many games move at once. The replies do not depend on it.
	Workers int
	// CheckRecordPath refuses a file that a record may not replace.
	CheckRecordPath func(string) error
	// Compare, unless nil, returns the reply to a comparison.
	Compare func(context.Context, Comparison) (any, error)
}

// A greeting is the server's first line.
type greeting struct {
	Format       string     `json:"format"`
	Version      int        `json:"version"`
	Game         env.Config `json:"game"`
	Against      *string    `json:"against"`
	FeatureSet   string     `json:"feature_set"`
	Features     []string   `json:"features"`
	BlockColumns []string   `json:"block_columns"`
	Picture      []int      `json:"picture"`
	numbering
	MaxGames int `json:"max_games"`
}

// A session is one client's batch of games.
type session struct {
	Server
	greeting
	subEnvs []subEnv
	out     *bufio.Writer
}

func (s Server) greet() greeting {
	g := greeting{
		Format: format, Version: version, Game: s.Env.Config(),
		FeatureSet: s.Env.FeatureSet(), Features: s.Env.FeatureNames(), BlockColumns: blockColumns[:],
		Picture: pictureShape[:], numbering: numberingOf(s.Env.Config()),
	}
	if s.Opponent != nil {
		g.Against = &s.Opponent.Name
	}
	g.MaxGames = min(maxGames, maxFeatureBytes/(g.Actions*len(g.Features)*wordBytes))
	return g
}

// Serve answers requests until the input or the context ends. A request that is
// refused changes nothing, and the next one is served.
func (s Server) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	c := &session{Server: s, greeting: s.greet(), out: bufio.NewWriterSize(out, 1<<16)}
	if err := c.send(c.greeting); err != nil {
		return err
	}
	requests := bufio.NewScanner(interrupt.Reader(ctx, in))
	requests.Buffer(nil, maxRequestBytes)
	for requests.Scan() && ctx.Err() == nil {
		if err := c.answer(ctx, requests.Text()); err != nil {
			return err
		}
	}
	switch err := requests.Err(); {
	case err == nil || ctx.Err() != nil:
		return ctx.Err()
	case errors.Is(err, bufio.ErrTooLong):
		return c.end(fault.Input("a request is longer than %d bytes; end each one with a newline", maxRequestBytes))
	default:
		return c.end(err)
	}
}

func (c *session) answer(ctx context.Context, request string) error {
	if strings.HasPrefix(strings.TrimSpace(request), "{") {
		reply, err := c.answerObject(ctx, request)
		if err != nil {
			reply = refusal{Error: err.Error()}
		}
		return c.send(reply)
	}
	orders, err := c.parse(request)
	if err != nil {
		return c.send(refusal{Error: err.Error()})
	}
	if c.subEnvs == nil {
		c.subEnvs = make([]subEnv, len(orders))
	}
	carryOut := func(i int) error { return c.subEnvs[i].carryOut(ctx, c, orders[i]) }
	if err := parallel.For(ctx, c.Workers, len(orders), carryOut); err != nil {
		return c.end(err)
	}
	return c.sendGames(ctx, orders)
}

type refusal struct {
	Error string `json:"error"`
	Fatal bool   `json:"fatal"`
}

// end tells the client why the session cannot go on.
func (c *session) end(err error) error {
	_ = c.send(refusal{Error: err.Error(), Fatal: true}) // err says more than a broken pipe would
	return err
}

// send writes a line of JSON, and then some arrays.
func (c *session) send(head any, arrays ...[]byte) error {
	if err := json.NewEncoder(c.out).Encode(head); err != nil {
		return fmt.Errorf("write a reply: %w", err)
	}
	for _, array := range arrays {
		_, _ = c.out.Write(array) // Flush reports it
	}
	return c.out.Flush()
}

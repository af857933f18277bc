// Package web serves the browser game: the page, a small JSON API, and a
// WebSocket for each player. docs/browser.md describes it.
package web

import (
	"context"
	"embed"
	"errors"
	"io/fs"
	"math/rand/v2"
	"net"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/game"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/library"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/room"
	"github.com/jenga-alpha/jenga/env"
)

// static is built from page/ by "npm run build".
//
//go:embed static
var static embed.FS

// Options are a server's settings. Start from [DefaultOptions].
type Options struct {
	ModelsDir, LogsDir string
	// Hosts are the names by which the server may be reached, besides localhost and addresses.
	Hosts []string
	// Adjust lays the user's flags over the settings of a game.
	Adjust func(env.Config) env.Config
	// Seed returns the seed of a new match.
	Seed   func() uint64
	Timing game.Timing
	Limits room.Limits
}

// DefaultOptions returns the settings of a real server, with random towers.
func DefaultOptions() Options {
	return Options{
		ModelsDir: "models", LogsDir: "logs",
		Adjust: func(c env.Config) env.Config { return c },
		Seed:   func() uint64 { return uint64(rand.Uint32()) },
		Timing: game.DefaultTiming(), Limits: room.DefaultLimits(),
	}
}

// A Server serves one listener.
type Server struct {
	Options
	listener net.Listener
	base     *env.Env // has the user's blocks, which are read once
	library  *library.Library
	lobby    *room.Lobby
	openings *rate.Limiter
	sockets  atomic.Int64
	quit     context.CancelFunc
}

// New checks the options and listens on an address such as "127.0.0.1:5454".
func New(address string, o Options) (*Server, error) {
	base, err := baseEnv(o.Adjust(env.DefaultConfig()))
	if err != nil {
		return nil, err
	}
	listener, err := listen(address)
	if err != nil {
		return nil, err
	}
	if host, _, _ := net.SplitHostPort(address); host != "" && net.ParseIP(host) == nil && host != localhost {
		o.Hosts = append(slices.Clip(o.Hosts), host)
	}
	return &Server{
		Options: o, listener: listener, base: base,
		library: library.New(o.ModelsDir, o.LogsDir), lobby: room.NewLobby(o.Limits),
		openings: rate.NewLimiter(openingsPerSecond, openingsAtOnce),
	}, nil
}

// Notes returns what the user should be told once about the game's settings.
func (s *Server) Notes() []string { return s.base.Notes() }

// Serve serves until the context ends, which is its error, or the player quits, which is none.
func (s *Server) Serve(ctx context.Context) error {
	serving, quit := context.WithCancel(ctx)
	defer quit()
	s.quit = quit
	server := &http.Server{
		Handler: s.guard(s.routes()), MaxHeaderBytes: 64 << 10,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, WriteTimeout: time.Minute, IdleTimeout: time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.listener) }()
	defer s.lobby.Close()
	select {
	case err := <-failed:
		return err
	case <-serving.Done():
	}
	// Give the answers that are under way, such as that to quitting, a moment to arrive.
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return errors.Join(ctx.Err(), server.Close())
	}
	return ctx.Err()
}

func (s *Server) routes() http.Handler {
	files, _ := fs.Sub(static, "static") // the name is valid
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(files))
	mux.Handle("GET /api/catalog", api(s.catalog))
	mux.Handle("GET /api/runs", api(s.runs))
	mux.Handle("GET /api/curve", api(s.curve))
	mux.Handle("POST /api/rooms", api(s.openMatch))
	mux.Handle("POST /api/replays", api(s.openReplay))
	mux.Handle("POST /api/rooms/{room}/seats", api(s.sit))
	mux.Handle("POST /api/rooms/{room}/state", s.forMember(state))
	mux.Handle("POST /api/rooms/{room}/stop", s.forMember(stop))
	mux.Handle("POST /api/rooms/{room}/leave", s.forMember(leave))
	mux.Handle("GET /api/rooms/{room}/record", api(s.record))
	mux.HandleFunc("GET /api/rooms/{room}/socket", s.socket)
	mux.Handle("POST /api/quit", api(s.quitIfAlone))
	return mux
}

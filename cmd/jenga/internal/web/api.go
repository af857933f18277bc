package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/game"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/library"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/web/room"
	"github.com/jenga-alpha/jenga/internal/fault"
)

const (
	maxRequestBytes, maxRecordBytes   = 4 << 10, 8 << 20
	openingsPerSecond, openingsAtOnce = 2, 30
)

var (
	errTooLarge = errors.New("that is too large")
	errTooFast  = errors.New("too many games were started at once; try again in a moment")
)

// An api answers with a value as JSON, or with {"error": a sentence}.
type api func(*http.Request) (any, error)

func (a api) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	answer, err := a(r)
	w.Header().Set("Content-Type", "application/json")
	if err != nil {
		w.WriteHeader(statusOf(err))
		answer = map[string]string{"error": err.Error()}
	}
	_ = json.NewEncoder(w).Encode(answer) // it fails only if nobody is listening
}

func statusOf(err error) int {
	switch {
	case errors.Is(err, room.ErrGone):
		return http.StatusNotFound
	case errors.Is(err, room.ErrSeatsTaken):
		return http.StatusConflict
	case errors.Is(err, room.ErrFull):
		return http.StatusServiceUnavailable
	case errors.Is(err, errTooFast):
		return http.StatusTooManyRequests
	case errors.Is(err, errTooLarge):
		return http.StatusRequestEntityTooLarge
	case fault.IsInput(err):
		return http.StatusBadRequest
	}
	return http.StatusInternalServerError
}

func readBody(r *http.Request, limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r.Body, limit+1))
	if int64(len(data)) > limit {
		return nil, fmt.Errorf("%w: the limit is %d KB", errTooLarge, limit>>10)
	}
	return data, err
}

func readJSON(r *http.Request, v any) error {
	data, err := readBody(r, maxRequestBytes)
	if err == nil && json.Unmarshal(data, v) != nil {
		return fault.Input("the request cannot be read; reload the page")
	}
	return err
}

// A catalog is what the menus offer.
type catalog struct {
	Models []library.Model `json:"models"`
	Levels []level         `json:"levels"`
	Layers int             `json:"layers"`
	// Network is the start of a link for other computers, if they can reach the server.
	Network string `json:"network"`
}

func (s *Server) catalog(*http.Request) (any, error) {
	models := append([]library.Model{}, s.library.Models()...)
	return catalog{models, levels, s.base.Config().Layers, s.NetworkURL()}, nil
}

func (s *Server) runs(*http.Request) (any, error) { return s.library.Runs(), nil }

func (s *Server) curve(r *http.Request) (any, error) {
	return s.library.Curve(r.URL.Query().Get("run"))
}

// A ticket admits its holder to one place in a room.
type ticket struct {
	Room  string `json:"room"`
	Token string `json:"token"`
}

func (s *Server) openMatch(r *http.Request) (any, error) {
	if !s.openings.Allow() {
		return nil, errTooFast
	}
	var request matchRequest
	if err := readJSON(r, &request); err != nil {
		return nil, err
	}
	match, err := s.newMatch(request)
	if err != nil {
		return nil, err
	}
	var opened *room.Room
	if request.Mode == linkMode {
		opened, err = s.lobby.OpenShared(match)
	} else {
		opened, err = s.lobby.Open(game.NewPlayback(match))
	}
	if err != nil {
		return nil, err
	}
	return admit(opened, request.Names[0])
}

func (s *Server) openReplay(r *http.Request) (any, error) {
	if !s.openings.Allow() {
		return nil, errTooFast
	}
	data, err := readBody(r, maxRecordBytes)
	if err != nil {
		return nil, err
	}
	replay, err := game.ReadReplay(data)
	if err != nil {
		return nil, err
	}
	opened, err := s.lobby.Open(game.NewPlayback(replay))
	if err != nil {
		return nil, err
	}
	return admit(opened, "")
}

func (s *Server) sit(r *http.Request) (any, error) {
	found, err := s.lobby.Find(r.PathValue("room"))
	if err != nil {
		return nil, err
	}
	var guest struct {
		Name   string   `json:"name"`
		Tokens []string `json:"tokens"` // that this browser has had for the room
	}
	if err := readJSON(r, &guest); err != nil {
		return nil, err
	}
	return admit(found, guest.Name, guest.Tokens...)
}

func admit(r *room.Room, name string, held ...string) (ticket, error) {
	token, err := r.Sit(name, held...)
	return ticket{r.ID, token}, err
}

// forMember answers a request that brings a [ticket]. Its room may have closed lately.
func (s *Server) forMember(answer func(r *room.Room, token string) (any, error)) api {
	return func(r *http.Request) (any, error) {
		found, err := s.lobby.FindRecent(r.PathValue("room"))
		if err != nil {
			return nil, err
		}
		var t ticket
		if err := readJSON(r, &t); err != nil {
			return nil, err
		}
		return answer(found, t.Token)
	}
}

func state(r *room.Room, token string) (any, error) { return r.State(token) }
func stop(r *room.Room, token string) (any, error)  { return r.Stop(token) }
func leave(r *room.Room, token string) (any, error) { return struct{}{}, r.Leave(token) }

// record answers with the game so far, or for ?game=earlier with the last before it that had a move.
func (s *Server) record(r *http.Request) (any, error) {
	found, err := s.lobby.FindRecent(r.PathValue("room"))
	if err != nil {
		return nil, err
	}
	record, earlier := found.Records()
	if r.URL.Query().Get("game") == "earlier" {
		record = earlier
	}
	if record != nil {
		return record, nil
	}
	return nil, fault.Input("there is nothing to save yet; make a move first")
}

// quitIfAlone stops the server, unless it may be serving somebody else.
func (s *Server) quitIfAlone(*http.Request) (any, error) {
	alone := s.private() && !s.lobby.Busy()
	if alone {
		s.quit()
	}
	return map[string]bool{"stopped": alone}, nil
}

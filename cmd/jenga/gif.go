package main

import (
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/film"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/atomicfile"
	"github.com/jenga-alpha/jenga/internal/fault"
)

// checkGIFPath refuses a name for --gif that could cost the user another file.
func checkGIFPath(path string) error {
	if path != "" && !strings.EqualFold(filepath.Ext(path), ".gif") {
		return fault.Input("--gif writes a GIF, and %q is not named as one; end it with .gif", path)
	}
	return checkPlayOutput(path)
}

// saveGIF films a game.
func saveGIF(cmd *cobra.Command, path string, r *env.Record) error {
	script, err := newScript(r)
	if err != nil {
		return err
	}
	return atomicfile.Write(path, func(w io.Writer) error {
		note, err := film.Write(cmd.Context(), w, script)
		if note != "" {
			fmt.Fprintln(cmd.ErrOrStderr(), "note:", note)
		}
		return err
	})
}

func newScript(r *env.Record) (film.Script, error) {
	positions, err := r.Positions()
	if err != nil {
		return film.Script{}, err
	}
	script := film.Script{Record: r}
	for i, move := range r.Moves {
		p := &positions[i]
		caption := film.Caption{Left: scoreFigure(p), Line: fmt.Sprintf("%s, move %d", seatName(r, p.Mover()), i+1)}
		if p.Rules.Players() == 2 {
			caption.Line = fmt.Sprintf("Player %d (%s)", p.Mover()+1, seatName(r, p.Mover()))
		}
		if move.Value != nil {
			caption.Right = film.Figure{Name: "network's value", Number: valueLabel(p.Rules, *move.Value)}
		}
		script.Captions = append(script.Captions, caption)
	}
	end := &positions[len(positions)-1]
	script.Captions = append(script.Captions, film.Caption{Left: scoreFigure(end), Line: endFrame(r, end).Footer})
	switch {
	case end.Collapsed:
		script.Verdict = "Collapsed"
	case end.Stopped:
		script.Verdict = "Stopped"
	case end.Over():
		script.Verdict = "Finished"
	default:
		script.Verdict = "Unfinished"
	}
	return script, nil
}

func scoreFigure(p *env.Position) film.Figure {
	if p.Rules.Players() == 2 {
		return film.Figure{Name: "turns", Number: strconv.Itoa(p.Score)}
	}
	return film.Figure{Name: "score", Number: strconv.Itoa(p.Score)}
}

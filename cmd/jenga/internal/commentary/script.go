package commentary

import (
	"fmt"
	"strconv"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/film"
	"github.com/jenga-alpha/jenga/env"
)

// Script captions each move of a record, and its end.
func Script(r *env.Record) (film.Script, error) {
	positions, err := r.Positions()
	if err != nil {
		return film.Script{}, err
	}
	script := film.Script{Record: r}
	for i, move := range r.Moves {
		p := &positions[i]
		caption := film.Caption{Left: scoreFigure(p), Line: fmt.Sprintf("%s, move %d", SeatName(r, p.Mover()), i+1)}
		if p.Rules.Players() == 2 {
			caption.Line = fmt.Sprintf("Player %d (%s)", p.Mover()+1, SeatName(r, p.Mover()))
		}
		if move.Value != nil {
			name, decimals := valueStyle(p.Rules, move.Ranks)
			caption.Right = film.Figure{Name: "network's " + name, Number: valueLabel(decimals, *move.Value)}
		}
		script.Captions = append(script.Captions, caption)
	}
	end := &positions[len(positions)-1]
	script.Captions = append(script.Captions, film.Caption{Left: scoreFigure(end), Line: EndFrame(r, end).Footer})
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

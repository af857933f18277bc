package game

import "fmt"

const slowest, fastest = 0.25, 4

// A Playback is a game that is only watched, so that it can be held, stepped and sped up.
type Playback struct {
	Game
	speed    float64
	held     bool
	stepping bool
	stepFrom mark
}

// A mark is a place between moves.
type mark struct {
	game, moves int
	over        bool
}

// NewPlayback starts playing a game at its own speed.
func NewPlayback(g Game) *Playback { return &Playback{Game: g, speed: 1} }

func (p *Playback) mark() mark {
	v := p.Game.View()
	return mark{v.Game, v.Moves, v.Phase == Over}
}

// Tick implements [Game].
func (p *Playback) Tick(dt float64) {
	if p.held && !p.stepping {
		return
	}
	p.Game.Tick(dt * p.speed)
	if p.stepping {
		// A step that ends the game runs on, so that the tower is not held in mid-air.
		now := p.mark()
		p.stepping = now == p.stepFrom || now.over
	}
}

// Handle implements [Game].
func (p *Playback) Handle(in Input) error {
	switch in.Action {
	case Hold:
		p.held, p.stepping = in.On, false
	case Step:
		p.held, p.stepping, p.stepFrom = true, true, p.mark()
	case Speed:
		if !(in.Speed >= slowest && in.Speed <= fastest) {
			return fmt.Errorf("the speed must be from %v to %v", slowest, fastest)
		}
		p.speed = in.Speed
	case Seek, Again:
		p.stepping = false
		fallthrough
	default:
		return p.Game.Handle(in)
	}
	return nil
}

// View implements [Game].
func (p *Playback) View() View {
	v := p.Game.View()
	v.Playback = &PlaybackView{Held: p.held, Speed: p.speed}
	if replay, ok := p.Game.(*Replay); ok {
		v.Playback.Length = len(replay.record.Moves)
	}
	return v
}

package game

import "fmt"

const slowest, fastest = 0.25, 4

// A Playback is a game that can be held, stepped and sped up while it is only watched.
type Playback struct {
	Game
	speed    float64
	held     bool
	stepping bool
	stepFrom mark
	tumbling bool // after a step that ended the game, lest the tower be held in mid-air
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
	switch {
	case !p.Watched():
		p.held, p.stepping, p.tumbling = false, false, false
		p.Game.Tick(dt)
	case p.stepping:
		p.Game.Tick(dt * p.speed)
		now := p.mark()
		p.stepping, p.tumbling = now == p.stepFrom, now.over
	case !p.held:
		p.Game.Tick(dt * p.speed)
	case p.tumbling:
		p.Tumble(dt * p.speed)
	}
}

// Handle implements [Game].
func (p *Playback) Handle(in Input) error {
	if !p.Watched() {
		return p.Game.Handle(in)
	}
	switch in.Action {
	case Hold:
		p.held, p.stepping, p.tumbling = in.On, false, false
	case Step:
		if p.held = true; p.mark().over && p.Game.View().Countdown > 0 {
			return p.Handle(Input{Action: Again})
		}
		p.stepping, p.stepFrom = true, p.mark()
	case Speed:
		if !(in.Speed >= slowest && in.Speed <= fastest) {
			return fmt.Errorf("the speed must be from %v to %v", slowest, fastest)
		}
		p.speed = in.Speed
	case Challenge:
		p.held = false
		fallthrough
	case Seek, Again:
		p.stepping, p.tumbling = false, false
		fallthrough
	default:
		return p.Game.Handle(in)
	}
	return nil
}

// View implements [Game].
func (p *Playback) View() View {
	v := p.Game.View()
	if !p.Watched() {
		return v
	}
	v.Playback = &PlaybackView{Held: p.held, Speed: p.speed}
	if replay, ok := p.Game.(*Replay); ok {
		v.Playback.Length = len(replay.record.Moves)
	}
	return v
}

package game

import "fmt"

const (
	slowest, fastest = 0.25, 4
	// skipSpeed is how many ticks pass for each one while a game is skipped.
	// They keep their length, so the result is the one that watching would give.
	skipSpeed = 240
)

// A Playback is a game that can be held, stepped, sped up and skipped while it is only watched.
type Playback struct {
	Game
	speed    float64
	state    playState
	stepFrom progress
}

type playState int

const (
	playing  playState = iota
	held               // everything is frozen
	stepping           // to the end of this move
	stepped            // held, but blocks that are in the air come down
	skipping           // to the end of this game
)

// NewPlayback starts playing a game at its own speed.
func NewPlayback(g Game) *Playback { return &Playback{Game: g, speed: 1} }

// Tick implements [Game].
func (p *Playback) Tick(dt float64) {
	if !p.Watched() {
		p.state = playing
		p.Game.Tick(dt)
		return
	}
	switch p.state {
	case playing:
		speed := p.speed
		if p.progress().over { // a result takes as long to read at any speed
			speed = min(speed, 1)
		}
		p.Game.Tick(dt * speed)
	case stepping:
		if p.Game.Tick(dt * p.speed); p.progress() != p.stepFrom {
			p.state = stepped
		}
	case stepped:
		p.Coast(dt * p.speed)
	case skipping:
		for i := 0; i < skipSpeed && p.state == skipping; i++ {
			if p.Game.Tick(dt); p.progress().over {
				p.state = playing
			}
		}
	}
}

func (p *Playback) paused() bool { return p.state != playing && p.state != skipping }

// Handle implements [Game].
func (p *Playback) Handle(in Input) error {
	if !p.Watched() {
		return p.Game.Handle(in)
	}
	switch in.Action {
	case Hold:
		if p.state = playing; in.On {
			p.state = held
		}
	case Step:
		if p.progress().over && p.Game.View().Countdown > 0 {
			p.state = held
			return p.Game.Handle(Input{Action: Again})
		}
		p.state, p.stepFrom = stepping, p.progress()
	case Skip:
		if !p.View().Can.Skip {
			return errNotNow
		}
		p.state = skipping
	case Speed:
		if !(in.Speed >= slowest && in.Speed <= fastest) {
			return fmt.Errorf("the speed must be from %v to %v", slowest, fastest)
		}
		p.speed = in.Speed
	case Seek, Again, Restart, Challenge:
		if p.paused() && in.Action != Challenge {
			p.state = held
		} else {
			p.state = playing
		}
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
	v.Can.Skip = v.Duel != nil && v.Ending == nil
	v.Playback = &PlaybackView{Held: p.paused(), Skipping: p.state == skipping, Speed: p.speed}
	if replay, ok := p.Game.(*Replay); ok {
		v.Playback.Length = len(replay.record.Moves)
	}
	return v
}

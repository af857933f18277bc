package game

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/jenga-alpha/jenga/agent/players"
	"github.com/jenga-alpha/jenga/cmd/jenga/internal/animation"
	"github.com/jenga-alpha/jenga/env"
	"github.com/jenga-alpha/jenga/internal/physics"
	"github.com/jenga-alpha/jenga/sim"
	"github.com/jenga-alpha/jenga/sim/rigid"
)

// longestTumble is how many seconds of a collapse are simulated.
const longestTumble = 6

// A Setup says what a match is.
type Setup struct {
	// Env deals the towers. It must have rigid physics.
	Env  *env.Env
	Seed uint64
	// Seats has one for each player of the rules.
	Seats []Seat
	// Coach gives advice to people on request. It may be nil.
	Coach *players.Kind
	// Contest takes away the coach, the X-ray, and starting again at will.
	Contest bool
	Timing  Timing
}

// A Seat is a person, or else an agent.
type Seat struct {
	Name  string
	Agent *players.Kind
}

// A Match is one game after another between the same players, who take turns to begin.
type Match struct {
	Setup
	wins              []int
	games             int // dealt so far
	coaching, xraying bool
	previous          *env.Record
	round
}

// A round is the game on one tower.
type round struct {
	game   env.Manual
	record *env.Record
	blocks []block // by the number of the spot where each began
	ring   ring
	minds  []players.Player // by seat
	rng    *rand.Rand

	phase   Phase
	elapsed float64 // s in this phase
	thought float64 // s for which an agent could have moved
	attempt attempt
	hand    hand
	// disturbed is true if the tower may have changed since it was sensed.
	disturbed bool
	opinion   *players.Choice // of this turn; nil without an agent or a coach
	ending    *Ending
}

// A block is one of the game's blocks, in the tower or out of it.
type block struct {
	sim.Block
	spot   sim.Spot // none while it is out
	pose   sim.Pose
	flight animation.Clip // of this block alone, while it is out
	turnMarks
}

// NewMatch deals the first tower.
func NewMatch(s Setup) (*Match, error) {
	if c := s.Env.Config(); c.Physics != physics.Rigid || len(s.Seats) != s.Env.Players() {
		return nil, fmt.Errorf("%d seats on %s physics do not make a match of the %s rules", len(s.Seats), c.Physics, c.Rules)
	}
	s.Seats = slices.Clone(s.Seats)
	m := &Match{Setup: s, wins: make([]int, len(s.Seats))}
	m.coaching = m.watched()
	return m, m.deal()
}

// watched reports whether only agents play.
func (m *Match) watched() bool {
	return !slices.ContainsFunc(m.Seats, func(s Seat) bool { return s.Agent == nil })
}

func (m *Match) deal() error {
	seed := env.Seed{Purpose: env.Evaluation, Base: m.Seed, Index: uint64(m.games)}
	game, err := m.Env.NewGame(seed)
	if err != nil {
		return err
	}
	minds, err := m.newMinds()
	if err != nil {
		return err
	}
	m.previous = m.Record()
	m.games++
	m.round = round{game: env.Manual{Game: game}, record: env.NewRecord(game), minds: minds, rng: seed.PlayerRand(0)}
	for _, body := range m.world().Bodies(nil) {
		m.blocks = append(m.blocks, block{Block: body.Block, spot: body.Spot, pose: body.Pose})
	}
	m.enter(Choosing)
	m.startTurn()
	return nil
}

func (m *Match) world() *rigid.World { return m.game.Engine().(*rigid.World) }

func (m *Match) enter(p Phase) { m.phase, m.elapsed = p, 0 }

// seatOf returns the seat of this game's first or second mover.
func (m *Match) seatOf(mover int) int { return (mover + m.games - 1) % len(m.Seats) }

// Actor returns the seat that may act next.
func (m *Match) Actor() int { return m.seatOf(m.position().Mover()) }

// blockAt returns the number of the block at a spot, or none.
func (m *Match) blockAt(s sim.Spot) int {
	for i := range m.blocks {
		if m.blocks[i].spot == s {
			return i
		}
	}
	return none
}

// Tick implements [Game].
func (m *Match) Tick(dt float64) {
	m.elapsed += dt
	if m.phase != Over {
		m.failOn(m.play(dt))
		return
	}
	if m.elapsed < longestTumble {
		_ = m.simulate(dt) // the game is decided, so a heap that cannot be solved just lies still
	}
	if m.restarts() && m.elapsed >= m.Timing.Restart {
		m.failOn(m.deal())
	}
}

func (m *Match) play(dt float64) error {
	if err := m.steer(dt); err != nil {
		return err
	}
	if err := m.simulate(dt); err != nil {
		return err
	}
	if m.world().Collapsed() {
		return m.collapse()
	}
	if err := m.advance(); err != nil {
		return err
	}
	return m.playAgent(dt)
}

func (m *Match) simulate(dt float64) error {
	world := m.world()
	err := world.Step(dt)
	for i := range m.blocks {
		b := &m.blocks[i]
		if pose, inTower := world.Pose(b.spot); inTower {
			b.pose = pose
		} else if !b.flight.Over() {
			b.pose = b.flight.Play(dt)[0]
		}
	}
	return err
}

// failOn ends the game without a result if there is an error.
func (m *Match) failOn(err error) {
	if err != nil {
		m.finish(Ending{Cause: Unfinished, Winner: none, Note: err.Error()})
	}
}

func (m *Match) finish(e Ending) {
	m.world().Release()
	m.hand, m.opinion, m.ending = hand{}, nil, &e
	if e.Winner != none {
		m.wins[e.Winner]++
	}
	m.enter(Over)
}

// rival returns the other seat, or none in a game for one.
func (m *Match) rival(seat int) int {
	if len(m.Seats) == 1 {
		return none
	}
	return 1 - seat
}

// restarts reports whether the next game begins by itself.
func (m *Match) restarts() bool {
	return m.ending != nil && (m.ending.Cause == Collapse || m.watched() && m.ending.Cause != Unfinished)
}

// TimeOut ends the game against the player who is to act.
func (m *Match) TimeOut() {
	if m.phase != Over {
		m.finish(Ending{Cause: Timeout, Winner: m.rival(m.Actor())})
	}
}

// Handle implements [Game].
func (m *Match) Handle(in Input) error {
	can := m.options()
	switch {
	case in.Action.Touches():
		return m.handleTurn(in)
	case in.Action == Again && can.Again:
		return m.deal()
	case in.Action == Coach && can.Coach:
		m.coaching = in.On
	case in.Action == Coach && !m.Contest:
		return errors.New("no model here can coach these rules; train one with jenga train")
	case in.Action == XRay && can.XRay:
		m.xraying = in.On
	default:
		return errNotNow
	}
	return nil
}

// Record implements [Game].
func (m *Match) Record() *env.Record {
	if m.record == nil || len(m.record.Moves) == 0 {
		return m.previous
	}
	record := *m.record
	record.Moves, record.Players = slices.Clone(record.Moves), nil
	for mover := range m.Seats {
		record.Players = append(record.Players, m.Seats[m.seatOf(mover)].Name)
	}
	return &record
}

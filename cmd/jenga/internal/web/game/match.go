package game

import (
	"cmp"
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

// longestCollapse is how many seconds of a collapse are simulated.
const longestCollapse = 6

// A Setup says what a match is.
type Setup struct {
	// Env deals the towers. It must have rigid physics.
	Env *env.Env
	// Resize returns Env with another height. It is nil if the height is fixed.
	Resize func(layers int) (*env.Env, error)
	// Mode names the best scores that a person's games count towards, if any.
	Mode string
	Seed uint64
	// Seats has one for each player of the rules.
	Seats []Seat
	// Rival takes the one seat in a [Duel]: an agent for a person, or a person for an agent. It may be nil.
	Rival *Seat
	// Coach gives advice to people on request. It may be nil.
	Coach *players.Kind
	// Competitive takes away the coach, the X-ray, and starting again at will.
	Competitive bool
	Timing      Timing
}

// A Seat is a person, or else an agent.
type Seat struct {
	Name  string
	Agent *players.Kind

	unnamed string // the Name before it was first changed
}

// A Match is one game after another between the same players, who take turns to begin.
type Match struct {
	Setup
	wins              []int
	games             int      // dealt so far
	towers            int      // different ones among them
	nextEnv           *env.Env // deals the next new tower
	coaching, xraying bool
	earlier           *Record
	duel              *Duel
	rivalSits         bool // whether the seat and Rival have changed places
	round
}

// A round is the game on one tower.
type round struct {
	game     env.Manual
	record   *env.Record
	blocks   []block // by the number of the spot where each began
	ring     ring
	policies []players.Player // by seat
	rng      *rand.Rand

	phase        Phase
	elapsed      float64 // s in this phase
	collapseTime float64 // s for which the blocks have fallen since the end
	thinkTime    float64 // s for which an agent could have moved
	attempt      attempt
	hand         hand
	// disturbed is true if the tower may have changed since it was sensed.
	disturbed bool
	choice    *choice // of this turn; nil without an agent or a coach
	aided     bool    // see [View]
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
	if s.Rival != nil {
		s.Rival = new(*s.Rival)
	}
	m := &Match{Setup: s, wins: make([]int, len(s.Seats)), nextEnv: s.Env}
	m.coaching = m.Watched()
	return m, m.next()
}

// Watched implements [Game].
func (m *Match) Watched() bool {
	return !slices.ContainsFunc(m.Seats, func(s Seat) bool { return s.Agent == nil })
}

// next begins the second half of a duel, or else a game on a new tower.
func (m *Match) next() error {
	if m.halfTime() {
		return m.dealDuel()
	}
	if err := m.deal(m.nextEnv, m.towers, m.rivalSits); err != nil {
		return err
	}
	m.towers, m.duel = m.towers+1, nil
	return nil
}

// deal begins a game on the tower of a number, after a swap with the rival if asked.
func (m *Match) deal(e *env.Env, tower int, swap bool) error {
	seed := env.Seed{Purpose: env.Evaluation, Base: m.Seed, Index: uint64(tower)}
	game, err := e.NewGame(seed)
	if err != nil {
		return err
	}
	m.earlier = cmp.Or(m.Record(), m.earlier)
	if swap {
		m.swapWithRival()
	}
	policies, err := m.newPolicies()
	if err != nil {
		return err
	}
	m.Env = e
	m.games++
	m.round = round{game: env.Manual{Game: game}, record: env.NewRecord(game), policies: policies, rng: seed.PlayerRand(0)}
	for _, body := range m.world().Bodies(nil) {
		m.blocks = append(m.blocks, block{Block: body.Block, spot: body.Spot, pose: body.Pose})
	}
	m.enter(Choosing)
	m.startTurn()
	m.noteAids()
	return nil
}

// noteAids marks the game if a person is shown more than a player senses.
func (m *Match) noteAids() {
	m.aided = m.aided || (m.coaching || m.xraying) && !m.Watched() && m.phase != Over
}

func (m *Match) progress() progress {
	return progress{m.games, len(m.record.Moves), m.phase == Over}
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
	if m.Coast(dt); m.restarts() && m.elapsed >= m.Timing.Restart {
		m.failOn(m.next())
	}
}

// Coast implements [Game].
func (m *Match) Coast(dt float64) {
	switch {
	case m.phase != Over:
		m.fly(dt)
	case m.collapseTime < longestCollapse:
		m.collapseTime += dt
		_ = m.simulate(dt) // the game is decided, so a heap that cannot be solved just lies still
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
		}
	}
	m.fly(dt)
	return err
}

// fly moves the blocks that are out of the tower along their ways.
func (m *Match) fly(dt float64) {
	for i := range m.blocks {
		if b := &m.blocks[i]; b.spot == none && !b.flight.Over() {
			b.pose = b.flight.Play(dt)[0]
		}
	}
}

// failOn ends the game without a result if there is an error.
func (m *Match) failOn(err error) {
	if err != nil {
		m.finish(Ending{Cause: Unfinished, Winner: none, Note: err.Error()})
	}
}

func (m *Match) finish(e Ending) {
	m.world().Release()
	m.hand, m.choice, m.ending = hand{}, nil, &e
	if e.Winner != none {
		m.wins[e.Winner]++
	}
	m.enter(Over)
	m.scoreDuel()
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
	switch {
	case m.ending == nil || m.ending.Cause == Unfinished:
		return false
	case m.duel != nil:
		return m.halfTime()
	}
	return m.ending.Cause == Collapse || m.Watched()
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
	case in.Action == Restart && m.duel != nil:
		return m.restartDuel()
	case (in.Action == Again || in.Action == Restart) && can.Again:
		return m.next()
	case in.Action == Challenge && can.Challenge:
		return m.challenge()
	case in.Action == Layers && can.Layers:
		resized, err := m.Resize(in.Layers)
		if err != nil {
			return err
		}
		m.nextEnv = resized
	case in.Action == Rename:
		m.Rename(in.Seat, in.Name)
	case in.Action == Coach && can.Coach:
		m.coaching = in.On
	case in.Action == XRay && can.XRay:
		m.xraying = in.On
	default:
		return errNotNow
	}
	m.noteAids()
	return nil
}

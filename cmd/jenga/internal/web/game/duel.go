package game

// A Duel is a person and an agent who play one tower, one after the other.
type Duel struct {
	Agent string `json:"agent"` // its name
	// Each score is nil until that game is over.
	AgentScore  *int `json:"agentScore"`
	PersonScore *int `json:"personScore"`
}

func (d *Duel) decided() bool { return d.AgentScore != nil && d.PersonScore != nil }

// canChallenge keeps a person from giving up a game that has begun.
func (m *Match) canChallenge() bool {
	switch {
	case m.Rival == nil:
		return false
	case m.duel != nil:
		return m.duel.decided()
	case m.ending != nil:
		return m.ending.Cause != Unfinished
	}
	return m.Watched() || m.phase == Choosing && m.position().Turn == 0
}

// challenge starts a duel on this tower, or gives the person another try. A
// game that has been played on it counts, and so does an agent's that is under way.
func (m *Match) challenge() error {
	if m.duel != nil {
		return m.restartDuel()
	}
	m.duel = &Duel{Agent: m.Rival.Name}
	if m.Watched() {
		m.duel.Agent = m.Seats[0].Name
	}
	if m.scoreDuel(); m.Watched() && m.ending == nil {
		return nil
	}
	return m.dealDuel()
}

// restartDuel keeps the tower and the score to beat. Once both have played, the person tries again.
func (m *Match) restartDuel() error {
	if m.duel.decided() {
		m.duel.PersonScore = nil
	}
	return m.dealDuel()
}

// dealDuel builds the tower again, for the agent if it has yet to play.
func (m *Match) dealDuel() error {
	agentPlays := m.duel.AgentScore == nil
	return m.deal(m.Env, m.towers-1, agentPlays != m.Watched())
}

func (m *Match) swapWithRival() {
	m.Seats[0], *m.Rival, m.rivalSits = *m.Rival, m.Seats[0], !m.rivalSits
	m.coaching = m.Watched()
}

// scoreDuel enters the result of the game, if it has one.
func (m *Match) scoreDuel() {
	switch {
	case m.duel == nil || m.ending == nil:
	case m.ending.Cause == Unfinished:
		m.duel = nil
	case m.Watched():
		m.duel.AgentScore = new(m.position().Score)
	default:
		m.duel.PersonScore = new(m.position().Score)
	}
}

// halfTime reports whether one has played the duel's tower, and the other is next.
func (m *Match) halfTime() bool { return m.duel != nil && m.ending != nil && !m.duel.decided() }

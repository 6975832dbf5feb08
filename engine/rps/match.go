package rps

import "errors"

// ErrOver is returned for a throw after the match has ended.
var ErrOver = errors.New("the match is over")

// Opponent is a computer player. It only ever hears of finished rounds, so it
// cannot see the throw it is answering.
type Opponent interface {
	// Throw picks the throw for the coming round.
	Throw() Throw
	// Observe tells it what it and the other side threw.
	Observe(own, other Throw)
}

// Match is a run of rounds against one opponent.
type Match struct {
	opponent Opponent
	next     Throw
	rounds   []Round
	score    Score
	over     bool
}

// NewMatch starts a match. The opponent picks its first throw at once.
func NewMatch(opponent Opponent) *Match {
	return &Match{opponent: opponent, next: opponent.Throw()}
}

// Play meets the throw that the opponent has already picked.
func (m *Match) Play(player Throw) (Round, error) {
	if m.over {
		return Round{}, ErrOver
	}
	round := Round{Player: player, Opponent: m.next}
	m.rounds = append(m.rounds, round)
	m.score.add(round)
	m.opponent.Observe(round.Opponent, round.Player)
	m.next = m.opponent.Throw()
	return round, nil
}

// End stops the match where it stands.
func (m *Match) End() { m.over = true }

// Over reports whether the match has ended.
func (m *Match) Over() bool { return m.over }

// Rounds returns the rounds so far, which the caller must not change.
func (m *Match) Rounds() []Round { return m.rounds }

// Score returns the score so far.
func (m *Match) Score() Score { return m.score }

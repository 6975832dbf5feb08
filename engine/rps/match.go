package rps

import (
	"errors"
	"io"
	"math"

	"caicai/engine"
)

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

// A Forecaster is an Opponent that throws what beats its forecast.
type Forecaster interface {
	// Chance returns how likely it thought the throw that its last Throw was to
	// beat. It is 1/3 if that was at random.
	Chance() float64
}

// A Forgetful opponent need only hear of the latest rounds of a long match.
type Forgetful interface {
	// Memory returns how many rounds back make any difference to it.
	Memory() int
}

// Match is a run of rounds against one rival.
type Match struct {
	record    Record
	habit     Habit
	rounds    []Round
	ended     bool
	abandoned bool
	forfeiter *Side
	score     Score
	patterns  Patterns
	names     engine.Names
	lastTry   Try
	// chance is how sure the computer was of its last forecast, in percent.
	chance int

	opponent Opponent
	nonces   io.Reader
	// next holds the computer's side of the coming round.
	next       Round
	nextChance int
	// Between friends, hidden holds the throws of the sides that are ready.
	hidden [2]Throw
	ready  [2]bool
}

// NewMatch starts a match from a valid setup. Only the habit rival has a habit.
func NewMatch(setup Setup, habit Habit) *Match {
	m := &Match{record: Record{Setup: setup}}
	if habit != "" {
		m.apply(Event{Kind: HabitSet, Habit: habit})
	}
	return m
}

// Attach brings in the computer. It hears of the rounds so far and picks its next
// throw at once. With nonces, which must not fail, it seals its throws.
func (m *Match) Attach(opponent Opponent, nonces io.Reader) {
	m.opponent = opponent
	m.nonces = nonces
	heard := m.rounds
	if o, ok := opponent.(Forgetful); ok {
		heard = heard[max(len(heard)-o.Memory(), 0):]
	}
	for _, r := range heard {
		opponent.Observe(r.Opponent, r.Player)
	}
	m.pick()
}

func (m *Match) pick() {
	m.next = Round{Opponent: m.opponent.Throw()}
	if o, ok := m.opponent.(Forecaster); ok {
		percent := int(math.Round(100 * o.Chance()))
		m.nextChance = min(max(percent, byChance), 99) // No forecast is ever certain.
	}
	if m.nonces != nil {
		_, _ = io.ReadFull(m.nonces, m.next.Nonce[:])
	}
}

// Seal returns the seal on the computer's coming throw, or "".
func (m *Match) Seal() string {
	if m.Over() {
		return ""
	}
	return m.next.Seal()
}

// Play meets the throw that the attached computer has already picked.
func (m *Match) Play(player Throw) (Round, error) {
	round := m.next
	round.Player = player
	if m.Over() {
		return Round{}, ErrOver
	}
	m.apply(Event{Kind: Played, Round: &round, Chance: m.nextChance})
	m.opponent.Observe(round.Opponent, round.Player)
	m.pick()
	return round, nil
}

// Add counts a round in which both throws are given, as between friends.
func (m *Match) Add(r Round) error {
	if m.Over() {
		return ErrOver
	}
	m.apply(Event{Kind: Played, Round: &r})
	return nil
}

// End stops the match where it stands. If its setup binds the player to finish, it counts as abandoned.
func (m *Match) End() {
	if !m.Over() {
		m.apply(Event{Kind: Ended, Abandoned: m.Setup().Binding(len(m.rounds))})
	}
}

// Abandoned reports whether the match was left before it had run its length.
func (m *Match) Abandoned() bool { return m.abandoned }

// Over reports whether the match was ended or has run its length.
func (m *Match) Over() bool { return m.ended || m.record.Setup.endsAt(m.score) }

// Setup returns what was chosen before the match.
func (m *Match) Setup() Setup { return m.record.Setup }

// Habit returns the rival's hidden habit, if it has one.
func (m *Match) Habit() Habit { return m.habit }

// Rounds returns the rounds so far, which the caller must not change.
func (m *Match) Rounds() []Round { return m.rounds }

// Score returns the score so far.
func (m *Match) Score() Score { return m.score }

// Tendencies returns what the player threw after each kind of round.
func (m *Match) Tendencies() Tendencies { return m.patterns.Tendencies }

// Patterns returns all the counts that the player's habits are found in.
func (m *Match) Patterns() Patterns { return m.patterns }

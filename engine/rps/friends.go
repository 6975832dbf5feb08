package rps

import "caicai/engine"

// Side is one of the two people in a match between friends.
type Side uint8

// The sides. Rounds and scores are told from the left.
const (
	Left Side = iota
	Right
)

// Submit takes one friend's throw and keeps it hidden. They may change it until
// the other's is in too; then the round is played, and played is true.
func (m *Match) Submit(side Side, t Throw) (played bool, err error) {
	if m.Over() {
		return false, ErrOver
	}
	m.hidden[side], m.ready[side] = t, true
	if !m.ready[Left] || !m.ready[Right] {
		return false, nil
	}
	m.ready = [2]bool{}
	return true, m.Add(Round{Player: m.hidden[Left], Opponent: m.hidden[Right]})
}

// Ready reports, by side, who has thrown in the coming round.
func (m *Match) Ready() [2]bool { return m.ready }

// Names returns the names that two friends gave, by side.
func (m *Match) Names() engine.Names { return m.names }

// SetNames records two friends' names.
func (m *Match) SetNames(names engine.Names) {
	if names = names.Clean(); !m.Setup().Opponent.IsComputer() && !m.Over() && names != m.names {
		m.apply(Event{Kind: Named, Names: &names})
	}
}

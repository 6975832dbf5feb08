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
	m.hidden[side] = t
	m.ready[side] = true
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
	names = names.Clean()
	if !m.Setup().Opponent.IsComputer() && !m.Over() && names != m.names {
		m.apply(Event{Kind: Named, Names: &names})
	}
}

// Forfeit ends a match between friends that one of them has left, and gives it to the
// other. An endless match just ends, since it may at any time.
func (m *Match) Forfeit(side Side) {
	if m.Setup().Format() == Endless {
		m.End()
	} else if !m.Over() {
		m.apply(Event{Kind: Ended, Abandoned: true, Seat: &side})
	}
}

// Forfeiter returns the side that forfeited the match, or nil.
func (m *Match) Forfeiter() *Side { return m.forfeiter }

// Forfeits returns what the side's forfeit comes to for the left one.
func (s Side) Forfeits() Outcome {
	if s == Left {
		return Loss
	}
	return Win
}

// seenFrom returns where a side is once the viewer has been put on the left.
func (s Side) seenFrom(viewer Side) Side {
	if s == viewer {
		return Left
	}
	return Right
}

// SeenFrom returns a round with a side's throw as the player's.
func (r Round) SeenFrom(side Side) Round {
	if side == Right {
		r.Player, r.Opponent = r.Opponent, r.Player
	}
	return r
}

// SeenFrom returns a copy of a match between friends, with a side on the left.
func (m *Match) SeenFrom(side Side) *Match {
	seen := NewMatch(m.Setup(), "")
	for _, e := range m.record.Events {
		switch {
		case e.Round != nil:
			e.Round = new(e.SeenFrom(side))
		case e.Names != nil:
			e.Names = &engine.Names{e.Names[side], e.Names[Right-side]}
		case e.Seat != nil:
			e.Seat = new(e.Seat.seenFrom(side))
		}
		seen.apply(e)
	}
	return seen
}

package guess

import (
	"slices"

	"caicai/engine"
)

// SeatToType returns the seat of the friend who is to type. A secret is typed for the other's board.
func (g *Game) SeatToType() int {
	if g.Phase() == AwaitSecret {
		return len(g.seats) - 1 - g.Seat()
	}
	return g.Seat()
}

// Forfeit gives up for one of two friends, whoever's move it is. One who has found
// the number has nothing left to play, and so cannot.
func (g *Game) Forfeit(seat int) {
	if g.canForfeit(seat) {
		g.apply(Event{Kind: Forfeited, Seat: seat})
	}
}

func (g *Game) canForfeit(seat int) bool {
	return g.Setup().Mode == FriendMode && g.Outcome() == Undecided && !g.seats[seat].Solved()
}

// Resigner returns the seat that gave up, in a game that ended so.
func (g *Game) Resigner() int { return g.resigner }

// SeenFrom returns a copy of a decided game between friends, with a seat's board first
// and both answers shown. It leaves out a guess that this seat had no turn to match.
// Both secrets must have been set.
func (g *Game) SeenFrom(seat int) *Game {
	own, other, seen := g.seats[seat], g.seats[1-seat], blank(g.Setup())
	seen.SetNames(engine.Names{g.names[seat], g.names[1-seat]})
	seen.play(Event{Kind: SecretSet, Number: other.secret})
	seen.play(Event{Kind: SecretSet, Number: own.secret})
	for i, turn := range own.Turns {
		for _, t := range slices.Concat([]Turn{turn}, other.Turns[min(i, len(other.Turns)):min(i+1, len(other.Turns))]) {
			seen.play(Event{Kind: Guessed, Number: t.Guess, Clue: &t.Clue})
		}
	}
	if g.resigned {
		seen.Forfeit(bit(g.resigner != seat))
	}
	seen.Reveal()
	return seen
}

package guess

import (
	"caicai/engine"
)

// SideToType returns the side of the friend who is to type. A secret is typed for the other's board.
func (g *Game) SideToType() int {
	if g.Phase() == AwaitSecret {
		return len(g.sides) - 1 - g.Side()
	}
	return g.Side()
}

// Forfeit gives up for one of two friends, whoever's move it is. One who has found
// the number has nothing left to play, and so cannot.
func (g *Game) Forfeit(side int) {
	if g.canForfeit(side) {
		g.apply(Event{Kind: Forfeited, Seat: side})
	}
}

func (g *Game) canForfeit(side int) bool {
	return g.Setup().Mode == FriendMode && g.Outcome() == Undecided && !g.sides[side].Solved()
}

// Resigner returns the side that gave up, in a game that ended so.
func (g *Game) Resigner() int { return g.resigner }

// SeenFrom returns a copy of a decided game between friends, with a side's board first
// and both answers shown. It leaves out a guess that this side had no turn to match.
// Both secrets must have been set.
func (g *Game) SeenFrom(side int) *Game {
	own := g.sides[side]
	other := g.sides[1-side]
	seen := blank(g.Setup())
	seen.SetNames(engine.Names{g.names[side], g.names[1-side]})
	seen.play(Event{Kind: SecretSet, Number: other.secret})
	seen.play(Event{Kind: SecretSet, Number: own.secret})
	for i, turn := range own.Turns {
		seen.replay(turn)
		if i < len(other.Turns) {
			seen.replay(other.Turns[i])
		}
	}
	if g.resigned && g.resigner == side {
		seen.Forfeit(0)
	} else if g.resigned {
		seen.Forfeit(1)
	}
	seen.Reveal()
	return seen
}

package room

import (
	"caicai/engine"
	"caicai/engine/store"
)

// notPlaying is the position of a seat that has no part in a game. It is what slices.Index gives for one.
const notPlaying = -1

// A table is one game in a room. Its players are known by their positions.
type table interface {
	play(position int, move Move) error
	forfeit(position int)
	over() bool
	// show fills in what a position may see. A seat that does not play is at notPlaying.
	show(position int, v *View)
	// points and gameOf are for a game that is over.
	points() []int
	gameOf(position int) (g store.Game, worthKeeping bool)
}

func pointsOfTwo(firstWon, secondWon bool) []int {
	switch {
	case firstWon:
		return []int{1, 0}
	case secondWon:
		return []int{0, 1}
	}
	return []int{0, 0}
}

// namesOfTwo returns the names of a game's two players.
func namesOfTwo(players []*seat) engine.Names { return engine.Names{players[0].name, players[1].name} }

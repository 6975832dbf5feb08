package room

import (
	"caicai/engine/guess"
	"caicai/engine/rps"
)

// A Move is something that a seat does.
type Move interface{ isMove() }

// The moves of a game.
type (
	// Throw stays hidden, and may be changed, until the other's is in too.
	Throw struct{ Throw rps.Throw }
	// Enter is a secret or a guess. In a duel one that comes early waits for its turn.
	Enter struct{ Typed string }
	// GiveUp forfeits the game, and keeps the seat.
	GiveUp struct{}
	// Note keeps the player's notes with the seat, so that they outlast a drop.
	Note struct{ Grid guess.Grid }
	// Rematch starts the next game of two, once both have asked.
	Rematch struct{}
)

// The moves of a host.
type (
	// SetRules changes the rules of the next game.
	SetRules struct{ Rules Rules }
	// Start begins a race.
	Start struct{}
	// Stop ends a race. Whoever still plays gives up.
	Stop struct{}
	// Watch has the host sit the next races out, or play in them again.
	Watch struct{ On bool }
	// Remove puts a player out of a race's room.
	Remove struct{ Player SeatID }
)

func (Throw) isMove()    {}
func (Enter) isMove()    {}
func (GiveUp) isMove()   {}
func (Note) isMove()     {}
func (Rematch) isMove()  {}
func (SetRules) isMove() {}
func (Start) isMove()    {}
func (Stop) isMove()     {}
func (Watch) isMove()    {}
func (Remove) isMove()   {}

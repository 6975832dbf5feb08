package room

import (
	"caicai/engine/guess"
	"caicai/engine/rps"
)

// A Move is something that a seat does. Those that only a group's host may make are in host.go.
type Move interface{ isMove() }

// move makes the type that embeds it a Move.
type move struct{}

func (move) isMove() {}

// The moves of a game.
type (
	// Throw stays hidden, and may be changed, until the other's is in too.
	Throw struct {
		move
		Throw rps.Throw
	}
	// Enter is a secret, a guess or an answer. In a duel one that comes early waits for its turn.
	Enter struct {
		move
		Typed string
	}
	// Skip gives up one puzzle of a race.
	Skip struct{ move }
	// Hint counts a hint against it.
	Hint struct{ move }
	// GiveUp forfeits the game, and keeps the seat.
	GiveUp struct{ move }
	// Claim wins a game of two whose other player has stalled.
	Claim struct{ move }
	// Note keeps the player's notes with the seat, so that they outlast a drop.
	Note struct {
		move
		Marks guess.Marks
	}
)

// The moves between games.
type (
	// Rematch starts the next game of two, once both have asked.
	Rematch struct{ move }
	// SetRules changes the next game. It is for a group's host, or for either of two.
	SetRules struct {
		move
		Rules Rules
	}
	// Watch has a group's host sit the next games out, or play again. A watcher of two takes a free place with it.
	Watch struct {
		move
		On bool
	}
)

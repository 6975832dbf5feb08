package room

import (
	"time"

	"caicai/engine"
	"caicai/engine/report"
	"caicai/engine/store"
)

// notPlaying is the position of a seat that has no part in a game. It is what slices.Index gives for one.
const notPlaying = -1

// A game is what a room plays, whatever its kind. Its players are known by their positions.
type game interface {
	play(position int, move Move) error
	forfeit(position int)
	// inPlay reports whether a position has anything left to play or to forfeit.
	inPlay(position int) bool
	over() bool
	// show fills in what a position may see. A seat that does not play is at notPlaying.
	show(position int, v *View)
	// alarms returns the times at which what is shown changes without a move.
	alarms() []time.Time
	// results returns a row for each position, as it would be if the game ended now.
	results() []report.Row
	// gamesOf returns what is worth keeping in a position's history, once the game is over.
	gamesOf(position int) []store.Game
}

// A raceLike game has each player work alone, so that a host can help.
type raceLike interface {
	// admit adds a position after the others.
	admit()
	// stuckAt returns when a position in play counts as stuck, unless it gets on before that.
	stuckAt(position int) time.Time
	peek(position int) Peek
}

// A bracket is a game that holds several matches, which it runs by the clock.
type bracket interface {
	advance(now time.Time)
	// minds reports whether a throw from one position is news to another.
	minds(position, mover int) bool
	// abandon ends it, with everyone placed as far as they have got.
	abandon()
}

// stuckTimes returns the alarms of a race with so many positions.
func stuckTimes(g raceLike, positions int) (times []time.Time) {
	for position := range positions {
		times = append(times, g.stuckAt(position))
	}
	return times
}

// resultsOfTwo gives a point to the winner of a game of two. A draw has no winner.
func resultsOfTwo(firstWon, secondWon bool) []report.Row {
	rows := make([]report.Row, 2)
	switch {
	case firstWon:
		rows[0].Points = 1
	case secondWon:
		rows[1].Points = 1
	}
	return rows
}

func seconds(d time.Duration) *int { return new(int(d.Seconds())) }

// namesOfTwo returns the names of a game's two players.
func namesOfTwo(players []*seat) engine.Names {
	return engine.Names{players[0].shownName(), players[1].shownName()}
}

package store

import (
	"math/rand/v2"
	"time"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/rps"
)

// ID names a game. It rises with the time the game began.
type ID int64

// idSpread is the random part of an ID, which keeps apart the games that
// different copies begin in one millisecond.
const idSpread = 1 << 21

// NewID returns a name for a game that begins now.
func NewID(now time.Time) ID { return ID(now.UnixMilli()*idSpread + rand.Int64N(idSpread)) }

// Started returns when the game began.
func (id ID) Started() time.Time { return time.UnixMilli(int64(id) / idSpread) }

// Origin says how a game came about. Only Dealt games count toward records.
type Origin string

// The origins.
const (
	Dealt      Origin = "dealt"
	Seeded     Origin = "seeded"
	Challenged Origin = "challenge"
	// Forked is a game that another copy of the program went on with first.
	Forked Origin = "fork"
	// Archive is an earlier day's daily number, begun after its day.
	Archive Origin = "archive"
	// Room is a game played against other people on a server. The player's own side comes first.
	Room Origin = "room"
	// Given is a puzzle whose clues the player brought.
	Given Origin = "given"
	// Lesson is a finished puzzle that the course of release 1.2.0 saved.
	Lesson Origin = "lesson"
	// Practice is a game tried again from its review. It is never saved.
	Practice Origin = "practice"
)

// RoomKind names the kind of room that a game was played in. The store does not know its values.
type RoomKind string

// Game is a game with what the store knows it by. Kind says which of
// the games is set.
type Game struct {
	ID     ID
	Origin Origin
	Match  *rps.Match
	Guess  *guess.Game
	Puzzle *puzzle.Puzzle
	// RoomKind is set if the Origin is Room.
	RoomKind RoomKind
	// RetryOf is set on a second try at a puzzle, to the one that was first missed.
	RetryOf ID
}

// Entry is what lists show of a game. Kind says which of the summaries is set.
type Entry struct {
	ID       ID        `json:"-"`
	Updated  time.Time `json:"-"`
	Finished bool      `json:"-"`
	// Unreadable entries have nothing but the fields above.
	Unreadable bool           `json:"-"`
	Origin     Origin         `json:"origin"`
	Match      *MatchEntry    `json:"rps,omitempty"`
	Guess      *GuessEntry    `json:"guess,omitempty"`
	Puzzle     *puzzle.Result `json:"puzzle,omitempty"`
	RoomKind   RoomKind       `json:"room,omitempty"`
	// ForkOf is set on a fork, to the game that it is a copy of.
	ForkOf ID `json:"fork_of,omitempty"`
	// EndedOn is the player's date when a daily puzzle ended.
	EndedOn guess.Day `json:"ended_on,omitempty"`
	// RetryOf is as in Game.
	RetryOf ID `json:"retry_of,omitempty"`
	// Untouched is set on a puzzle that has only been looked at.
	Untouched bool `json:"untouched,omitempty"`
	// WrongAnswers holds the first few that a puzzle got.
	WrongAnswers []guess.Number `json:"wrong_answers,omitempty"`
	// RatingChange is set once a puzzle has moved the player's rating.
	RatingChange *RatingChange `json:"rating_change,omitempty"`
}

// Tally counts outcomes for the player.
type Tally struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Ties   int `json:"ties"`
}

// Sum returns how many were counted.
func (t Tally) Sum() int { return t.Wins + t.Losses + t.Ties }

// Outcome returns who is ahead.
func (t Tally) Outcome() rps.Outcome { return rps.Score{Wins: t.Wins, Losses: t.Losses}.Outcome() }

// Add adds another tally, so many times; -1 takes it away.
func (t *Tally) Add(other Tally, times int) {
	*t = Tally{t.Wins + times*other.Wins, t.Losses + times*other.Losses, t.Ties + times*other.Ties}
}

// Day returns the day of a daily game, or "".
func (e Entry) Day() guess.Day {
	if h, ok := e.handler().(dailyHandler); ok {
		return h.day(e)
	}
	return ""
}

// DailyResult returns how a game that has a Day stands, in the terms of a daily number.
func (e Entry) DailyResult() guess.Result {
	if h, ok := e.handler().(dailyHandler); ok {
		return h.dailyResult(e)
	}
	return guess.Result{}
}

// Binding reports whether a game counts even if it is left unfinished.
func (e Entry) Binding() bool {
	h := e.handler()
	return h != nil && h.binding(e)
}

// Decided reports whether the game has its outcome, as the statistics count it. One that
// is not Finished as well still has to ask whether to show its answer.
func (e Entry) Decided() bool {
	if h := e.handler(); h != nil {
		return h.decided(e)
	}
	return e.Finished
}

// Spoiled reports whether a fork of the game gave its answer away.
func (e Entry) Spoiled() bool {
	h, ok := e.handler().(spoiler)
	return ok && h.spoiled(e)
}

// Kind returns the kind of game, or "" if the entry is unreadable.
func (e Entry) Kind() Kind { return kindOf(e.handler()) }

// Kind returns the kind of game.
func (g Game) Kind() Kind { return kindOf(g.handler()) }

// Len returns the count of events so far. It grows with every change.
func (g Game) Len() int { return g.handler().events(g).count }

// Begun reports whether anybody has moved.
func (g Game) Begun() bool { return g.handler().begun(g) }

// Abandon ends a game that is Binding, as discarding it does.
func (g Game) Abandon() { g.handler().abandon(g) }

// Entry sums the game up as it stands.
func (g Game) Entry() Entry {
	e := Entry{ID: g.ID, Origin: g.Origin, RoomKind: g.RoomKind, RetryOf: g.RetryOf}
	g.handler().summarise(g, &e)
	return e
}

// Export returns a finished game as other programs get it.
func (g Game) Export() Export { return g.handler().export(g) }

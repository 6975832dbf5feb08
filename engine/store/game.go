package store

import (
	"math/rand/v2"
	"time"

	"caicai/engine/guess"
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
)

// Game is a game with what the store knows it by. Either Match or Guess is set.
type Game struct {
	ID     ID
	Origin Origin
	Match  *rps.Match
	Guess  *guess.Game
}

// Entry is what lists show of a game. Either Match or Guess is set.
type Entry struct {
	ID       ID        `json:"-"`
	Updated  time.Time `json:"-"`
	Finished bool      `json:"-"`
	// Unreadable entries have nothing but the fields above.
	Unreadable bool        `json:"-"`
	Origin     Origin      `json:"origin"`
	Match      *MatchEntry `json:"rps,omitempty"`
	Guess      *GuessEntry `json:"guess,omitempty"`
}

// MatchEntry sums up a match.
type MatchEntry struct {
	Setup      rps.Setup      `json:"setup"`
	Rounds     Tally          `json:"rounds"`
	Tendencies rps.Tendencies `json:"tendencies"`
}

// GuessEntry sums up a game of guess the number.
type GuessEntry struct {
	Setup    guess.Setup   `json:"setup"`
	Guesses  int           `json:"guesses"`
	Outcome  guess.Outcome `json:"outcome"`
	Assisted bool          `json:"assisted"`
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

// The kinds of game, as the tables have them.
const (
	kindRPS   = "rps"
	kindGuess = "guess"
)

func (e Entry) kind() string {
	if e.Match != nil {
		return kindRPS
	}
	return kindGuess
}

// Binding reports whether a game counts even if it is left unfinished: it is
// already decided, or it is the day's one attempt.
func (e Entry) Binding() bool {
	return e.Guess != nil && (e.Guess.Outcome != guess.Undecided || e.Guess.Setup.Mode == guess.DailyMode)
}

// Len returns the count of events so far. It grows with every change.
func (g Game) Len() int {
	if g.Match != nil {
		return len(g.Match.Record().Events)
	}
	return len(g.Guess.Record().Events)
}

// Entry sums the game up as it stands.
func (g Game) Entry() Entry {
	e := Entry{ID: g.ID, Origin: g.Origin}
	if m := g.Match; m != nil {
		s := m.Score()
		e.Finished, e.Match = m.Over(), &MatchEntry{m.Setup(), Tally{s.Wins, s.Losses, s.Ties}, m.Tendencies()}
		return e
	}
	e.Finished = g.Guess.Phase() == guess.Over
	e.Guess = &GuessEntry{g.Guess.Setup(), len(g.Guess.Boards()[0].Turns), g.Guess.Outcome(), g.Guess.Assisted()}
	return e
}

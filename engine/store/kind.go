package store

import (
	"encoding/json"
	"errors"
	"slices"
	"sync"

	"caicai/engine/guess"
)

// Kind names a kind of game, in the tables and in exports.
type Kind string

// The kinds of game.
const (
	MatchKind  Kind = "rps"
	GuessKind  Kind = "guess"
	PuzzleKind Kind = "puzzle"
)

// A kindTable is all that the store knows of one kind of game. The rest of the
// package calls games through it, and never asks which kind one is.
type kindTable struct {
	kind Kind
	// inGame and inEntry report whether this kind's field is the one that is set.
	inGame  func(Game) bool
	inEntry func(Entry) bool

	// events returns a list that later play does not change.
	events func(Game) eventList
	// begun reports whether anybody has moved.
	begun func(Game) bool
	// abandon ends a binding game that the player is discarding.
	abandon func(Game)
	// summarise sets an entry's Finished and its field for this kind.
	summarise func(Game, *Entry)
	// inherit gives a new entry what its events cannot tell, from the one that
	// it replaces. That may be empty.
	inherit func(e *Entry, before Entry)
	// restore sets a game's field for this kind, from the events' JSON.
	restore func(*Game, Entry, [][]byte) error
	export  func(Game) Export

	// day returns the day of a daily game, or "".
	day func(Entry) guess.Day
	// dayPrefix keeps its days apart from another kind's, in the column that allows each day one attempt.
	dayPrefix guess.Day
	// dailyResult is for a game that has a day, and spoil for one whose fork has been saved. spoil
	// marks the original if the fork has given its answer away, and reports whether it has.
	dailyResult func(Entry) guess.Result
	spoil       func(attempt *Entry, fork Entry) bool

	validate func(Entry) error
	binding  func(Entry) bool
	// retotal moves the totals from one state of a game to the next. Either
	// entry may be empty, which means no game.
	retotal func(tx *transaction, before, after Entry) error
	// checkTotals returns ErrUnreadable if any total makes no sense.
	checkTotals func(*transaction) error
}

// kindTables returns an array, since it is asked for on every key and a slice would be garbage.
func kindTables() [3]kindTable { return [...]kindTable{matchTable(), guessTable(), puzzleTable()} }

// withDefaults fills in what a kind leaves out because it has no daily games or nothing to inherit.
func (t kindTable) withDefaults() kindTable {
	if t.inherit == nil {
		t.inherit = func(*Entry, Entry) {}
	}
	if t.day == nil {
		t.day = func(Entry) guess.Day { return "" }
	}
	if t.spoil == nil {
		t.spoil = func(*Entry, Entry) bool { return false }
	}
	return t
}

// tableWhere returns the one table that fits, or else one of no kind.
func tableWhere(fits func(kindTable) bool) kindTable {
	tables := kindTables()
	fitting := slices.DeleteFunc(tables[:], func(t kindTable) bool { return !fits(t) })
	if len(fitting) != 1 {
		return kindTable{}.withDefaults()
	}
	return fitting[0].withDefaults()
}

func (g Game) table() kindTable { return tableWhere(func(t kindTable) bool { return t.inGame(g) }) }

func (e Entry) table() kindTable { return tableWhere(func(t kindTable) bool { return t.inEntry(e) }) }

// An eventList is the events of a game of any kind.
type eventList struct {
	count int
	// encode returns the JSON of one event.
	encode func(i int) string
}

func listEvents[Event any](events []Event) eventList {
	return eventList{len(events), func(i int) string { return encode(events[i]) }}
}

// decodeEvents shares a very long game out among the cores, since decoding is most of the time that it takes to load.
func decodeEvents[Event any](encoded [][]byte) ([]Event, error) {
	const share = 10_000
	events := make([]Event, len(encoded))
	errs := make([]error, len(encoded)/share+1)
	decode := func(part int) {
		for i := part * share; i < min((part+1)*share, len(encoded)) && errs[part] == nil; i++ {
			errs[part] = json.Unmarshal(encoded[i], &events[i])
		}
	}
	var others sync.WaitGroup
	for part := 1; part < len(errs); part++ {
		others.Go(func() { decode(part) })
	}
	decode(0)
	others.Wait()
	return events, errors.Join(errs...)
}

// Export is a finished game as other programs get it.
type Export struct {
	Outcome   string            `json:"outcome"`
	Assisted  bool              `json:"assisted"`
	Abandoned bool              `json:"abandoned,omitempty"`
	Setup     json.RawMessage   `json:"setup"`
	Moves     []json.RawMessage `json:"moves"`
}

func newExport[Setup, Event any](outcome string, setup Setup, moves []Event) Export {
	e := Export{Outcome: outcome, Setup: json.RawMessage(encode(setup)), Moves: make([]json.RawMessage, len(moves))}
	for i, move := range moves {
		e.Moves[i] = json.RawMessage(encode(move))
	}
	return e
}

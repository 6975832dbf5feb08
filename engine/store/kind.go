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

// A handler is all that the store needs of every kind of game. The shared code calls games through it, and never
// asks which kind it has. What only some kinds can do is in dailyHandler, inheritor and spoiler.
type handler interface {
	kind() Kind
	// inGame and inEntry report whether this kind's field is set.
	inGame(Game) bool
	inEntry(Entry) bool

	// events returns a list that later play does not change.
	events(Game) eventList
	// begun reports whether anybody has moved.
	begun(Game) bool
	// abandon ends a binding game that the player is discarding.
	abandon(Game)
	// summarise sets an entry's Finished and its field for this kind.
	summarise(Game, *Entry)
	// restore sets a game's field for this kind, from the JSON of its events.
	restore(g *Game, e Entry, events [][]byte) error
	export(Game) Export

	validate(Entry) error
	// binding reports whether a game counts even if it is left unfinished.
	binding(Entry) bool
	// decided reports whether a game has its outcome, which it may have before it is finished.
	decided(Entry) bool
	// retotal moves the totals from one state of a game to the next. An empty entry stands for no game.
	retotal(tx *transaction, before, after Entry) error
	// checkTotals returns ErrUnreadable if any total makes no sense.
	checkTotals(*transaction) error
}

// A dailyHandler is the handler of a kind that has one game for each day.
type dailyHandler interface {
	handler
	// day returns the day of a daily game, or "" for any other game.
	day(Entry) guess.Day
	// dayKey returns a day as the day column has it. That column is unique, so each kind needs keys of its own.
	dayKey(guess.Day) guess.Day
	// dailyResult returns how a daily game stands, in the terms that a streak is counted in.
	dailyResult(Entry) guess.Result
}

// An inheritor is the handler of a kind whose entries hold more than its events can tell.
type inheritor interface {
	// inherit carries that over to a new entry from the one that it replaces, which may be empty.
	inherit(e *Entry, before Entry)
}

// A spoiler is the handler of a kind with a hidden answer, which a fork of a game can give away.
type spoiler interface {
	// spoil marks the original if the fork has given its answer away, and reports whether it has.
	spoil(original *Entry, fork Entry) bool
	spoiled(Entry) bool
}

// handlers is the one list of the kinds.
func handlers() []handler { return []handler{matchHandler{}, guessHandler{}, puzzleHandler{}} }

// onlyHandler returns the handler that fits. It returns nil if none does or several do, as in a damaged entry.
func onlyHandler(fits func(handler) bool) handler {
	fitting := slices.DeleteFunc(handlers(), func(h handler) bool { return !fits(h) })
	if len(fitting) != 1 {
		return nil
	}
	return fitting[0]
}

func (g Game) handler() handler { return onlyHandler(func(h handler) bool { return h.inGame(g) }) }

func (e Entry) handler() handler { return onlyHandler(func(h handler) bool { return h.inEntry(e) }) }

// kindOf returns a handler's kind, or "" if there is no handler.
func kindOf(h handler) Kind {
	if h == nil {
		return ""
	}
	return h.kind()
}

// inherit gives an entry what its events cannot tell, from the one that it replaces.
func (e *Entry) inherit(before Entry) {
	if h, ok := e.handler().(inheritor); ok {
		h.inherit(e, before)
	}
}

// dayKey returns what the day column holds for the one attempt at this game's day, or "" if it has no day.
func (e Entry) dayKey() guess.Day {
	if h, ok := e.handler().(dailyHandler); ok && h.day(e) != "" {
		return h.dayKey(h.day(e))
	}
	return ""
}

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

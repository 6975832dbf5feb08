package store

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"caicai/engine/guess"
)

// A position is how far this copy has written a game, and under which name.
type position struct {
	id     ID
	events int
	forked bool
}

// Save writes a game as it stands. teaches lets the reader learn from a new
// match in later ones.
func (s *Store) Save(g Game, now time.Time, teaches bool) {
	entry, events := g.Entry(), g.table().events(g)
	entry.Updated = now
	s.enqueue(job{writes: true, game: g.ID, run: func(tx *sql.Tx) error { return s.save(tx, entry, events, teaches) }})
}

// save adds the events that are not there yet. If another copy has added its
// own in the meantime, this one's game goes on as a separate game.
func (s *Store) save(tx *sql.Tx, entry Entry, events eventList, teaches bool) error {
	name := entry.ID
	at := s.saved[name]
	at.id = cmp.Or(at.id, name)
	before, stored, err := entryOf(tx, at.id)
	switch {
	case errors.Is(err, sql.ErrNoRows): // new, or lost with a file, or discarded elsewhere
		at.events = 0
	case err != nil:
		return err
	case at.events == events.count:
		return nil
	case stored != at.events || before.Unreadable:
		at, before = position{id: NewID(name.Started()), forked: true}, Entry{}
	}
	var day sql.Null[guess.Day]
	if at.events == 0 && entry.Kind() == GuessKind && entry.Guess.Setup.Day != "" && !at.forked {
		day.V = entry.Guess.Setup.Day
		if err := tx.QueryRow("SELECT EXISTS (SELECT 1 FROM games WHERE day = ?)", day.V).Scan(&at.forked); err != nil {
			return err
		}
		day.Valid = !at.forked
	}
	if entry.ID = at.id; at.forked {
		entry.Origin, teaches = Forked, false
	}
	_, err = tx.Exec(`
		INSERT INTO games (id, kind, updated, finished, day, teaches, events, entry) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (id) DO UPDATE
		SET updated = excluded.updated, finished = excluded.finished, events = excluded.events, entry = excluded.entry`,
		entry.ID, entry.Kind(), entry.Updated.UnixMilli(), entry.Finished, day, teaches, events.count, encode(entry))
	for ; at.events < events.count && err == nil; at.events++ {
		_, err = tx.Exec("INSERT INTO events (game, seq, event) VALUES (?, ?, ?)", at.id, at.events, events.encode(at.events))
	}
	if err != nil {
		return err
	}
	s.saved[name] = at
	return retotal(tx, before, entry)
}

// encode cannot fail on the plain data that this package saves.
func encode[T any](value T) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(data)
}

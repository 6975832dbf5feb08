package store

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"caicai/engine/guess"
)

// Save writes a game as it stands. teaches lets the reader learn from a new
// match in later ones.
func (s *Store) Save(g Game, now time.Time, teaches bool) {
	entry := g.Entry()
	events := g.handler().events(g)
	entry.Updated = now
	run := func(tx *transaction) error { return save(tx, entry, events, teaches) }
	s.enqueue(job{writes: true, saves: &entry, run: run})
}

// save adds the events that are not there yet. If another copy has added its
// own in the meantime, this one's game goes on as a separate game.
func save(tx *transaction, entry Entry, events eventList, teaches bool) error {
	name := entry.ID
	at, known := tx.positions[name]
	erasure, err := lastErasure(tx)
	if err != nil {
		return err
	}
	if known && erasure != "" && erasure != at.erasure {
		if !at.erased {
			tx.warnings = append(tx.warnings, Warning{Kind: Erased})
		}
		at.erased = true
		tx.moved[name] = at
		return nil
	}
	at.id = cmp.Or(at.id, name)
	wasForked := at.forked
	var forkOf ID
	before, stored, err := entryOf(tx, at.id)
	switch {
	case errors.Is(err, sql.ErrNoRows): // The game is new, or was lost with a file, or was discarded elsewhere.
		at.events = 0
	case err != nil:
		return err
	case at.events == events.count:
		return nil
	case stored != at.events || before.Unreadable:
		forkOf = cmp.Or(before.ForkOf, at.id)
		at = position{id: NewID(name.Started()), forked: true}
		before = Entry{}
	}
	var day sql.Null[guess.Day]
	if at.events == 0 && !at.forked {
		day, at.forked, err = claimDay(tx, entry)
		if err != nil {
			return err
		}
	}
	entry.ID = at.id
	if at.forked {
		entry.Origin = Forked
		teaches = false
	}
	entry.ForkOf = cmp.Or(before.ForkOf, forkOf)
	if at.forked && !wasForked {
		tx.warnings = append(tx.warnings, Warning{Kind: Fork})
	}
	if before.Finished { // A later look at the answer does not change when it ended.
		entry.Updated = before.Updated
	}
	entry.inherit(before)
	if err := writeGame(tx, entry, day, teaches, events, at.events); err != nil {
		return err
	}
	at.events = events.count
	at.erasure = erasure
	tx.moved[name] = at
	return errors.Join(retotal(tx, before, entry), spoilOriginal(tx, entry))
}

// writeGame writes a game's row, and its events from one on.
func writeGame(tx *transaction, entry Entry, day sql.Null[guess.Day], teaches bool, events eventList, from int) error {
	_, err := tx.Exec(`
		INSERT INTO games (id, kind, updated, finished, day, teaches, events, entry) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (id) DO UPDATE
		SET updated = excluded.updated, finished = excluded.finished, events = excluded.events, entry = excluded.entry`,
		entry.ID, entry.Kind(), entry.Updated.UnixMilli(), entry.Finished, day, teaches, events.count, encode(entry))
	for seq := from; seq < events.count && err == nil; seq++ {
		_, err = tx.Exec("INSERT INTO events (game, seq, event) VALUES (?, ?, ?)", entry.ID, seq, events.encode(seq))
	}
	return err
}

// Saved returns the entry of a game that this copy has saved or loaded, once
// every earlier save is done. After a fork it is the fork's.
func (s *Store) Saved(id ID) (Entry, error) {
	return read(s, func(tx *transaction) (Entry, error) {
		entry, _, err := entryOf(tx, cmp.Or(tx.positions[id].id, id))
		if errors.Is(err, sql.ErrNoRows) {
			err = unreadable(err)
		}
		return entry, err
	})
}

// encode cannot fail on the plain data that this package saves.
func encode[T any](value T) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(data)
}

// spoilOriginal marks the game that a fork is a copy of, if the fork has given its answer away while it is still open.
func spoilOriginal(tx *transaction, fork Entry) error {
	h, canSpoil := fork.handler().(spoiler)
	if !canSpoil || fork.Origin != Forked {
		return nil
	}
	original, err := originalOf(tx, fork)
	if err != nil || original == nil || original.Kind() != fork.Kind() {
		return err
	}
	if !h.spoil(original, fork) {
		return nil
	}
	return updateEntry(tx, *original)
}

// originalOf returns the game that a fork is a copy of, or nil. Two copies of a daily may each have been dealt it.
func originalOf(tx *transaction, fork Entry) (*Entry, error) {
	if fork.Day() != "" {
		return first(tx, "WHERE day = ?", fork.dayKey())
	}
	return first(tx, "WHERE id = ?", fork.ForkOf)
}

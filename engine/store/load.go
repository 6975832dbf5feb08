package store

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
)

func unreadable(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w: %w", ErrUnreadable, err)
}

// collect runs a query and reads each of its rows.
func collect[T any](tx *transaction, scan func(*sql.Rows) (T, error), query string, args ...any) (all []T, err error) {
	rows, err := tx.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		value, err := scan(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, value)
	}
	return all, rows.Err()
}

func scanJSON[T any](rows *sql.Rows) (value T, err error) {
	var data []byte
	if err = rows.Scan(&data); err == nil {
		err = json.Unmarshal(data, &value)
	}
	return value, unreadable(err)
}

const selectEntries = "SELECT id, updated, finished, entry FROM games "

// scanEntry marks a bad entry rather than failing, so that it hides no other.
func scanEntry(rows *sql.Rows) (Entry, error) {
	var e Entry
	var updated int64
	var data []byte
	if err := rows.Scan(&e.ID, &updated, &e.Finished, &data); err != nil {
		return e, unreadable(err)
	}
	e.Updated = time.UnixMilli(updated)
	if whole := e; json.Unmarshal(data, &whole) == nil && whole.sound() {
		return whole, nil
	}
	e.Unreadable = true
	return e, nil
}

// sound reports whether an entry that was read from a file makes sense.
func (e Entry) sound() bool {
	savedOrigins := []Origin{Dealt, Seeded, Challenged, Forked, Archive, Room, Given, Lesson}
	h := e.handler()
	return slices.Contains(savedOrigins, e.Origin) && h != nil && h.validate(e) == nil
}

func scanValue[T any](rows *sql.Rows) (value T, err error) {
	err = rows.Scan(&value)
	return value, unreadable(err)
}

// first returns the first entry that some clauses select, or nil.
func first(tx *transaction, clauses string, args ...any) (*Entry, error) {
	entries, err := collect(tx, scanEntry, selectEntries+clauses+" LIMIT 1", args...)
	if len(entries) == 0 {
		return nil, err
	}
	return &entries[0], nil
}

// entryOf also returns the game's count of events.
func entryOf(tx *transaction, id ID) (entry Entry, events int, err error) {
	counts, err := collect(tx, scanValue[int], "SELECT events FROM games WHERE id = ?", id)
	if err != nil {
		return Entry{}, 0, err
	}
	found, err := first(tx, "WHERE id = ?", id)
	if err != nil || found == nil || counts == nil {
		return Entry{}, 0, cmp.Or(err, sql.ErrNoRows)
	}
	return *found, counts[0], nil
}

func restore(tx *transaction, e Entry) (Game, error) {
	g := Game{ID: e.ID, Origin: e.Origin, RoomKind: e.RoomKind, RetryOf: e.RetryOf}
	if e.Unreadable {
		return g, ErrUnreadable
	}
	events, err := collect(tx, scanValue[[]byte], "SELECT event FROM events WHERE game = ? ORDER BY seq", e.ID)
	if err != nil {
		return g, err
	}
	if err := e.handler().restore(&g, e, events); err != nil {
		return g, unreadable(err)
	}
	if g.Entry().Finished != e.Finished { // Its last events are missing.
		return g, ErrUnreadable
	}
	return g, nil
}

// Load returns a game, to look at or to go on with.
func (s *Store) Load(id ID) (Game, error) {
	return read(s, func(tx *transaction) (Game, error) {
		entry, events, err := entryOf(tx, id)
		if errors.Is(err, sql.ErrNoRows) {
			err = unreadable(err)
		}
		if err != nil {
			return Game{}, err
		}
		erasure, err := lastErasure(tx)
		if err != nil {
			return Game{}, err
		}
		tx.moved[id] = position{id: id, events: events, erasure: erasure}
		return restore(tx, entry)
	})
}

// Read returns a game only to look at. Unlike Load, it leaves alone where this copy has got to in saving it.
func (s *Store) Read(id ID) (Game, error) {
	return read(s, func(tx *transaction) (Game, error) {
		entry, _, err := entryOf(tx, id)
		if errors.Is(err, sql.ErrNoRows) {
			err = unreadable(err)
		}
		if err != nil {
			return Game{}, err
		}
		return restore(tx, entry)
	})
}

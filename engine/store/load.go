package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"caicai/engine/guess"
	"caicai/engine/rps"
)

func unreadable(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w: %w", ErrUnreadable, err)
}

// collect runs a query and reads each of its rows.
func collect[T any](tx *sql.Tx, scan func(*sql.Rows) (T, error), query string, args ...any) (all []T, err error) {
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

func scanEntry(rows *sql.Rows) (e Entry, err error) {
	var updated int64
	var data []byte
	if err = rows.Scan(&e.ID, &updated, &e.Finished, &data); err == nil {
		e.Updated, err = time.UnixMilli(updated), json.Unmarshal(data, &e)
	}
	switch {
	case err != nil:
	case !slices.Contains([]Origin{Dealt, Seeded, Challenged, Forked}, e.Origin) || (e.Match == nil) == (e.Guess == nil):
		err = errors.New("an entry is of no known kind")
	case e.Match != nil:
		err = e.Match.Setup.Validate()
	default:
		err = e.Guess.Setup.Validate()
	}
	return e, unreadable(err)
}

// first returns the first entry that some clauses select, or nil.
func first(tx *sql.Tx, clauses string, args ...any) (*Entry, error) {
	entries, err := collect(tx, scanEntry, selectEntries+clauses+" LIMIT 1", args...)
	if len(entries) == 0 {
		return nil, err
	}
	return &entries[0], nil
}

// entryOf also returns the game's count of events.
func entryOf(tx *sql.Tx, id ID) (entry Entry, events int, err error) {
	if err := tx.QueryRow("SELECT events FROM games WHERE id = ?", id).Scan(&events); err != nil {
		return Entry{}, 0, err
	}
	found, err := first(tx, "WHERE id = ?", id)
	if err != nil {
		return Entry{}, 0, err
	}
	return *found, events, nil
}

func restore(tx *sql.Tx, e Entry) (Game, error) {
	const query = "SELECT event FROM events WHERE game = ? ORDER BY seq"
	g := Game{ID: e.ID, Origin: e.Origin}
	if e.Match != nil {
		events, err := collect(tx, scanJSON[rps.Event], query, e.ID)
		if err != nil {
			return g, err
		}
		g.Match, err = rps.Restore(rps.Record{Setup: e.Match.Setup, Events: events})
		return g, unreadable(err)
	}
	events, err := collect(tx, scanJSON[guess.Event], query, e.ID)
	if err != nil {
		return g, err
	}
	g.Guess, err = guess.Restore(guess.Record{Setup: e.Guess.Setup, Events: events})
	return g, unreadable(err)
}

// Load returns a game, to look at or to go on with.
func (s *Store) Load(id ID) (Game, error) {
	return read(s, func(tx *sql.Tx) (Game, error) {
		entry, events, err := entryOf(tx, id)
		if errors.Is(err, sql.ErrNoRows) {
			err = unreadable(err)
		}
		if err != nil {
			return Game{}, err
		}
		s.saved[id] = position{id: id, events: events}
		return restore(tx, entry)
	})
}

// Overview is what the menu offers. Each entry is nil if there is none.
type Overview struct {
	// Latest is the unfinished game that was played last.
	Latest *Entry
	// Match and Guess are the latest unfinished of their kinds, dailies aside.
	Match, Guess *Entry
	// Daily is today's attempt.
	Daily *Entry
}

// Overview returns what the menu offers on a day.
func (s *Store) Overview(today guess.Day) (Overview, error) {
	return read(s, func(tx *sql.Tx) (o Overview, err error) {
		const latest, ofKind = " ORDER BY updated DESC, id DESC", "WHERE NOT finished AND day IS NULL AND kind = ?"
		var errs [4]error
		o.Latest, errs[0] = first(tx, "WHERE finished = 0"+latest)
		o.Match, errs[1] = first(tx, ofKind+latest, kindRPS)
		o.Guess, errs[2] = first(tx, ofKind+latest, kindGuess)
		o.Daily, errs[3] = first(tx, "WHERE day = ?", today)
		return o, errors.Join(errs[:]...)
	})
}

// History is a stretch of the list of all games: unfinished ones first, then
// the latest first.
type History struct {
	Total, Offset int
	Entries       []Entry
}

// History returns up to count entries from an offset.
func (s *Store) History(offset, count int) (History, error) {
	return read(s, func(tx *sql.Tx) (h History, err error) {
		if err = tx.QueryRow("SELECT count(*) FROM games").Scan(&h.Total); err != nil {
			return h, err
		}
		h.Offset = max(min(offset, h.Total-count), 0)
		const order = " ORDER BY finished, updated DESC, id DESC"
		// The inner query skips along the index without touching the rows.
		h.Entries, err = collect(tx, scanEntry, selectEntries+"WHERE id IN (SELECT id FROM games"+order+" LIMIT ? OFFSET ?)"+order, count, h.Offset)
		return h, err
	})
}

// Lessons returns the last rounds, oldest first, of the matches before one
// that the reader may learn from.
func (s *Store) Lessons(before ID, most int) ([]rps.Round, error) {
	events, err := read(s, func(tx *sql.Tx) ([]rps.Event, error) {
		return collect(tx, scanJSON[rps.Event], `
			SELECT event FROM games CROSS JOIN events ON game = id
			WHERE teaches AND id < ? AND event ->> 'kind' = 'round' ORDER BY id DESC, seq DESC LIMIT ?`, before, most)
	})
	var rounds []rps.Round
	for _, e := range slices.Backward(events) {
		if e.Round != nil {
			rounds = append(rounds, *e.Round)
		}
	}
	return rounds, err
}

// EachFinished visits every finished game, oldest first. It reads in batches,
// so that other copies can write in between. Games that cannot be read are
// passed over, and reported at the end.
func (s *Store) EachFinished(visit func(Entry, Game) error) error {
	type loaded struct {
		Entry
		Game
		err error
	}
	var passedOver error
	for after := ID(0); ; {
		batch, err := read(s, func(tx *sql.Tx) (batch []loaded, err error) {
			entries, err := collect(tx, scanEntry, selectEntries+"WHERE id > ? AND +finished ORDER BY id LIMIT 500", after)
			for _, e := range entries {
				g, err := restore(tx, e)
				if err != nil && !errors.Is(err, ErrUnreadable) {
					return nil, err
				}
				batch = append(batch, loaded{e, g, err})
			}
			return batch, err
		})
		if err != nil || len(batch) == 0 {
			return errors.Join(err, passedOver)
		}
		for _, l := range batch {
			if after = l.Entry.ID; l.err != nil {
				passedOver = l.err
			} else if err := visit(l.Entry, l.Game); err != nil {
				return err
			}
		}
	}
}

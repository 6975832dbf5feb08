package store

import (
	"errors"
	"slices"

	"caicai/engine/guess"
	"caicai/engine/rps"
)

// Overview is what the menu offers. Each entry is nil if there is none.
type Overview struct {
	// Latest is the unfinished game that was played last. A puzzle that was only looked at was not played.
	Latest *Entry
	// Superseded is set if another game has been played to its end since Latest was left.
	Superseded bool
	// Match, Guess and Puzzle are the latest unfinished of their kinds, dailies aside.
	Match, Guess, Puzzle *Entry
	// Daily is today's attempt.
	Daily *Entry
	// DailyPuzzle is today's attempt at the puzzle.
	DailyPuzzle *Entry
	// First is the game that was begun first.
	First *Entry
	// PuzzlesSolved is as Store.PuzzlesSolved.
	PuzzlesSolved int
}

// Overview returns what the menu offers on a day.
func (s *Store) Overview(today guess.Day) (Overview, error) {
	return read(s, func(tx *transaction) (o Overview, err error) {
		const latest = " ORDER BY updated DESC, id DESC"
		const ofKind = "WHERE NOT finished AND day IS NULL AND kind = ?"
		const isTouched = "iif(json_valid(entry), entry ->> 'untouched', NULL) IS NULL"
		find := func(clauses string, args ...any) *Entry {
			e, findErr := first(tx, clauses, args...)
			err = errors.Join(err, findErr)
			if e == nil || e.Unreadable {
				return nil
			}
			return e
		}
		o.Latest = find("WHERE finished = 0 AND " + isTouched + latest)
		if finished := find("WHERE finished = 1" + latest); o.Latest != nil && finished != nil {
			o.Superseded = finished.Updated.After(o.Latest.Updated)
		}
		o.Match = find(ofKind+latest, MatchKind)
		o.Guess = find(ofKind+latest, GuessKind)
		o.Puzzle = find(ofKind+latest, PuzzleKind)
		o.Daily = find("WHERE day = ?", guessHandler{}.dayKey(today))
		o.DailyPuzzle = find("WHERE day = ?", puzzleHandler{}.dayKey(today))
		o.First = find("ORDER BY id")
		solved, solvedErr := puzzlesSolved(tx)
		o.PuzzlesSolved = solved
		return o, errors.Join(err, solvedErr)
	})
}

// History is a stretch of the list of all games: unfinished ones first, then
// the latest first.
type History struct {
	Total, Offset int
	Entries       []Entry
	// Folded is how many games the list leaves out.
	Folded int
}

// History returns up to count entries from an offset.
func (s *Store) History(offset, count int) (History, error) { return s.history("", offset, count) }

// FoldedHistory is History without the endless matches that were left after a round or two.
func (s *Store) FoldedHistory(offset, count int) (History, error) {
	return s.history(" WHERE NOT folded", offset, count)
}

func (s *Store) history(filter string, offset, count int) (History, error) {
	return read(s, func(tx *transaction) (h History, err error) {
		var all int
		counts := "SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM games" + filter + ")"
		err = tx.QueryRow(counts).Scan(&all, &h.Total)
		if err != nil {
			return h, err
		}
		h.Folded = all - h.Total
		h.Offset = max(min(offset, h.Total-count), 0)
		const order = " ORDER BY finished, updated DESC, id DESC"
		// The inner query skips along the index without touching the rows.
		stretch := "SELECT id FROM games" + filter + order + " LIMIT ? OFFSET ?"
		h.Entries, err = collect(tx, scanEntry, selectEntries+"WHERE id IN ("+stretch+")"+order, count, h.Offset)
		if err == nil && len(h.Entries) != min(count, h.Total-h.Offset) { // The index names rows that are not there.
			err = ErrUnreadable
		}
		return h, err
	})
}

// RememberedRounds returns the last rounds, oldest first, of the matches before one
// that the reader may learn from.
func (s *Store) RememberedRounds(before ID, most int) ([]rps.Round, error) {
	events, err := read(s, func(tx *transaction) ([]rps.Event, error) {
		return collect(tx, scanJSON[rps.Event], `
			SELECT event FROM games CROSS JOIN events ON game = id
			WHERE teaches AND id < ? AND event LIKE '{"kind":"round"%'
			ORDER BY id DESC, seq DESC LIMIT ?`, before, most)
	})
	var rounds []rps.Round
	for _, e := range slices.Backward(events) {
		if e.Round != nil {
			rounds = append(rounds, *e.Round)
		}
	}
	return rounds, err
}

// EachDecided visits every game that is Decided, oldest first. It reads in batches,
// so that other copies can write in between. Games that cannot be read are
// passed over, and counted in an *UnreadableError at the end.
func (s *Store) EachDecided(visit func(Entry, Game) error) error {
	type loaded struct {
		Entry
		Game
		err error
	}
	// Damage can hide a game without any error, so the file is checked first.
	if err := s.wait(job{run: check}); err != nil {
		return err
	}
	const batchSize = 500
	passedOver := 0
	for after := ID(0); ; {
		batch, err := read(s, func(tx *transaction) (batch []loaded, err error) {
			entries, err := collect(tx, scanEntry, selectEntries+"WHERE id > ? ORDER BY id LIMIT ?", after, batchSize)
			for _, e := range entries {
				g, err := restore(tx, e)
				if err != nil && !errors.Is(err, ErrUnreadable) {
					return nil, err
				}
				batch = append(batch, loaded{e, g, err})
			}
			return batch, err
		})
		if err == nil && len(batch) == 0 && passedOver > 0 {
			return &UnreadableError{passedOver}
		}
		if err != nil || len(batch) == 0 {
			return err
		}
		for _, l := range batch {
			after = l.Entry.ID
			if !l.Decided() {
				continue
			}
			if l.err != nil {
				passedOver++
			} else if err := visit(l.Entry, l.Game); err != nil {
				return err
			}
		}
	}
}

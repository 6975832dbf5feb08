package store

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"caicai/engine/guess"
)

// missKind names the totals that list the missed puzzles, one for each.
const missKind Kind = "missed_puzzles"

// A miss is a puzzle that waits for a clean solve.
type miss struct {
	Game ID `json:"game"`
	// Tried is when it was last played, in Unix milliseconds.
	Tried int64 `json:"tried"`
}

func (m miss) rules() (string, bool) { return strconv.FormatInt(int64(m.Game), 10), m.Game != 0 }

// listMiss puts a missed puzzle on the list, or takes it off after a clean second try. A learner's
// first puzzles have no grade, and their hints are free.
func (m puzzleMove) listMiss(tx *transaction) error {
	listed := miss{Game: cmp.Or(m.RetryOf, m.ID), Tried: m.Updated.UnixMilli()}
	key, _ := listed.rules()
	var err error
	switch {
	case !m.Puzzle.Graded():
	case m.Puzzle.Clean():
		_, err = tx.Exec("DELETE FROM totals WHERE kind = ? AND rules = ?", missKind, key)
	case m.judges:
		err = updateTotal(tx, missKind, key, func(t *miss) { *t = listed })
	default: // Its answer has only now been seen, so it waits another day, if it is still listed.
		_, err = tx.Exec("UPDATE totals SET total = ? WHERE kind = ? AND rules = ?", encode(listed), missKind, key)
	}
	return err
}

// Misses lists the puzzles that were missed, and have not been solved cleanly since.
type Misses struct {
	// Due holds those that were last tried before today. The one that has waited longest comes first.
	Due []ID
	// Later counts the others.
	Later int
}

// Misses returns the list as it is at a time, by the calendar of that time's zone.
func (s *Store) Misses(now time.Time) (Misses, error) {
	all, err := read(s, func(tx *transaction) ([]miss, error) { return totalsOf[miss](tx, missKind) })
	slices.SortStableFunc(all, func(a, b miss) int { return cmp.Compare(a.Tried, b.Tried) })
	var misses Misses
	for _, m := range all {
		if guess.DayOf(time.UnixMilli(m.Tried).In(now.Location())) < guess.DayOf(now) {
			misses.Due = append(misses.Due, m.Game)
		} else {
			misses.Later++
		}
	}
	return misses, err
}

package store

import (
	"cmp"
	"database/sql"
	"errors"
	"slices"

	"caicai/engine/guess/solver"
)

// skillsKept is how many of the latest games the statistics chart.
const skillsKept = 60

// Rate saves the review's rating of a finished game. That takes a while to work
// out, so it comes after the game's last move.
func (s *Store) Rate(id ID, rating solver.Rating) {
	s.write(func(tx *transaction) error {
		entry, _, err := entryOf(tx, cmp.Or(tx.positions[id].id, id))
		if errors.Is(err, sql.ErrNoRows) || entry.Unreadable {
			return nil
		}
		if err != nil {
			return err
		}
		entry.table().setRating(&entry, rating)
		return updateEntry(tx, entry)
	})
}

func updateEntry(tx *transaction, e Entry) error {
	_, err := tx.Exec("UPDATE games SET entry = ? WHERE id = ?", encode(e), e.ID)
	return err
}

// latestSkills returns the skill in the latest games that count, oldest first.
func latestSkills(tx *transaction) (skills []int, err error) {
	// The condition is that of the index games_rated, to the letter.
	entries, err := collect(tx, scanEntry, selectEntries+`WHERE instr(entry, '"rating"') ORDER BY id DESC LIMIT ?`, 10*skillsKept)
	for _, e := range entries {
		skill, charted := e.table().skill(e)
		if charted && e.Origin == Dealt && len(skills) < skillsKept {
			skills = append(skills, skill)
		}
	}
	slices.Reverse(skills)
	return skills, err
}

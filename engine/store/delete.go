package store

import (
	"crypto/rand"
	"database/sql"
	"errors"
)

// Discard deletes an unfinished game, and takes it out of the statistics. It
// leaves one that is Binding, as another copy may have made it meanwhile. A game
// that cannot be read always goes.
func (s *Store) Discard(id ID) {
	s.write(func(tx *transaction) error {
		entry, _, err := entryOf(tx, id)
		if errors.Is(err, sql.ErrNoRows) {
			return nil
		}
		if err != nil {
			return err
		}
		if entry.Finished || entry.Binding() {
			if _, err := restore(tx, entry); !errors.Is(err, ErrUnreadable) {
				return err
			}
		}
		if err := deleteGame(tx, id); err != nil {
			return err
		}
		if entry.Unreadable || entry.Finished || entry.Binding() { // Streaks cannot be counted backwards.
			return rebuildTotals(tx)
		}
		return retotal(tx, entry, Entry{})
	})
}

func deleteGame(tx *transaction, id ID) error {
	_, err := tx.Exec("DELETE FROM games WHERE id = ?1; DELETE FROM events WHERE game = ?1", id)
	return err
}

// Forget keeps the reader from learning from any match so far.
func (s *Store) Forget() {
	s.write(func(tx *transaction) error {
		_, err := tx.Exec("UPDATE games SET teaches = 0 WHERE teaches")
		return err
	})
}

// Erase deletes every game and setting, damaged files too, and reports whether
// they are gone from the disk: a file that cannot be written keeps what it has.
// It leaves a random mark, by which other copies know not to write their games back.
func (s *Store) Erase() bool {
	if s.erase() {
		return true
	}
	// Unsaved moves that would pass the quota keep the store from going back to its file.
	// The first try has dropped them, so a second can reach it.
	if s.Unsaved().Cause == OverQuota {
		return s.erase()
	}
	return false
}

func (s *Store) erase() (erased bool) {
	err := s.wait(job{writes: true, run: func(tx *transaction) error {
		_, err := tx.Exec(`
			DELETE FROM games; DELETE FROM events; DELETE FROM totals; DELETE FROM settings;
			INSERT INTO settings (name, value) VALUES ('erasure', ?)`, encode(rand.Text()))
		s.setUnsaved(nil, s.cause)
		erased = !s.Persistent() || tx.onFile && s.file.removeDamaged() == nil
		return err
	}})
	return erased && err == nil
}

// lastErasure returns the mark of the last Erase, or "".
func lastErasure(tx *transaction) (mark string, err error) {
	err = tx.QueryRow("SELECT coalesce(max(value), '') FROM settings WHERE name = 'erasure'").Scan(&mark)
	return mark, err
}

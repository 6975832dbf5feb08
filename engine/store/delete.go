package store

import (
	"database/sql"
	"errors"
)

// Discard deletes an unfinished game, and takes it out of the statistics. It
// leaves one that is Binding, as another copy may have made it meanwhile.
func (s *Store) Discard(id ID) {
	s.write(func(tx *sql.Tx) error {
		entry, _, err := entryOf(tx, id)
		if errors.Is(err, sql.ErrNoRows) || entry.Finished || entry.Binding() {
			return nil
		}
		if err == nil {
			_, err = tx.Exec("DELETE FROM games WHERE id = ?1; DELETE FROM events WHERE game = ?1", id)
		}
		if err != nil {
			return err
		}
		return retotal(tx, entry, Entry{})
	})
}

// Forget keeps the reader from learning from any match so far.
func (s *Store) Forget() {
	s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec("UPDATE games SET teaches = 0 WHERE teaches")
		return err
	})
}

// Erase deletes every game and setting, damaged files too, and reports whether
// they are gone from the disk: a file that cannot be written keeps what it has.
func (s *Store) Erase() (erased bool) {
	err := s.wait(job{writes: true, run: func(tx *sql.Tx) error {
		_, err := tx.Exec("DELETE FROM games; DELETE FROM events; DELETE FROM totals; DELETE FROM settings")
		erased = s.file.folder == "" || !s.file.inMemory && s.file.removeDamaged() == nil
		return err
	}})
	return erased && err == nil
}

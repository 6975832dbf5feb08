package store

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
	sqlite3 "modernc.org/sqlite/lib"
)

const damagedPrefix = "damaged-"

// repairPatience is how long a repair waits for other copies' transactions.
const repairPatience = 500 * time.Millisecond

// mayBeDamage reports whether an error is worth a check of the file.
func mayBeDamage(err error) bool {
	code := sqliteCode(err)
	return isCorruption(err) || code == sqlite3.SQLITE_ERROR || code == sqlite3.SQLITE_CONSTRAINT || errors.Is(err, ErrUnreadable)
}

// damaged checks the file. Only SQLite's own word or a failed check counts: a
// faulty query or migration must never cost a healthy file.
func (f *file) damaged() bool {
	return isCorruption(f.with(f.path(), func(db *sql.DB) error { return run(db, false, check) }))
}

// repair replaces a damaged file with a new one that has all that was whole in
// it. The damaged one is kept aside. A file that passes its check stays as it is.
func (f *file) repair() (news []Trouble, err error) {
	if !f.damaged() {
		return nil, nil
	}
	unlock, err := f.lock((*flock.Flock).TryLockContext, repairPatience, true)
	if err != nil {
		return nil, err
	}
	defer unlock()
	if !f.damaged() { // Another copy was first, and has told its own player.
		return nil, nil
	}
	fresh, trouble := f.path()+".new", Trouble{Kind: SetAside}
	removeFresh := func() { _, _ = os.Remove(fresh), os.Remove(fresh+"-journal") } // They are seldom there.
	removeFresh()
	defer removeFresh()
	if err = create(fresh); err == nil {
		err = f.with(fresh, func(db *sql.DB) (err error) {
			if err = migrate(db); err == nil {
				trouble.Lost, err = salvage(f.path(), db)
			}
			return err
		})
	}
	if err == nil {
		trouble.Path, err = f.setAside()
	}
	if err != nil {
		return nil, errors.Join(errFailedCheck, err)
	}
	return []Trouble{trouble}, os.Rename(fresh, f.path())
}

// salvageInto is repair for a file that has to stay as it is.
func (f *file) salvageInto(m *memory) (lost int, err error) {
	if err := m.open(); err != nil {
		return 0, err
	}
	return salvage(f.path(), m.db)
}

// setAside gives the file a name that nothing else has.
func (f *file) setAside() (string, error) {
	aside, err := os.CreateTemp(f.folder, damagedPrefix+time.Now().Format(time.DateOnly)+"-*.db")
	if err != nil {
		return "", err
	}
	_ = aside.Close()
	_ = os.Rename(f.path()+"-journal", aside.Name()+"-journal") // There is seldom one.
	if err := os.Rename(f.path(), aside.Name()); err != nil {
		return "", errors.Join(err, os.Remove(aside.Name()))
	}
	return aside.Name(), nil
}

func isCorruption(err error) bool {
	code := sqliteCode(err)
	return code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB || errors.Is(err, errFailedCheck)
}

// check returns an error for which isCorruption holds unless a file is sound,
// has the tables of its version, and has totals that make sense.
func check(tx *transaction) error {
	version, err := versionOf(tx)
	if sqliteCode(err) == sqlite3.SQLITE_ERROR { // SQLite's "unsupported file format"
		return errFailedCheck
	}
	if err != nil {
		return err
	}
	var verdict string
	if err := tx.QueryRow("PRAGMA integrity_check(1)").Scan(&verdict); err != nil {
		return err
	}
	found, err := columnsOf(tx)
	if err != nil {
		return err
	}
	wanted, err := columnsOfVersion(version)
	if err != nil {
		return err
	}
	if verdict != "ok" || found != wanted || version > 0 && errors.Is(checkTotals(tx), ErrUnreadable) {
		return errFailedCheck
	}
	return nil
}

// columnsOf lists every column of every table, in a fixed order.
func columnsOf(tx *transaction) (columns string, err error) {
	err = tx.QueryRow(`
		SELECT coalesce(group_concat(t.name || '.' || c.name, ' ' ORDER BY t.name, c.cid), '')
		FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
		WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'`).Scan(&columns)
	return columns, err
}

// columnsOfVersion is columnsOf a new file of a version.
func columnsOfVersion(version int) (columns string, err error) {
	db, err := connect(":memory:")
	if err != nil {
		return "", err
	}
	defer func() { _ = db.Close() }()
	err = run(db, true, func(tx *transaction) (err error) {
		_, err = tx.Exec(strings.Join(migrations()[:version], "\n"))
		if err == nil {
			columns, err = columnsOf(tx)
		}
		return err
	})
	return columns, err
}

// removeDamaged deletes the files that were set aside.
func (f *file) removeDamaged() error {
	files, err := os.ReadDir(f.folder)
	for _, file := range files {
		name := strings.TrimSuffix(file.Name(), "-journal")
		if ours, _ := filepath.Match(damagedPrefix+"????-??-??-*.db", name); ours {
			err = errors.Join(err, os.Remove(filepath.Join(f.folder, file.Name())))
		}
	}
	return err
}

package store

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	sqlite3 "modernc.org/sqlite/lib"
)

const damagedPrefix = "damaged-"

// damaged reports whether an error came of damage to the file. Only SQLite's
// own word or a failed check counts: a faulty query or migration must never
// cost a healthy file.
func (f *file) damaged(err error) bool {
	if isCorruption(err) {
		return true
	}
	if f.db == nil || sqliteCode(err) != sqlite3.SQLITE_ERROR && !errors.Is(err, ErrUnreadable) {
		return false
	}
	return isCorruption(f.inTransaction(false, check))
}

func isCorruption(err error) bool {
	code := sqliteCode(err)
	return code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB || errors.Is(err, errFailedCheck)
}

// check returns errFailedCheck unless a file is sound and has the tables of its version.
func check(tx *sql.Tx) error {
	var verdict string
	if err := tx.QueryRow("PRAGMA integrity_check(1)").Scan(&verdict); err != nil {
		return err
	}
	version, err := versionOf(tx)
	if err != nil {
		return err
	}
	found, err := columnsOf(tx)
	if err != nil {
		return err
	}
	wanted, err := columnsOfVersion(version)
	if err == nil && (verdict != "ok" || found != wanted) {
		return errFailedCheck
	}
	return err
}

// columnsOf lists every column of every table, in a fixed order.
func columnsOf(tx *sql.Tx) (columns string, err error) {
	err = tx.QueryRow(`
		SELECT coalesce(group_concat(t.name || '.' || c.name, ' ' ORDER BY t.name, c.cid), '')
		FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
		WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'`).Scan(&columns)
	return columns, err
}

// columnsOfVersion is columnsOf a new file of a version.
func columnsOfVersion(version int) (columns string, err error) {
	db, err := sql.Open("sqlite", ":memory:")
	if err != nil {
		return "", err
	}
	blank := file{db: db}
	defer blank.close()
	err = blank.inTransaction(true, func(tx *sql.Tx) (err error) {
		if _, err = tx.Exec(strings.Join(migrations()[:version], "\n")); err == nil {
			columns, err = columnsOf(tx)
		}
		return err
	})
	return columns, err
}

// setAside gives a damaged file a name that nothing else has. It returns
// errMoved if another copy has already done that.
func (f *file) setAside() (string, error) {
	defer lockFolder(f.folder, true)()
	moved := f.moved()
	if f.close(); moved {
		return "", errMoved
	}
	aside, err := os.CreateTemp(f.folder, damagedPrefix+time.Now().Format(time.DateOnly)+"-*.db")
	if err != nil {
		return "", err
	}
	_ = aside.Close()
	_ = os.Rename(f.path()+"-journal", aside.Name()+"-journal") // there is seldom one
	if err := os.Rename(f.path(), aside.Name()); err != nil {
		return "", errors.Join(err, os.Remove(aside.Name()))
	}
	return aside.Name(), nil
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

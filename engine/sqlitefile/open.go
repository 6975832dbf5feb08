// Package sqlitefile opens, versions, checks and salvages every database: a player's file and a server's own.
package sqlitefile

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"modernc.org/sqlite"
)

// Options are what differs between the ways in which files are used.
type Options struct {
	// BusyTimeout is how long a statement waits for another program's lock.
	BusyTimeout time.Duration
	// KeepJournal commits by emptying the journal, which is as safe as deleting it. It leaves
	// an empty file about, and spares a server the making and deleting of one for every move.
	KeepJournal bool
	// Pragmas are any others, as in "query_only(1)".
	Pragmas []string
}

// Open returns the database in a file that exists. It touches the file only once it is used.
//
// The rollback journal, unlike WAL, keeps the data in one file that can be read without writing.
func Open(path string, options Options) (*sql.DB, error) {
	pragmas := []string{
		fmt.Sprintf("busy_timeout(%d)", options.BusyTimeout.Milliseconds()),
		"synchronous(EXTRA)", // Deleting the journal is what commits, and EXTRA makes that outlast a power cut.
		"fullfsync(1)",       // On macOS a plain fsync leaves the data in the drive's cache.
		"secure_delete(1)",   // What is erased leaves no trace in the file.
		"foreign_keys(1)",
	}
	if options.KeepJournal {
		pragmas = append(pragmas, "journal_mode(TRUNCATE)")
	}
	source, err := uri(path, url.Values{
		"mode":    {"rw"},
		"_txlock": {"immediate"}, // Taking the write lock first lets several programs queue for it.
		"_pragma": append(pragmas, options.Pragmas...),
	})
	if err != nil {
		return nil, err
	}
	return connect(source)
}

// OpenMemory returns a new, empty database in memory.
func OpenMemory() (*sql.DB, error) { return connect(":memory:") }

func connect(source string) (*sql.DB, error) {
	db, err := sql.Open("sqlite", source)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	return db, nil
}

// uri escapes a path, in which ? and # would otherwise start options.
func uri(path string, query url.Values) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	rooted := "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")
	return (&url.URL{Scheme: "file", Path: rooted, RawQuery: query.Encode()}).String(), nil
}

// Create makes an empty file that only its owner can read, unless there is one already.
// SQLite would make it readable by all.
func Create(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	if err != nil {
		return err
	}
	return file.Close()
}

// CopyInto fills an empty database from a file, which it only reads.
func CopyInto(db *sql.DB, path string) error {
	type restorer interface {
		NewRestore(source string) (*sqlite.Backup, error)
	}
	source, err := uri(path, url.Values{"mode": {"ro"}})
	if err != nil {
		return err
	}
	conn, err := db.Conn(context.Background())
	if err != nil {
		return err
	}
	err = conn.Raw(func(driverConn any) error {
		restore, err := driverConn.(restorer).NewRestore(source)
		if err != nil {
			return err
		}
		const allPages = -1
		_, err = restore.Step(allPages)
		return errors.Join(err, restore.Finish())
	})
	return errors.Join(err, conn.Close())
}

// Transact does all of some work, or none of it.
func Transact(db *sql.DB, work func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // It does nothing after a commit.
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

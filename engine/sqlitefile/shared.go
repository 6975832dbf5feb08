package sqlitefile

import (
	"database/sql"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	sqlite3 "modernc.org/sqlite/lib"
)

// A Shared file is one that a server keeps open for all of its sessions. It repairs
// itself whenever it proves damaged. It is safe for concurrent use.
type Shared struct {
	path    string
	format  Format
	salvage func(*sql.Tx, Remains) error
	log     *slog.Logger

	mu sync.Mutex
	db *sql.DB
}

// OpenShared returns a file, which it makes or migrates if need be. salvage writes
// the remains of a damaged file to a new one. The error may be ErrNewer.
func OpenShared(path string, format Format, salvage func(*sql.Tx, Remains) error, log *slog.Logger) (*Shared, error) {
	s := &Shared{path: path, format: format, salvage: salvage, log: log}
	if err := Create(path); err != nil {
		return nil, err
	}
	s.makePrivate()
	if err := s.connect(); err != nil {
		return nil, err
	}
	err := format.Check(s.db)
	if IsDamage(err) {
		err = s.repair()
	}
	if err == nil {
		err = format.Migrate(s.db)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// makePrivate shuts other users out of the file and its damaged copies, which earlier releases left open to them.
func (s *Shared) makePrivate() {
	copies, _ := SetAside(filepath.Dir(s.path), s.damagedPrefix()) // Opening the file will fail for the same cause.
	for _, path := range append(copies, s.path) {
		info, err := os.Stat(path)
		if err == nil {
			err = os.Chmod(path, info.Mode()&0o700)
		}
		if err != nil {
			s.log.Warn("other users may be able to read a file", "error", err)
		}
	}
}

func (s *Shared) damagedPrefix() string {
	return "damaged-" + strings.TrimSuffix(filepath.Base(s.path), ".db") + "-"
}

func (s *Shared) connect() error {
	db, err := Open(s.path, Options{BusyTimeout: 2 * time.Second})
	if err == nil {
		s.db = db
	}
	return err
}

// Close closes the file.
func (s *Shared) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.db.Close()
}

// use does some work on the file. If that fails because of damage, it is done again after a repair.
// The work may itself return ErrDamaged, for damage within a value, which no check can see.
func (s *Shared) use(work func() error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	err := work()
	damaged := IsDamage(err) || MayBeDamage(err) && IsDamage(s.format.Check(s.db))
	if !damaged {
		return err
	}
	if err := s.repair(); err != nil {
		return err
	}
	return work()
}

func (s *Shared) repair() error {
	_ = s.db.Close() // It has nothing to write.
	var broken []string
	keptAs, err := s.format.Repair(s.path, s.damagedPrefix(), func(tx *sql.Tx, remains Remains) error {
		broken = remains.Broken
		return s.salvage(tx, remains)
	})
	if err == nil {
		s.log.Warn("a file was damaged, and has been rebuilt from every row that could be read",
			"file", filepath.Base(s.path), "tables_that_lost_rows", broken, "kept_as", keptAs)
	}
	return errors.Join(err, s.connect())
}

// Exec runs some statements, as one transaction.
func (s *Shared) Exec(statements string, args ...any) error {
	return s.Transact(func(tx *sql.Tx) error {
		_, err := tx.Exec(statements, args...)
		return err
	})
}

// Transact does all of some work, or none of it.
func (s *Shared) Transact(work func(*sql.Tx) error) error {
	return s.use(func() error { return Transact(s.db, work) })
}

// Collect runs a query and scans each of its rows.
func Collect[T any](s *Shared, scan func(*T, *sql.Rows) error, query string, args ...any) (all []T, err error) {
	err = s.use(func() (err error) {
		all, err = collect(s.db, scan, query, args...)
		return err
	})
	return all, err
}

// Insert writes a salvaged row to a table, unless it breaks one of the table's constraints.
func (r Row) Insert(tx *sql.Tx, table string) error {
	args := make([]any, len(r.Values))
	for i, value := range r.Values {
		args[i] = value
	}
	placeholders := strings.TrimPrefix(strings.Repeat(", ?", len(args)), ", ")
	_, err := tx.Exec("INSERT INTO "+table+" VALUES ("+placeholders+")", args...)
	if Code(err) == sqlite3.SQLITE_CONSTRAINT {
		return nil
	}
	return err
}

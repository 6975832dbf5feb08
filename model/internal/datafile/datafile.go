// Package datafile keeps one of a server's own SQLite files, and starts it afresh if it proves damaged.
package datafile

import (
	"database/sql"
	"errors"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// With secure_delete, an erased name leaves no trace in the file.
const fileOptions = "_pragma=busy_timeout(2000)&_pragma=synchronous(EXTRA)&_pragma=secure_delete(1)&_pragma=foreign_keys(1)"

var errFailedCheck = errors.New("the file failed its check")

// A File is safe for concurrent use.
type File struct {
	path, schema string
	log          *slog.Logger

	mu sync.Mutex
	db *sql.DB
}

// Open returns a file, which it makes if need be. The schema runs on old files too, and should fail if
// they lack a column. Whenever the file proves damaged, it is set aside with a line in the log, and a new one begins.
func Open(path, schema string, log *slog.Logger) (*File, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	f := &File{path: path, schema: schema, log: log}
	if err := f.connect(); err != nil {
		return nil, err
	}
	if err := f.use(f.prepare); err != nil {
		return nil, errors.Join(err, f.Close())
	}
	return f, nil
}

// Close closes the file.
func (f *File) Close() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.db.Close()
}

func (f *File) connect() error {
	source := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(f.path), "/"), RawQuery: fileOptions}
	db, err := sql.Open("sqlite", source.String())
	if err != nil {
		return err
	}
	db.SetMaxOpenConns(1)
	f.db = db
	return nil
}

// use does some work on the file. If that fails because of damage, it is done again on a new file.
func (f *File) use(work func() error) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	err := work()
	if err == nil || !isDamage(f.prepare()) {
		return err
	}
	if err := f.setAside(); err != nil {
		return err
	}
	return work()
}

// prepare makes the tables of a new file, and checks those of an old one.
func (f *File) prepare() error {
	if _, err := f.db.Exec(f.schema); err != nil {
		return err
	}
	var verdict string
	if err := f.db.QueryRow("PRAGMA integrity_check(1)").Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return errFailedCheck
	}
	return nil
}

// isDamage judges an error of prepare's. A lock, a full disk or a lack of permission is no damage.
func isDamage(err error) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return errors.Is(err, errFailedCheck)
	}
	code := failure.Code() & 0xff // The higher bits only add detail.
	return code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB || code == sqlite3.SQLITE_ERROR
}

// setAside gives the file a name that nothing else has, and starts a new one.
func (f *File) setAside() error {
	name := strings.TrimSuffix(filepath.Base(f.path), ".db")
	aside, err := os.CreateTemp(filepath.Dir(f.path), "damaged-"+name+"-"+time.Now().Format(time.DateOnly)+"-*.db")
	if err != nil {
		return err
	}
	_, _ = aside.Close(), f.db.Close()                        // Neither has anything to write.
	_ = os.Rename(f.path+"-journal", aside.Name()+"-journal") // There is seldom one.
	if err := errors.Join(os.Rename(f.path, aside.Name()), f.connect()); err != nil {
		return errors.Join(err, os.Remove(aside.Name()))
	}
	f.log.Warn("the "+name+" file was damaged, and starts afresh", "kept_as", aside.Name())
	return f.prepare()
}

// Execute runs some statements.
func (f *File) Execute(statements string, args ...any) error {
	return f.use(func() error {
		_, err := f.db.Exec(statements, args...)
		return err
	})
}

// Transact does all of some work, or none of it.
func (f *File) Transact(work func(*sql.Tx) error) error {
	return f.use(func() error {
		tx, err := f.db.Begin()
		if err != nil {
			return err
		}
		defer func() { _ = tx.Rollback() }() // It does nothing after a commit.
		if err := work(tx); err != nil {
			return err
		}
		return tx.Commit()
	})
}

// Collect runs a query and scans each of its rows.
func Collect[T any](f *File, scan func(*T, *sql.Rows) error, query string, args ...any) (all []T, err error) {
	err = f.use(func() error {
		all = nil
		rows, err := f.db.Query(query, args...)
		if err != nil {
			return err
		}
		defer func() { _ = rows.Close() }()
		for rows.Next() {
			var value T
			if err := scan(&value, rows); err != nil {
				return err
			}
			all = append(all, value)
		}
		return rows.Err()
	})
	return all, err
}

package store

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
)

const (
	fileName = "caicai.db"
	// The rollback journal, not WAL, keeps the data in one file that can be read
	// without writing. Taking the write lock first lets copies queue for it.
	options = "?mode=rw&_txlock=immediate&_pragma=busy_timeout(20000)&_pragma=secure_delete(1)"
)

// Folder returns the data folder, or "" if there is no home to put it in.
func Folder(getenv func(string) string) string {
	if folder := getenv("CAICAI_HOME"); folder != "" {
		return folder
	}
	// Without a home, xdg would fall back on the root of the disk.
	home, _ := os.UserHomeDir()
	if _, err := os.Stat(home); err != nil && !filepath.IsAbs(getenv("XDG_DATA_HOME")) {
		return ""
	}
	return filepath.Join(xdg.DataHome, "caicai")
}

// A file is the database, opened when it is first needed.
type file struct {
	folder   string
	inMemory bool
	// leaveDamage is for a caller who could not tell the player where it went.
	leaveDamage bool
	db          *sql.DB
	// opened is the file on disk that db is for. It is nil while db is in memory.
	opened fs.FileInfo
}

func (f *file) path() string { return filepath.Join(f.folder, fileName) }

func (f *file) close() {
	if f.db != nil {
		_ = f.db.Close() // every transaction has ended, so nothing can be lost
	}
	f.db, f.opened = nil, nil
}

// moved reports whether the file that was opened is no longer the one under its name.
func (f *file) moved() bool {
	if f.opened == nil {
		return false
	}
	now, err := os.Stat(f.path())
	return errors.Is(err, fs.ErrNotExist) || err == nil && !os.SameFile(f.opened, now)
}

func (f *file) transact(j job) error {
	if !f.inMemory {
		defer lockFolder(f.folder, false)()
	}
	if f.moved() {
		f.close()
	}
	if err := f.open(j.writes); err != nil {
		return err
	}
	return f.inTransaction(j.writes, func(tx *sql.Tx) error {
		// A newer release may have taken the file over since the last time.
		if _, err := versionOf(tx); err != nil {
			return err
		}
		return j.run(tx)
	})
}

func (f *file) inTransaction(writes bool, run func(*sql.Tx) error) error {
	tx, err := f.db.BeginTx(context.Background(), &sql.TxOptions{ReadOnly: !writes})
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if err := run(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// open makes the file only for a write. Until then reads get an empty database.
func (f *file) open(create bool) error {
	if f.opened != nil {
		return nil
	}
	source := ":memory:"
	if !f.inMemory {
		info, err := f.find(create)
		if err != nil {
			return err
		}
		if info != nil {
			f.close()
			if source, err = f.uri(); err != nil {
				return err
			}
			f.opened = info
		}
	}
	if f.db != nil {
		return nil
	}
	db, err := sql.Open("sqlite", source+options)
	if err != nil {
		return err
	}
	db.SetMaxOpenConns(1)
	f.db = db
	return f.migrate()
}

func (f *file) find(create bool) (fs.FileInfo, error) {
	if f.folder == "" {
		return nil, errNoHome
	}
	if create {
		if err := os.MkdirAll(f.folder, 0o700); err != nil {
			return nil, err
		}
		// SQLite would make it readable by all.
		if made, err := os.OpenFile(f.path(), os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600); err == nil {
			_ = made.Close()
		} else if !errors.Is(err, fs.ErrExist) {
			return nil, err
		}
	}
	info, err := os.Stat(f.path())
	switch {
	case !errors.Is(err, fs.ErrNotExist):
		return info, err
	case create:
		return nil, errMoved
	}
	return nil, nil
}

// uri escapes the path, in which ? and # would otherwise start options.
func (f *file) uri() (string, error) {
	path, err := filepath.Abs(f.path())
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String(), err
}

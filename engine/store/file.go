package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"

	"caicai/engine/sqlitefile"
)

const (
	fileName = "caicai.db"
	lockName = "caicai.lock"
)

// busyTimeout is how long one try waits for a lock. The store decides how often to try.
const busyTimeout = 20 * time.Millisecond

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

// A file is the database on disk. Another copy may change or replace it between two transactions.
type file struct {
	folder    string
	options   sqlitefile.Options
	positions map[ID]position
	// conn is nil unless the file has just been written to.
	conn *conn
}

func newFile(folder string) *file {
	options := sqlitefile.Options{BusyTimeout: busyTimeout}
	return &file{folder: folder, options: options, positions: map[ID]position{}}
}

func (f *file) path() string { return filepath.Join(f.folder, fileName) }

// transact makes the file only for a write. Until then reads get an empty
// database. With keepVersion, a file of an older version is not migrated.
func (f *file) transact(j job, keepVersion bool) (warnings []Warning, err error) {
	if f.folder == "" {
		return nil, errNoHome
	}
	if j.writes {
		if err := os.MkdirAll(f.folder, 0o700); err != nil {
			return nil, err
		}
	}
	unlock, err := f.lock((*flock.Flock).TryRLockContext, busyTimeout, j.writes)
	if err != nil {
		return nil, err
	}
	defer unlock()
	found, err := os.Stat(f.path())
	if errors.Is(err, fs.ErrNotExist) {
		f.close()
		if !j.writes {
			empty := newMemory(nil)
			defer empty.close()
			return nil, empty.transact(j)
		}
		err = sqlitefile.Create(f.path())
	}
	if err != nil {
		return nil, err
	}
	c, err := f.open(found)
	if err != nil {
		return nil, err
	}
	warnings, err = f.transactOver(c, j, keepVersion)
	if err == nil && j.writes {
		f.linger()
	} else {
		f.close()
	}
	return warnings, err
}

func (f *file) transactOver(c *conn, j job, keepVersion bool) ([]Warning, error) {
	current := job{writes: j.writes, run: func(tx *transaction) error {
		if err := requireLatest(tx); err != nil {
			return err
		}
		return j.run(tx)
	}}
	tx := transaction{positions: f.positions, onFile: true}
	if j.writes {
		c.prepareUsed()
		tx.prepared = c.prepared
	}
	warnings, err := transact(c.db, tx, current)
	if !errors.Is(err, errOlder) || keepVersion {
		return warnings, err
	}
	if err := format().Migrate(c.db); err != nil {
		return nil, err
	}
	return transact(c.db, tx, current)
}

// read opens the file for one transaction that only reads, whatever its version.
func (f *file) read(work func(*transaction) error) error {
	db, err := sqlitefile.Open(f.path(), f.options)
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }() // Nothing has been written, so nothing can be lost.
	_, err = transact(db, transaction{}, job{run: work})
	return err
}

// A tryLock is the method of a Flock that takes it, either shared or exclusively.
type tryLock func(*flock.Flock, context.Context, time.Duration) (bool, error)

// lockExclusively keeps every other copy out of the folder, as replacing the file needs.
func (f *file) lockExclusively(timeout time.Duration) (unlock func(), err error) {
	const writes = true
	return f.lock((*flock.Flock).TryLockContext, timeout, writes)
}

// lock takes the folder's lock: shared for a transaction, exclusive to replace
// the file. Otherwise SQLite in one copy could take the next file's journal for
// its own. Where there can be no lock, as in a read-only folder, work goes on without.
func (f *file) lock(try tryLock, timeout time.Duration, writes bool) (unlock func(), err error) {
	const pollEvery = 2 * time.Millisecond
	path := f.folder
	flag := os.O_RDONLY
	if runtime.GOOS == "windows" { // Windows locks only files.
		path = filepath.Join(f.folder, lockName)
		if writes {
			flag |= os.O_CREATE
		}
	}
	lock := flock.New(path, flock.SetFlag(flag))
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	if _, err := try(lock, ctx, pollEvery); errors.Is(err, context.DeadlineExceeded) {
		return nil, errFolderLocked
	}
	return func() { _ = lock.Close() }, nil
}

// changedSince reports whether anybody has written to the file since a time.
func (f *file) changedSince(t time.Time) bool {
	info, err := os.Stat(f.path())
	return err == nil && info.ModTime().After(t)
}

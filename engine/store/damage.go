package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const (
	damagedPrefix = "damaged-"
	// A lock this old was left by a copy that died holding it.
	staleLock = 5 * time.Second
)

// setAside gives a damaged file a name that nothing else has. It returns
// errMoved if another copy has already done that.
func (f *file) setAside() (string, error) {
	// Without the lock, a slower copy could move the fresh file of a faster one.
	lock := f.path() + ".lock"
	for start := time.Now(); errors.Is(os.Mkdir(lock, 0o700), fs.ErrExist) && time.Since(start) < staleLock; {
		time.Sleep(5 * time.Millisecond)
	}
	defer func() { _ = os.Remove(lock) }()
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

package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const damagedPrefix = "damaged-"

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

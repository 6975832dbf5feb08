package classroom

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strconv"

	"caicai/engine/report"
	"caicai/engine/store"
)

// Tidy has the pupils' data follow the teacher's transfers, removals and merges.
// It leaves any folder that a session still has open until the next time.
func (f Folder) Tidy(c report.Class, isOpen func(seat int) bool) (err error) {
	for number, t := range c.Transfers {
		if f.hasTransferred(c.ID, number) {
			continue
		}
		if slices.ContainsFunc(t.From, isOpen) {
			return nil // All else waits, since it might change what this transfer finds.
		}
		if err := f.transfer(c.ID, number, t); err != nil {
			return err
		}
	}
	for _, seat := range c.Removed {
		if !isOpen(seat) {
			err = errors.Join(err, os.RemoveAll(f.PupilFolder(c.ID, seat)))
		}
	}
	for _, p := range c.Pupils {
		for _, seat := range p.Merged {
			if !isOpen(seat) {
				err = errors.Join(err, absorb(f.PupilFolder(c.ID, p.Seat), f.PupilFolder(c.ID, seat)))
			}
		}
	}
	return err
}

// transferMark is a file that says a transfer has been made. A second time, it could take what a later one has brought.
func (f Folder) transferMark(id report.ClassID, number int) string {
	return f.inClasses(string(id), "transfer-"+strconv.Itoa(number))
}

func (f Folder) hasTransferred(id report.ClassID, number int) bool {
	return exists(f.transferMark(id, number))
}

func (f Folder) transfer(id report.ClassID, number int, t report.Transfer) error {
	to := store.Open(f.PupilFolder(id, t.To))
	defer to.Close()
	for _, seat := range t.From {
		if !exists(f.PupilFolder(id, seat)) {
			continue
		}
		from := store.Open(f.PupilFolder(id, seat))
		err := to.TakeOver(from, t.Since, t.Until)
		from.Close()
		if err != nil {
			return err
		}
	}
	if err := os.MkdirAll(f.inClasses(string(id)), 0o700); err != nil {
		return err
	}
	return os.WriteFile(f.transferMark(id, number), nil, 0o600)
}

func absorb(into, from string) error {
	if !exists(from) {
		return nil
	}
	kept := store.Open(into)
	defer kept.Close()
	merged := store.OpenForReading(from)
	err := kept.Absorb(merged)
	merged.Close()
	if err != nil {
		return err
	}
	return os.RemoveAll(from)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// Package classroom keeps a server folder's classes: each pupil's own data, and the teacher's workbook.
package classroom

import (
	"cmp"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strconv"

	"github.com/gofrs/flock"

	"caicai/engine/report"
	"caicai/engine/store"
	"caicai/model/course"
)

const (
	classesFolder = "classes"
	logFile       = "class.log"
)

// ErrInUse says that a class is being taught from another window.
var ErrInUse = errors.New("the class is in use")

// A Folder is a server's, with its reports.
type Folder struct {
	Path    string
	Reports *report.Archive
}

// Exists reports whether a server or a class has ever run in a folder.
func Exists(path string) bool {
	_, err := os.Stat(filepath.Join(path, report.FileName))
	return err == nil
}

// Open returns a folder, which it makes if need be. It must be closed.
func Open(path string) (Folder, error) {
	if err := os.MkdirAll(filepath.Join(path, classesFolder), 0o700); err != nil {
		return Folder{}, err
	}
	// No room is saved through this archive, so it needs no limits.
	reports, err := report.Open(filepath.Join(path, report.FileName), report.Limits{}, slog.New(slog.DiscardHandler))
	return Folder{path, reports}, err
}

// Close closes a folder that Open returned. Every write has been committed by then.
func (f Folder) Close() { _ = f.Reports.Close() }

func (f Folder) inClasses(names ...string) string {
	return filepath.Join(append([]string{f.Path, classesFolder}, names...)...)
}

// LogPath returns the file that a class's server logs to.
func (f Folder) LogPath() string { return f.inClasses(logFile) }

// PupilFolder returns the folder with a pupil's course, rating and games.
func (f Folder) PupilFolder(id report.ClassID, seat int) string {
	return f.inClasses(string(id), strconv.Itoa(seat))
}

func (f Folder) lockPath(id report.ClassID) string { return f.inClasses(string(id) + ".lock") }

// Lock keeps any other window from teaching or deleting a class. The error may be ErrInUse.
func (f Folder) Lock(id report.ClassID) (unlock func(), err error) {
	lock := flock.New(f.lockPath(id))
	isLocked, err := lock.TryLock()
	if err != nil || !isLocked {
		return nil, cmp.Or(err, ErrInUse)
	}
	return func() { _ = lock.Close() }, nil
}

// Delete deletes a class, with its results, its pupils' data and its workbook. The error may be ErrInUse.
func (f Folder) Delete(c report.Class) error {
	unlock, err := f.Lock(c.ID)
	if err != nil {
		return err
	}
	err = f.Reports.DeleteClass(c.ID)
	unlock()
	if err != nil {
		return err
	}
	for _, path := range []string{f.inClasses(string(c.ID)), f.workbookPath(c, ""), f.sparePath(c), f.lockPath(c.ID)} {
		err = errors.Join(err, os.RemoveAll(path))
	}
	return err
}

// Marks returns a class's, with each pupil's course and rating.
func (f Folder) Marks(c report.Class) (report.Marks, error) {
	lessons, err := f.Reports.Lessons(c.ID)
	if err != nil {
		return report.Marks{}, err
	}
	var names []string
	for _, p := range c.Pupils {
		names = append(names, p.Name)
	}
	marks := report.MarksOf(names, lessons...)
	marks.Class = c.Name
	for i, p := range c.Pupils {
		data := store.OpenForReading(f.PupilFolder(c.ID, p.Seat))
		progress, err := data.PuzzleProgress("")
		settings := data.Settings()
		data.Close()
		if err != nil || len(data.Warnings()) > 0 { // The cells stay empty, which is truer than a 0.
			continue
		}
		marks.Pupils[i].Course = new(course.Finished(settings))
		marks.Pupils[i].Stars = new(course.TotalStars(settings))
		if progress.Rating.Played > 0 {
			marks.Pupils[i].Rating = new(progress.Rating.Points())
		}
	}
	return marks, nil
}

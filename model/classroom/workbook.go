package classroom

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"caicai/engine/report"
	"caicai/views/export"
	"caicai/views/text"
)

// A Workbook says where a class's marks are.
type Workbook struct {
	// Path is that of the file with the latest marks. It is empty until they have been written.
	Path string
	// IsHeld is set while the usual file is open in another program. Path is then that of a spare one.
	IsHeld bool
	// Edited is where the teacher's own changes to the usual file have been kept, if they made any.
	Edited string
	// Err is why the marks are not up to date, or nil.
	Err error
}

// workbookPath makes a file's name from a class's, which may hold anything.
func (f Folder) workbookPath(c report.Class, suffix string) string {
	name := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return '-'
	}, c.Name)
	if name != c.Name { // Another class could come to the same name.
		name += "-" + string(c.ID)
	}
	return f.inClasses("marks-" + name + suffix + ".xlsx")
}

func (f Folder) sparePath(c report.Class) string { return f.workbookPath(c, "-new") }

// WriteWorkbook brings a class's workbook up to date. It never writes over a file that is open, or has been edited.
func (f Folder) WriteWorkbook(c report.Class, t *text.Printer) (w Workbook) {
	var content bytes.Buffer
	marks, err := f.Marks(c)
	if err == nil {
		err = export.WriteMarksWorkbook(&content, t, marks)
	}
	if err != nil {
		return Workbook{Err: err}
	}

	w.Path = f.workbookPath(c, "")
	w.Edited, err = f.replace(c, w.Path, content.Bytes())
	if err == nil {
		f.dropSpare(c)
		return w
	}
	// Windows refuses to replace a file that is open, so any failure may mean that.
	w.Path = f.sparePath(c)
	w.IsHeld = true
	w.Edited, err = f.replace(c, w.Path, content.Bytes())
	if err != nil {
		return Workbook{Err: err}
	}
	return w
}

// ErrOpen says that a file is open in a spreadsheet program.
var ErrOpen = errors.New("the workbook is open in another program")

// replace writes a file whole or not at all. If the teacher has edited it, their version is first given another name.
func (f Folder) replace(c report.Class, path string, content []byte) (edited string, err error) {
	if isOpenElsewhere(path) {
		return "", ErrOpen
	}
	if f.isEdited(c, path) {
		edited = strings.TrimSuffix(path, ".xlsx") + time.Now().Format("-edited-2006-01-02-150405.xlsx")
		if err := os.Rename(path, edited); err != nil {
			return "", err
		}
	}
	unfinished := path + ".part"
	if err := os.WriteFile(unfinished, content, 0o600); err != nil {
		return edited, err
	}
	if err := os.Rename(unfinished, path); err != nil {
		return edited, errors.Join(err, os.Remove(unfinished))
	}
	digest := sha256.Sum256(content)
	if err := os.MkdirAll(f.inClasses(string(c.ID)), 0o700); err != nil {
		return edited, err
	}
	return edited, os.WriteFile(f.digestPath(c, path), digest[:], 0o600)
}

// digestPath is where the digest of a file is kept, as it was last written.
func (f Folder) digestPath(c report.Class, path string) string {
	return f.inClasses(string(c.ID), filepath.Base(path)+".sha256")
}

func (f Folder) isEdited(c report.Class, path string) bool {
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return false
	}
	written, _ := os.ReadFile(f.digestPath(c, path)) // Without it, the file is not known to be ours.
	digest := sha256.Sum256(content)
	return !bytes.Equal(written, digest[:])
}

func (f Folder) dropSpare(c report.Class) {
	if spare := f.sparePath(c); !isOpenElsewhere(spare) && !f.isEdited(c, spare) {
		_ = os.Remove(spare) // Most often there is none.
	}
}

// isOpenElsewhere looks for the file that Excel, or LibreOffice, keeps beside one that it has open.
func isOpenElsewhere(path string) bool {
	folder, name := filepath.Split(path)
	return slices.ContainsFunc([]string{"~$" + name, ".~lock." + name + "#"}, func(marker string) bool {
		_, err := os.Lstat(filepath.Join(folder, marker))
		return err == nil
	})
}

// IsFreeAgain reports whether the program that held a class's workbook seems to have closed it.
func (f Folder) IsFreeAgain(c report.Class) bool {
	path := f.workbookPath(c, "")
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		_ = file.Close() // Nothing has been written.
	}
	return (err == nil || errors.Is(err, fs.ErrNotExist)) && !isOpenElsewhere(path)
}

package store

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"syscall"

	sqlite3 "modernc.org/sqlite/lib"

	"caicai/engine/sqlitefile"
)

// ErrUnreadable is returned for a saved game that makes no sense.
var ErrUnreadable = errors.New("a saved game cannot be read")

// UnreadableError counts the games that were passed over. It matches ErrUnreadable.
type UnreadableError struct{ Games int }

func (e *UnreadableError) Error() string {
	return fmt.Sprintf("%v (%d in all)", ErrUnreadable, e.Games)
}

// Unwrap returns ErrUnreadable.
func (e *UnreadableError) Unwrap() error { return ErrUnreadable }

var (
	errNoHome       = errors.New("no home folder")
	errOlder        = errors.New("the file is from an older release")
	errOverQuota    = errors.New("the data would be larger than its quota")
	errFolderLocked = errors.New("the folder is locked")
)

// WarningKind says what went wrong with the file.
type WarningKind string

// The warnings after which nothing reaches the file until it works again.
const (
	NoHome   WarningKind = "no_home"
	Newer    WarningKind = "newer"
	ReadOnly WarningKind = "read_only"
	Full     WarningKind = "full"
	// OverQuota is for data that has reached its quota, on a disk that has room.
	OverQuota WarningKind = "over_quota"
	Locked    WarningKind = "locked"
	Failed    WarningKind = "failed"
	// Damaged is for a damaged file that was left where it is. What is whole in it can be read.
	Damaged WarningKind = "damaged"
)

// The warnings after which saving goes on.
const (
	// SetAside is for a damaged file that was replaced with all that was whole in it.
	SetAside WarningKind = "set_aside"
	// Fork is for a game that another copy went on with first. This copy's goes on as Forked.
	Fork WarningKind = "fork"
	// Erased is for a game that another copy erased. It is not saved again.
	Erased WarningKind = "erased"
)

// Warning is something that the player should be told once.
type Warning struct {
	Kind WarningKind
	// Path is the file, or where a damaged one now is.
	Path string
	// Loss is what a damaged file no longer has.
	Loss Loss
}

// StopsSaving reports whether nothing reaches the file until it works again.
func (w Warning) StopsSaving() bool { return w.Kind != SetAside && w.Kind != Fork && w.Kind != Erased }

// Warnings returns all that has gone wrong so far, oldest first.
func (s *Store) Warnings() []Warning {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.warnings)
}

// Warned delivers a signal when Warnings has grown, or when Unsaved has another
// cause, has become empty or has stopped being so.
func (s *Store) Warned() <-chan struct{} { return s.warned }

func (s *Store) warn(warnings ...Warning) {
	if len(warnings) == 0 {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.warnings = append(s.warnings, warnings...)
	signal(s.warned)
}

func isBusy(err error) bool {
	return sqlitefile.Code(err) == sqlite3.SQLITE_BUSY || errors.Is(err, errFolderLocked)
}

func (s *Store) warningFor(err error) Warning {
	kind := Failed
	code := sqlitefile.Code(err)
	switch {
	case errors.Is(err, errNoHome):
		kind = NoHome
	case errors.Is(err, sqlitefile.ErrNewer):
		kind = Newer
	case code == sqlite3.SQLITE_READONLY || errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS):
		kind = ReadOnly
	case errors.Is(err, errOverQuota):
		kind = OverQuota
	case code == sqlite3.SQLITE_FULL || errors.Is(err, syscall.ENOSPC):
		kind = Full
	case isBusy(err):
		kind = Locked
	case sqlitefile.IsDamage(err):
		kind = Damaged
	}
	return Warning{Kind: kind, Path: s.file.path()}
}

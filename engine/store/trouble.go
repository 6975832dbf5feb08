package store

import (
	"errors"
	"io/fs"
	"slices"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// ErrUnreadable is returned for a saved game that makes no sense.
var ErrUnreadable = errors.New("a saved game cannot be read")

var (
	errNoHome = errors.New("no home folder")
	errNewer  = errors.New("the file is from a newer release")
	errMoved  = errors.New("the file has been moved")
	// errFailedCheck is for a file that is unsound, or is not caicai's at all.
	errFailedCheck = errors.New("the file failed its check")
)

// TroubleKind says what went wrong with the file.
type TroubleKind string

// The troubles. After any but SetAside, nothing more is saved.
const (
	SetAside TroubleKind = "set_aside"
	NoHome   TroubleKind = "no_home"
	Newer    TroubleKind = "newer"
	ReadOnly TroubleKind = "read_only"
	Full     TroubleKind = "full"
	Locked   TroubleKind = "locked"
	Failed   TroubleKind = "failed"
)

// Trouble is something that the player should be told once.
type Trouble struct {
	Kind TroubleKind
	// Path is the file, or where a damaged one now is.
	Path string
}

// Troubles returns all that has gone wrong so far, oldest first.
func (s *Store) Troubles() []Trouble {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.troubles)
}

// Troubled delivers a signal when Troubles has grown.
func (s *Store) Troubled() <-chan struct{} { return s.troubled }

func (s *Store) report(t Trouble) {
	s.mu.Lock()
	s.troubles = append(s.troubles, t)
	s.mu.Unlock()
	select {
	case s.troubled <- struct{}{}:
	default:
	}
}

func sqliteCode(err error) int {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code() & 0xff // without the extended part
	}
	return 0
}

func troubleOf(err error, path string) Trouble {
	kind := Failed
	switch code := sqliteCode(err); {
	case errors.Is(err, errNoHome):
		kind = NoHome
	case errors.Is(err, errNewer):
		kind = Newer
	case code == sqlite3.SQLITE_READONLY || errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS):
		kind = ReadOnly
	case code == sqlite3.SQLITE_FULL || errors.Is(err, syscall.ENOSPC):
		kind = Full
	case code == sqlite3.SQLITE_BUSY:
		kind = Locked
	}
	return Trouble{kind, path}
}

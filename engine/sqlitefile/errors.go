package sqlitefile

import (
	"errors"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// The errors that SQLite has no code for.
var (
	ErrNewer     = errors.New("the file is from a newer release")
	ErrMigration = errors.New("the file cannot be migrated")
	// ErrDamaged is for a file that is unsound, or is not caicai's at all.
	ErrDamaged = errors.New("the file failed its check")
)

// Code returns SQLite's primary result code for an error, or 0 if the error is not SQLite's.
func Code(err error) int {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code() & 0xff // The higher bits only add detail.
	}
	return 0
}

// IsDamage reports whether an error proves a file damaged. Only SQLite's own word or a
// failed check counts: a faulty query or migration must never cost a healthy file.
func IsDamage(err error) bool {
	code := Code(err)
	return code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB || errors.Is(err, ErrDamaged)
}

// MayBeDamage reports whether an error is worth a check of the file, which reads all of it.
// A lock, a full disk or a lack of permission is not.
func MayBeDamage(err error) bool {
	code := Code(err)
	return IsDamage(err) || code == sqlite3.SQLITE_ERROR || code == sqlite3.SQLITE_CONSTRAINT
}

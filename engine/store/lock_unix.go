//go:build unix

package store

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// lockFolder keeps the file from being renamed during another copy's
// transaction, whose SQLite would take the next file's journal for its own.
// The lock dies with the process. Where it cannot be had, work goes on without.
func lockFolder(folder string, exclusive bool) (unlock func()) {
	dir, err := os.Open(folder)
	if err != nil {
		return func() {}
	}
	how := unix.LOCK_SH
	if exclusive {
		how = unix.LOCK_EX
	}
	for err = unix.EINTR; errors.Is(err, unix.EINTR); {
		err = unix.Flock(int(dir.Fd()), how)
	}
	return func() { _ = dir.Close() }
}

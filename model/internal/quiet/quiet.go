// Package quiet keeps Bubble Tea's init from asking the terminal for its
// background, which stalls for five seconds and swallows type-ahead when the
// terminal does not answer. A dumb terminal is not asked.
//
// Go runs init functions in import-path order as soon as their imports are
// ready. Import nothing here but syscall, or this one will run too late.
package quiet

import "syscall"

var term, termWasSet = syscall.Getenv("TERM")

func init() { _ = syscall.Setenv("TERM", "dumb") }

// Restore puts TERM back. Call it once Bubble Tea's init has run.
func Restore() {
	if termWasSet {
		_ = syscall.Setenv("TERM", term)
	} else {
		_ = syscall.Unsetenv("TERM")
	}
}

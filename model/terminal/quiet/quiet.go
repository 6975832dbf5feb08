// Package quiet hides two variables from other packages' init functions.
//
// With TERM, Bubble Tea would ask the terminal for its background, which stalls
// for five seconds and swallows type-ahead when the terminal does not answer. With
// RUNEWIDTH_EASTASIAN, it would count box lines as two cells and cut lines short.
//
// Go runs init functions in import-path order as soon as their imports are
// ready. Import nothing here but syscall, or this one will run too late.
package quiet

import "syscall"

var restorers = [...]func(){replace("TERM", "dumb"), replace("RUNEWIDTH_EASTASIAN", "0")}

func replace(name, value string) (restore func()) {
	old, wasSet := syscall.Getenv(name)
	_ = syscall.Setenv(name, value)
	if wasSet {
		return func() { _ = syscall.Setenv(name, old) }
	}
	return func() { _ = syscall.Unsetenv(name) }
}

// Restore puts the variables back. Call it once Bubble Tea's init has run.
func Restore() {
	for _, restore := range restorers {
		restore()
	}
}

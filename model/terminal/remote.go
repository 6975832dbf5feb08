package terminal

import (
	"io"

	"golang.org/x/time/rate"
)

// Size is a window's, in cells.
type Size struct{ Width, Height int }

// Remote is a terminal at the other end of a connection.
type Remote struct {
	In      io.Reader
	Out     io.Writer
	Environ Environ
	// Sizes brings the window's size, at the start and whenever it changes.
	Sizes <-chan Size
	// Keys limits how fast keys are taken.
	Keys *rate.Limiter
	// Protect runs work, and ends the session in place of the process if it panics.
	Protect func(work func())
}

package play

import (
	"caicai/engine/guess"
	"caicai/views"
	"caicai/views/text"
)

// Start is the screen that a front end opens on.
type Start uint8

// The places to start.
const (
	AtMenu Start = iota
	AtMatch
	AtBoard
)

// Options is what the command line and the environment ask for.
type Options struct {
	Start    Start
	Language text.Language
	Theme    views.Theme
	ASCII    bool
	Guess    guess.Setup
}

package play

import (
	"caicai/engine/guess"
	"caicai/engine/rps"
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
	RPS      rps.Setup
	Guess    guess.Setup
}

// DefaultOptions returns both classic games.
func DefaultOptions(start Start) Options {
	return Options{Start: start, RPS: rps.DefaultSetup(), Guess: guess.DefaultSetup()}
}

package play

import (
	"cmp"
	"slices"

	"caicai/engine/guess"
	"caicai/engine/room"
	"caicai/engine/rps"
	"caicai/engine/store"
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
	AtDaily
	AtChallenge
	AtPuzzle
	AtNewRoom
	AtRoomCode
	// AtClasses chooses a class to teach, and AtClass is the room of one.
	AtClasses
	AtClass
)

// Options is what the command line and the environment ask for.
type Options struct {
	// Start says which, if any, of the following is to be played.
	Start     Start
	RPS       rps.Setup
	Guess     guess.Setup
	Challenge guess.Challenge
	Puzzle    GameRequest
	Room      room.Rules
	// RoomCode is "" if it is still to be typed.
	RoomCode string
	// Day is for AtDaily. Without it, that is today.
	Day guess.Day

	// Flags override the saved settings, and Defaults are used for those that were never chosen.
	// The defaults are the system's language or, for a visitor, the flags of the server.
	Flags, Defaults Appearance
}

// Appearance is the settings that can come from outside. Each is zero where nothing is said of it.
type Appearance struct {
	Language text.Language
	Theme    views.Theme
	ASCII    store.Choice
}

// Apply lays the options over saved settings, and picks a language and a theme that exist.
func (o Options) Apply(s store.Settings) store.Settings {
	s.Language = firstKnown(text.Languages(), o.Flags.Language, text.Language(s.Language), o.Defaults.Language)
	s.Theme = firstKnown(views.Themes(), o.Flags.Theme, views.Theme(s.Theme), o.Defaults.Theme)
	s.ASCII = cmp.Or(o.Flags.ASCII, s.ASCII, o.Defaults.ASCII)
	return s
}

func firstKnown[T ~string](known []T, choices ...T) string {
	for _, choice := range choices {
		if slices.Contains(known, choice) {
			return string(choice)
		}
	}
	return string(known[0])
}

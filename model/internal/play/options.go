package play

import (
	"slices"

	"caicai/engine/guess"
	"caicai/engine/guess/puzzle"
	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/model/internal/room"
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
)

// Options is what the command line and the environment ask for.
type Options struct {
	// Start says which, if any, of the following is to be played.
	Start     Start
	RPS       rps.Setup
	Guess     guess.Setup
	Challenge guess.Challenge
	Puzzle    puzzle.Setup
	// PuzzleRequest, if it is set, stands for Puzzle.
	PuzzleRequest GameRequest
	Room          room.Rules
	// RoomCode is "" if it is still to be typed.
	RoomCode string
	// Day is for AtDaily. Without it, that is today.
	Day guess.Day

	// Flags beat the saved settings, and are zero if they were not given.
	Language text.Language
	Theme    views.Theme
	ASCII    *bool
	// SystemLanguage is used if no language was ever chosen.
	SystemLanguage text.Language
}

// Apply lays the options over saved settings, and settles language and theme.
func (o Options) Apply(s store.Settings) store.Settings {
	s.Language = firstKnown(text.Languages(), o.Language, text.Language(s.Language), o.SystemLanguage)
	s.Theme = firstKnown(views.Themes(), o.Theme, views.Theme(s.Theme))
	if o.ASCII != nil {
		s.ASCII = *o.ASCII
	}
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

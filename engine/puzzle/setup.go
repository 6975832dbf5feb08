package puzzle

import (
	"fmt"
	"slices"

	"caicai/engine/guess"
)

// Level is a band of ratings.
type Level string

// The levels.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
)

// Levels returns every level, easiest first.
func Levels() []Level { return []Level{Easy, Medium, Hard} }

// readyAfter is the clean solves in a row after which the next level is offered.
const readyAfter = 5

// Next returns the level to offer after a streak of clean solves, if there is one.
func (l Level) Next(streak int) (Level, bool) {
	i := slices.Index(Levels(), l) + 1
	if streak < readyAfter || i == len(Levels()) {
		return l, false
	}
	return Levels()[i], true
}

// MaxDigits is the length of the longest puzzle.
const MaxDigits = 5

// A Purpose is what a puzzle was dealt for. Its values are a saved format.
type Purpose string

// The purposes. Only ForYou is rated, and the others are practice.
const (
	ForYou      Purpose = "for_you"
	AtLevel     Purpose = "level"
	AtRating    Purpose = "at_rating"
	OnTechnique Purpose = "technique"
	// SecondTry is a missed puzzle with its digits renamed.
	SecondTry Purpose = "second_try"
	// ForLearner needs only what the first part of the course has taught.
	ForLearner Purpose = "first"
)

// Setup is everything chosen before a puzzle is made.
type Setup struct {
	Level Level `json:"level"`
	guess.Rules
	// Purpose is empty on a daily puzzle, a room's, and one from the player's own clues.
	Purpose Purpose `json:"purpose,omitempty"`
	// Asked is the rating that the player asked for, if any.
	Asked int `json:"asked,omitempty"`
	// Day is set on a daily puzzle.
	Day guess.Day `json:"day,omitempty"`
	// Lesson is set, from 1, on a puzzle that the course of release 1.2.0 saved.
	Lesson int `json:"lesson,omitempty"`
}

// DefaultSetup returns an easy puzzle under the classic rules.
func DefaultSetup() Setup { return Setup{Level: Easy, Rules: guess.Classic()} }

// Validate returns an error that matches guess.ErrSetup and names what is wrong, or nil.
func (s Setup) Validate() error {
	purposes := []Purpose{ForYou, AtLevel, AtRating, OnTechnique, SecondTry, ForLearner}
	switch {
	case s.Purpose != "" && !slices.Contains(purposes, s.Purpose):
		return fmt.Errorf("%w: purpose is %q, but must be one of %v", guess.ErrSetup, s.Purpose, purposes)
	case !slices.Contains(Levels(), s.Level):
		return fmt.Errorf("%w: level is %q, but must be one of %v", guess.ErrSetup, s.Level, Levels())
	case s.Digits < guess.MinDigits || s.Digits > MaxDigits:
		return fmt.Errorf("%w: digits is %d, but must be from %d to %d",
			guess.ErrSetup, s.Digits, guess.MinDigits, MaxDigits)
	case s.Day != "" && guess.DailySetup(s.Day).Validate() != nil:
		return fmt.Errorf("%w: day is %q, but must be a date such as 2026-03-08", guess.ErrSetup, s.Day)
	case s.Repeats || s.Range != guess.ZeroToNine:
		return fmt.Errorf("%w: a puzzle has different digits from 0 to 9", guess.ErrSetup)
	}
	return nil
}

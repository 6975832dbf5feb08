package rps

import (
	"errors"
	"fmt"
	"slices"
)

// Rival is who the player faces.
type Rival string

// The rivals.
const (
	RandomRival Rival = "random"
	HabitRival  Rival = "habit"
	ReaderRival Rival = "reader"
	FriendRival Rival = "friend"
)

// Rivals returns every rival, the default first.
func Rivals() []Rival { return []Rival{RandomRival, HabitRival, ReaderRival, FriendRival} }

// IsComputer reports whether the computer plays the other side. Only then is
// the first side sure to be the player, so only then do their habits count.
func (r Rival) IsComputer() bool { return r != FriendRival }

// Habit names the hidden rule that the habit rival follows in a match.
type Habit string

// MaxLength is the largest value of Setup.FirstTo and Setup.Rounds.
const MaxLength = 9999

// ErrSetup is returned for a setup that cannot be played.
var ErrSetup = errors.New("a setting is out of range")

// Setup is everything chosen before a match. With neither length it is endless.
type Setup struct {
	Opponent Rival `json:"opponent"`
	FirstTo  int   `json:"first_to"`
	Rounds   int   `json:"rounds"`
}

// DefaultSetup returns an endless match against chance.
func DefaultSetup() Setup { return Setup{Opponent: RandomRival} }

// Validate returns the first thing wrong with the setup, as an error that
// matches ErrSetup and names the value.
func (s Setup) Validate() error {
	switch {
	case !slices.Contains(Rivals(), s.Opponent):
		return fmt.Errorf("%w: opponent is %q, but must be one of %v", ErrSetup, s.Opponent, Rivals())
	case s.FirstTo < 0 || s.FirstTo > MaxLength:
		return fmt.Errorf("%w: first_to is %d, but must be from 0 to %d", ErrSetup, s.FirstTo, MaxLength)
	case s.Rounds < 0 || s.Rounds > MaxLength:
		return fmt.Errorf("%w: rounds is %d, but must be from 0 to %d", ErrSetup, s.Rounds, MaxLength)
	case s.FirstTo > 0 && s.Rounds > 0:
		return fmt.Errorf("%w: first_to and rounds are both set, but a match has one length", ErrSetup)
	}
	return nil
}

func (s Setup) endsAt(score Score) bool {
	reachedWins := s.FirstTo > 0 && max(score.Wins, score.Losses) >= s.FirstTo
	playedAll := s.Rounds > 0 && score.Rounds() >= s.Rounds
	return reachedWins || playedAll
}

// MatchPoint reports, for each side, whether winning the next round would
// make the match theirs.
func (s Setup) MatchPoint(score Score) (player, opponent bool) {
	point := func(own, other int) bool {
		if s.Rounds > 0 {
			left := s.Rounds - score.Rounds()
			lead := own - other
			alreadyWon := lead > left
			wonAfterNext := lead+1 > left-1
			return wonAfterNext && !alreadyWon
		}
		return own+1 == s.FirstTo
	}
	return point(score.Wins, score.Losses), point(score.Losses, score.Wins)
}

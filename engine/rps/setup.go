package rps

import (
	"errors"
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

// Validate returns an error unless the rival is known and at most one length is set.
func (s Setup) Validate() error {
	if !slices.Contains(Rivals(), s.Opponent) || min(s.FirstTo, s.Rounds) != 0 || max(s.FirstTo, s.Rounds) > MaxLength {
		return ErrSetup
	}
	return nil
}

func (s Setup) endsAt(score Score) bool {
	return s.FirstTo > 0 && max(score.Wins, score.Losses) >= s.FirstTo || s.Rounds > 0 && score.Rounds() >= s.Rounds
}

// MatchPoint reports, for each side, whether winning the next round would
// make the match theirs.
func (s Setup) MatchPoint(score Score) (player, opponent bool) {
	point := func(own, other int) bool {
		if s.Rounds > 0 {
			left := s.Rounds - score.Rounds()
			return own-other <= left && own+1-other > left-1
		}
		return own+1 == s.FirstTo
	}
	return point(score.Wins, score.Losses), point(score.Losses, score.Wins)
}

package guess

import "errors"

// MaxLimit is the largest value of Setup.Remind and Setup.Max.
const MaxLimit = 99

// The ways a Setup can be wrong.
var (
	ErrLimit         = errors.New("a limit is out of range")
	ErrRemindTooLate = errors.New("the reminder must come before the last guess")
)

// Setup is everything chosen before a game starts.
type Setup struct {
	Rules
	// Remind is the count of wrong guesses after which the player is asked,
	// once, whether to go on. 0 means never.
	Remind int `json:"remind"`
	// Max is the count of guesses allowed. 0 means no limit.
	Max int `json:"max"`
}

// DefaultSetup returns the classic game.
func DefaultSetup() Setup { return Setup{Rules: Classic(), Remind: 7, Max: 9} }

// WithMax sets the limit and drops a reminder that would no longer precede it.
func (s Setup) WithMax(limit int) Setup {
	s.Max = limit
	if s.remindsTooLate() {
		s.Remind = 0
	}
	return s
}

func (s Setup) remindsTooLate() bool { return s.Max > 0 && s.Remind >= s.Max }

// Validate returns the first thing wrong with the setup.
func (s Setup) Validate() error {
	switch {
	case min(s.Remind, s.Max) < 0 || max(s.Remind, s.Max) > MaxLimit:
		return ErrLimit
	case s.remindsTooLate():
		return ErrRemindTooLate
	}
	return nil
}

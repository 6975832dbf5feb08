package guess

import (
	"errors"
	"fmt"
	"slices"
)

// The bounds of a Setup.
const (
	MinDigits = 3
	MaxDigits = 6
	// maxDigitsWithRepeats keeps a game to 100,000 numbers.
	maxDigitsWithRepeats = 5
	// MaxLimit is the largest value of Setup.Remind and Setup.Max.
	MaxLimit = 99
)

// The ways a Setup can be wrong.
var (
	ErrSetup         = errors.New("a setting is out of range")
	ErrRemindTooLate = errors.New("the reminder must come before the last guess")
)

// Setup is everything chosen before a game starts.
type Setup struct {
	Mode Mode `json:"mode"`
	Rules
	// Hard makes each of a person's guesses fit all earlier clues.
	Hard bool `json:"hard"`
	// Remind is the count of wrong guesses after which the player is asked,
	// once, whether to go on. 0 means never.
	Remind int `json:"remind"`
	// Max is the count of guesses allowed. 0 means no limit.
	Max int `json:"max"`
	// Strength is set in a duel only.
	Strength Strength `json:"strength,omitempty"`
	// Day is set in a daily game only.
	Day Day `json:"day,omitempty"`
}

// DefaultSetup returns the classic game.
func DefaultSetup() Setup { return NewSetup(ClassicMode, Classic()) }

// NewSetup returns the usual setup of a mode. A duel needs no limits, and the
// computer needs none to find a number.
func NewSetup(mode Mode, rules Rules) Setup {
	s := Setup{Mode: mode, Rules: rules}
	if mode.Solo() {
		usualMaxByDigits := map[int]int{3: 8, 4: 9, 5: 11, 6: 12}
		s.Max = usualMaxByDigits[rules.Digits] + rules.extraGuesses()
		const guessesAfterReminder = 2
		s.Remind = s.Max - guessesAfterReminder
	}
	if mode == DuelMode {
		s.Strength = Medium
	}
	return s
}

// WithMax sets the limit and drops a reminder that would no longer precede it.
func (s Setup) WithMax(limit int) Setup {
	s.Max = limit
	if s.remindsTooLate() {
		s.Remind = 0
	}
	return s
}

func (s Setup) remindsTooLate() bool { return s.Max > 0 && s.Remind >= s.Max }

// Validate returns the first thing wrong with the setup: ErrRemindTooLate, or
// an error that matches ErrSetup and names the value.
func (s Setup) Validate() error {
	wrong := func(o Option, why string) error {
		return fmt.Errorf("%w: %s is %s, but %s", ErrSetup, o, s.show(o), why)
	}
	between := func(low, high int) string { return fmt.Sprintf("must be from %d to %d", low, high) }
	switch {
	case !slices.Contains(Modes(), s.Mode):
		return fmt.Errorf("%w: mode is %q, but must be one of %v", ErrSetup, s.Mode, Modes())
	case s.Digits < MinDigits || s.Digits > MaxDigits:
		return wrong(DigitsOption, between(MinDigits, MaxDigits))
	case s.Digits > s.MaxDigits():
		return wrong(DigitsOption, between(MinDigits, s.MaxDigits())+" with repeats")
	case !slices.Contains(Ranges(), s.Range):
		return wrong(RangeOption, fmt.Sprintf("must be one of %v", Ranges()))
	case s.LeadingZero && !s.Range.Has(0):
		return wrong(LeadingZeroOption, fmt.Sprintf("the range %v has no 0", s.Range))
	case s.Remind < 0 || s.Remind > MaxLimit:
		return wrong(RemindOption, between(0, MaxLimit))
	case s.Max < 0 || s.Max > MaxLimit:
		return wrong(MaxOption, between(0, MaxLimit))
	case s.Mode.Takes(StrengthOption) && !slices.Contains(Strengths(), s.Strength):
		return wrong(StrengthOption, fmt.Sprintf("must be one of %v", Strengths()))
	case s.Mode == DailyMode && !s.Day.valid():
		return fmt.Errorf("%w: day is %q, but must be a date such as 2026-03-08", ErrSetup, s.Day)
	case s.Mode != DailyMode && s.Day != "":
		return fmt.Errorf("%w: day is %q, but only a daily game has one", ErrSetup, s.Day)
	}
	usual := NewSetup(s.Mode, s.Rules)
	if s.Mode == DailyMode {
		usual = DailySetup(s.Day)
	}
	for _, o := range Options() {
		if !s.Mode.Takes(o) && s.show(o) != usual.show(o) {
			return wrong(o, fmt.Sprintf("is always %s in %s mode", usual.show(o), s.Mode))
		}
	}
	if s.remindsTooLate() {
		return ErrRemindTooLate
	}
	return nil
}

// extraGuesses is about how many more guesses a game takes than one as long with different
// digits from 0 to 9: one fewer for each two digits that its range lacks, and one more with repeats.
func (r Rules) extraGuesses() int {
	lacking := AllDigits.Len() - r.Range.Digits().Len()
	extra := -lacking / 2
	if r.Repeats {
		extra++
	}
	return extra
}

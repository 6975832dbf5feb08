package guess

import (
	"slices"
	"strconv"
)

// Option is a part of a Setup that a player may choose. Its value is the
// part's name in JSON.
type Option string

// The options.
const (
	DigitsOption      Option = "digits"
	LeadingZeroOption Option = "leading_zero"
	RangeOption       Option = "range"
	RepeatsOption     Option = "repeats"
	HardOption        Option = "hard"
	RemindOption      Option = "remind"
	MaxOption         Option = "max"
	StrengthOption    Option = "strength"
)

// Options returns every option, in the order that a form should offer them.
func Options() []Option {
	return slices.Concat([]Option{StrengthOption}, RuleOptions(), []Option{HardOption, MaxOption, RemindOption})
}

// RuleOptions returns the options that make up the Rules.
func RuleOptions() []Option {
	return []Option{DigitsOption, RangeOption, RepeatsOption, LeadingZeroOption}
}

// Takes reports whether an option may be chosen in a mode. One that may not
// keeps the value that NewSetup gives it.
func (m Mode) Takes(o Option) bool {
	switch {
	case m == DailyMode: // Everyone plays the same game.
		return false
	case o == StrengthOption:
		return m == DuelMode
	case o == HardOption || o == RemindOption || o == MaxOption: // These bind a person who guesses.
		return m != ReverseMode
	}
	return true
}

// show returns an option's value as text.
func (s Setup) show(o Option) string {
	switch o {
	case DigitsOption:
		return strconv.Itoa(s.Digits)
	case LeadingZeroOption:
		return strconv.FormatBool(s.LeadingZero)
	case RangeOption:
		return s.Range.String()
	case RepeatsOption:
		return strconv.FormatBool(s.Repeats)
	case HardOption:
		return strconv.FormatBool(s.Hard)
	case RemindOption:
		return strconv.Itoa(s.Remind)
	case MaxOption:
		return strconv.Itoa(s.Max)
	case StrengthOption:
		return strconv.Quote(string(s.Strength))
	}
	return ""
}

// WithMode changes the mode, which brings its own limits. The rules stay, and
// so does Hard if the new mode takes it.
func (s Setup) WithMode(mode Mode) Setup {
	changed := NewSetup(mode, s.Rules)
	changed.Hard = s.Hard && mode.Takes(HardOption)
	return changed
}

// WithRules changes the rules. A larger or smaller game brings its own limits.
func (s Setup) WithRules(rules Rules) Setup {
	if usual := NewSetup(s.Mode, rules); usual.Max != NewSetup(s.Mode, s.Rules).Max {
		s.Remind = usual.Remind
		s.Max = usual.Max
	}
	s.Rules = rules
	return s
}

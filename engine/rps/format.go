package rps

// Format is the way that a match ends.
type Format string

// The formats.
const (
	Endless     Format = "endless"
	FirstTo     Format = "first_to"
	FixedRounds Format = "rounds"
)

// Formats returns every format, the default first.
func Formats() []Format { return []Format{Endless, FirstTo, FixedRounds} }

// The lengths that a format starts with.
const (
	usualFirstTo = 5
	usualRounds  = 30
)

// Format returns how the match ends.
func (s Setup) Format() Format {
	switch {
	case s.FirstTo > 0:
		return FirstTo
	case s.Rounds > 0:
		return FixedRounds
	}
	return Endless
}

// WithFormat changes the format, at its usual length.
func (s Setup) WithFormat(f Format) Setup {
	s.FirstTo, s.Rounds = 0, 0
	switch f {
	case FirstTo:
		s.FirstTo = usualFirstTo
	case FixedRounds:
		s.Rounds = usualRounds
	case Endless:
	}
	return s
}

// Length returns the wins or rounds that end the match, or 0 if it is endless.
func (s Setup) Length() int { return max(s.FirstTo, s.Rounds) }

// WithLength changes the length, as far as is allowed. An endless match has none.
func (s Setup) WithLength(length int) Setup {
	switch length = max(min(length, MaxLength), 1); s.Format() {
	case FirstTo:
		s.FirstTo = length
	case FixedRounds:
		s.Rounds = length
	case Endless:
	}
	return s
}

// Binding reports whether leaving a match after so many rounds abandons it.
// Otherwise a player could stop whenever they were ahead.
func (s Setup) Binding(rounds int) bool { return s.Format() != Endless && rounds > 0 }

// Result returns how a match ended for the player, given who was ahead. An
// abandoned match is lost against the computer, and has no result between friends.
func (s Setup) Result(ahead Outcome, abandoned bool) (result Outcome, has bool) {
	if abandoned {
		return Loss, s.Opponent.IsComputer()
	}
	return ahead, true
}

package rps

// Format is the way that a match ends.
type Format string

// The formats. The best of so many is a match to the first who wins most of them.
const (
	Endless     Format = "endless"
	BestOf3     Format = "best_of_3"
	BestOf5     Format = "best_of_5"
	BestOf7     Format = "best_of_7"
	FirstTo     Format = "first_to"
	FixedRounds Format = "rounds"
)

// Formats returns every format, the default first.
func Formats() []Format { return []Format{Endless, BestOf3, BestOf5, BestOf7, FirstTo, FixedRounds} }

// WinsToTake returns the wins that take a match of the best of so many rounds.
// Ties are played again. ok is false unless that number is odd.
func WinsToTake(bestOf int) (wins int, ok bool) { return (bestOf + 1) / 2, bestOf%2 == 1 }

// The lengths that a format starts with.
const (
	usualFirstTo = 5
	usualRounds  = 30
)

// Format returns how the match ends.
func (s Setup) Format() Format {
	switch {
	case s.FirstTo >= 2 && s.FirstTo <= 4:
		return []Format{BestOf3, BestOf5, BestOf7}[s.FirstTo-2]
	case s.FirstTo > 0:
		return FirstTo
	case s.Rounds > 0:
		return FixedRounds
	}
	return Endless
}

// WithFormat changes the format, at its usual length.
func (s Setup) WithFormat(f Format) Setup {
	s.FirstTo = map[Format]int{BestOf3: 2, BestOf5: 3, BestOf7: 4, FirstTo: usualFirstTo}[f]
	s.Rounds = 0
	if f == FixedRounds {
		s.Rounds = usualRounds
	}
	return s
}

// Length returns the wins or rounds that end the match, or 0 if it is endless.
func (s Setup) Length() int { return max(s.FirstTo, s.Rounds) }

// WithLength changes the length, as far as is allowed. An endless match has none.
func (s Setup) WithLength(length int) Setup {
	length = max(min(length, MaxLength), 1)
	if s.FirstTo > 0 {
		s.FirstTo = length
	} else if s.Rounds > 0 {
		s.Rounds = length
	}
	return s
}

// Binding reports whether leaving a match after so many rounds abandons it.
// Otherwise a player could stop whenever they were ahead.
func (s Setup) Binding(rounds int) bool { return s.Format() != Endless && rounds > 0 }

// Result returns how a match ended for the player, given who was ahead. An
// abandoned match is lost against the computer, and has no result between friends.
func (s Setup) Result(ahead Outcome, abandoned, cracked bool) (result Outcome, has bool) {
	switch {
	case cracked:
		return Win, true
	case abandoned:
		return Loss, s.Opponent.IsComputer()
	}
	return ahead, true
}

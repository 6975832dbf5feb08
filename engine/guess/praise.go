package guess

// Praise is what a win has earned.
type Praise string

// The kinds of praise.
const (
	NoPraise   Praise = ""
	Lucky      Praise = "lucky"        // found too soon for reasoning to have done it
	Brilliant  Praise = "brilliant"    // as few guesses as perfect play usually takes
	WellPlayed Praise = "well_played"  // one more than that
	JustInTime Praise = "just_in_time" // on the last guess allowed
)

// Praise judges a game. Only a win without hints earns any.
func (r Result) Praise() Praise {
	par := r.Setup.par()
	switch {
	case r.Outcome != Won || r.Assisted:
		return NoPraise
	case r.Guesses <= 2:
		return Lucky
	case r.Guesses <= par:
		return Brilliant
	case r.Guesses == r.Setup.Max:
		return JustInTime
	case r.Guesses == par+1:
		return WellPlayed
	}
	return NoPraise
}

// par is about the solver's mean. Evasive clues force its worst case instead.
func (s Setup) par() int {
	par := 5
	if s.Digits > 4 {
		par = 6
	}
	if s.extraGuesses() < 0 && s.Digits < MaxDigits { // The order of six digits takes as long in any range.
		par--
	}
	if s.Mode == EvilMode {
		par += 2
	}
	return par
}

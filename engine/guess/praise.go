package guess

// Praise is what a win has earned.
type Praise string

// The kinds of praise.
const (
	NoPraise   Praise = ""
	Lucky      Praise = "lucky"        // found early, by clues that seldom fall so well
	Brilliant  Praise = "brilliant"    // as few guesses as perfect play usually takes, with little wasted
	WellPlayed Praise = "well_played"  // at most one more than that, with not much wasted
	JustInTime Praise = "just_in_time" // on the last guess allowed
)

// The lowest luck and skills that earn praise.
const (
	luckyFrom      = 95
	brilliantFrom  = 80
	wellPlayedFrom = 70
)

// MayEarnPraise reports whether the game is a win without hints.
func (r Result) MayEarnPraise() bool { return r.Outcome == Won && !r.Assisted && r.Setup.Mode.Solo() }

// Praise judges a game by its review's skill and luck, so that the words never contradict those figures.
func (r Result) Praise(skill, luck int) Praise {
	par := r.Setup.par()
	switch {
	case !r.MayEarnPraise():
		return NoPraise
	case r.Guesses < par && luck >= luckyFrom:
		return Lucky
	case r.Guesses <= par && skill >= brilliantFrom:
		return Brilliant
	case r.Guesses == r.Setup.Max:
		return JustInTime
	case r.Guesses <= par+1 && skill >= wellPlayedFrom:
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

package guess

// Result is what records need to know of a game.
type Result struct {
	Setup Setup
	// Guesses counts those on the first board.
	Guesses  int
	Outcome  Outcome
	Assisted bool
	// DecidedOn is the player's date when a daily game was decided.
	DecidedOn Day
}

// Result sums the game up as it stands.
func (g *Game) Result() Result {
	return Result{Setup: g.Setup(), Guesses: len(g.sides[0].Turns), Outcome: g.Outcome(), Assisted: g.assisted}
}

// Counts reports whether the game goes into the player's records. It does as
// soon as it is decided, whether or not its answer is then looked at.
func (r Result) Counts() bool {
	return r.Outcome != Undecided && !r.Assisted && r.Setup.Mode.AgainstComputer()
}

// Binding reports whether the game stands even if it is discarded, which then
// counts as giving up. Otherwise a game going badly could be made to vanish.
func (r Result) Binding() bool {
	return r.Outcome != Undecided || r.Guesses > 0 || r.Setup.Mode == DailyMode
}

// Category returns the setup that names the game's record. The reminder and
// the day do not change the game, so they are left out.
func (r Result) Category() Setup {
	r.Setup.Remind = 0
	r.Setup.Day = ""
	return r.Setup
}

// Streaks returns the current and the longest run of days whose number was
// found without hints, by the end of the next day. The daily results are in the
// order of their days. Those after today, from a clock that was wrong, are ignored.
func Streaks(dailies []Result, today Day) (current, best int) {
	var last Day
	for _, r := range dailies {
		if r.Outcome == Undecided || r.Setup.Day > today {
			continue
		}
		found := r.FoundInTime()
		if !found || r.Setup.Day != last.Next() {
			current = 0
		}
		if found {
			current++
		}
		last = r.Setup.Day
		best = max(best, current)
	}
	if last.Next() < today { // Today's number may still be to come, but yesterday's is missed.
		current = 0
	}
	return current, best
}

// FoundInTime reports whether a daily number was found without hints, by the end of the next day.
func (r Result) FoundInTime() bool {
	return r.Outcome == Won && r.Counts() && r.Setup.Day.InTime(r.DecidedOn)
}

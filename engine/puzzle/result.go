package puzzle

// Outcome is how a puzzle ended.
type Outcome string

// The outcomes.
const (
	Unsolved Outcome = ""
	Solved   Outcome = "solved"
	GaveUp   Outcome = "gave_up"
)

// Result is what records need to know of a puzzle. Its JSON is a saved format.
type Result struct {
	Setup   Setup   `json:"setup"`
	Outcome Outcome `json:"outcome"`
	// Wrong counts the answers that did not fit.
	Wrong int `json:"wrong"`
	Hints int `json:"hints"`
	// Grade is zero on a puzzle that an earlier release saved without one.
	Grade Grade `json:"grade,omitzero"`
	// Seconds is the time that it has been on screen.
	Seconds int `json:"seconds,omitempty"`
	// Spoiled is set by the store, if another copy of the puzzle was answered or hinted at first.
	Spoiled bool `json:"spoiled,omitempty"`
}

// Clean reports whether it was solved at the first try, without hints.
func (r Result) Clean() bool { return r.Outcome == Solved && r.Wrong == 0 && !r.Assisted() }

// Assisted reports whether the player had any help.
func (r Result) Assisted() bool { return r.Hints > 0 || r.Spoiled }

// Missed reports whether the player has answered wrongly, taken a hint or given up. The puzzle may still be open.
func (r Result) Missed() bool { return r.Wrong+r.Hints > 0 || r.Outcome != Unsolved && !r.Clean() }

// Judged reports whether the puzzle is either solved cleanly or missed. Nothing that follows changes which.
func (r Result) Judged() bool { return r.Clean() || r.Missed() }

// Graded reports whether the puzzle has a rating.
func (r Result) Graded() bool { return r.Grade != Grade{} }

// Rated reports whether the puzzle moves a player's rating. Release 1.2.0 rated every graded puzzle but the
// daily, and did not save what each was for, so all of those still count.
func (r Result) Rated() bool {
	return r.Setup.Purpose == ForYou || r.Setup.Purpose == "" && r.Graded() && r.Setup.Day == ""
}

// Binding reports whether discarding it counts as giving up. Otherwise a streak
// or a rating could be saved by throwing the puzzle away.
func (r Result) Binding() bool { return r.Missed() || r.Rated() || r.Setup.Day != "" }

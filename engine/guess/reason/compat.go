package reason

import "caicai/engine/guess"

// The patterns of suppositions in release 1.1.0.
//
// Deprecated: No step has these. A step that supposes has the pattern Supposition.
const (
	WouldScore  Pattern = "would_score"
	WouldMiss   Pattern = "would_miss"
	WouldExceed Pattern = "would_exceed"
	WouldForce  Pattern = "would_force"
	WouldLeave  Pattern = "would_leave"
)

// Tally names one of a clue's counts.
//
// Deprecated: It is only part of a Fault.
type Tally string

// The tallies.
//
// Deprecated: See Tally.
const (
	Total Tally = "total"
	A     Tally = "a"
	B     Tally = "b"
)

// A Fault is a count that would have to be at least, or at most, a Bound, and is not.
//
// Deprecated: No step has one. The count that fails is the last of a supposition's links.
type Fault struct {
	Tally         Tally
	Bound, Actual int
}

// Stranded returns the digits that a step with clues leaves without a place, although its claim does not call them out.
//
// Deprecated: Use Claim.Stranded, which has only those that are worth a remark.
func (s Step) Stranded() guess.Digits {
	if len(s.Turns) == 0 {
		return 0
	}
	length := s.Turns[0].Guess.Len()
	return s.Known.With(s.Learned).Out(length) &^ s.Known.Out(length) &^ s.Claim.Out
}

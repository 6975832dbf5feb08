package guess

import "errors"

// ErrOutOfTurn is returned for a move that the game's phase does not allow.
var ErrOutOfTurn = errors.New("that move is not possible now")

// Reason is why typed text was refused.
type Reason string

// The reasons for a Refusal.
const (
	NotDigit       Reason = "not_digit"
	TooLong        Reason = "too_long"
	TooShort       Reason = "too_short"
	OutOfRange     Reason = "out_of_range"
	StartsWithZero Reason = "leading_zero"
	Repeated       Reason = "repeated"
	AlreadyTried   Reason = "already_tried"
	AgainstClue    Reason = "against_clue"
	NotClue        Reason = "not_clue"
	ImpossibleClue Reason = "impossible_clue"
	OtherGuess     Reason = "other_guess"   // the clue is for another guess than Turn's
	MixedLengths   Reason = "mixed_lengths" // the guesses of a list differ in length
	TooManyClues   Reason = "too_many"
)

// Refusal says what is wrong with typed text. It never costs a turn.
type Refusal struct {
	Reason Reason
	// Place and Char point at the first offending character.
	Place int
	Char  rune
	// Typed and Wanted count digits.
	Typed, Wanted int
	// Range and Repeats are from the rules that refused it.
	Range   Range
	Repeats bool
	// Row, counted from 1, and Turn name the earlier guess that is in the way.
	Row  int
	Turn Turn
	// Number is what does not fit that turn's clue, or the range.
	Number Number
}

func (r *Refusal) Error() string { return "refused: " + string(r.Reason) }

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
	PlacesUnsaid   Reason = "places_unsaid"   // a sentence does not say whether its right digits are in place
	DoubtfulB      Reason = "doubtful_b"      // a B could be a bull, or a misplaced digit
	DoubtfulNumber Reason = "doubtful_number" // 3,579 could be row 3 and the guess 579
	DoubtfulOrder  Reason = "doubtful_order"  // a heading may put two bare counts either way round
	WrongCount     Reason = "wrong_count"     // a list's first line gives another number of clues than it has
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

// Package reason works out what follows from some clues, in steps that a person
// can check. It is never given a secret.
//
// What is known is a guess.Grid. A step counts something, in the grid or in one
// or two clues, or else supposes one thing and counts its way to a clash. Where
// one number fits, the steps are the simplest proof of it that a search finds.
package reason

import "caicai/engine/guess"

// Pattern is the shape of a step's argument.
type Pattern string

// The patterns that cite no clue. Their Places are one place, or the Whole number.
const (
	// DigitsLeft: Places have only Digits left, as many as they are.
	DigitsLeft Pattern = "digits_left"
	// PlacesLeft: Digits are in, and have only Places left, as many as they are.
	PlacesLeft Pattern = "places_left"
)

// The patterns that count within one clue. A Count is met if Digits already make
// it up, and needed if only Digits are left to. The total is A+B, and the rest
// are the digits of the number that the guess lacks.
const (
	NothingRight Pattern = "nothing_right"
	AllFound     Pattern = "all_found"
	// NoneInPlace may cite several clues, and says the same of each.
	NoneInPlace Pattern = "none_in_place"
	TotalMet    Pattern = "total_met"
	// TotalNeeded has the digits of the guess that are out as Others.
	TotalNeeded Pattern = "total_needed"
	// OneDigit: with repeats, the Cells left in the guess all hold one digit. The number has it
	// Count times or, if that is all of them, at least so often.
	OneDigit   Pattern = "one_digit"
	AMet       Pattern = "a_met"
	ANeeded    Pattern = "a_needed"
	RestMet    Pattern = "rest_met"
	RestNeeded Pattern = "rest_needed"
	NoneMoved  Pattern = "none_moved"
	BMet       Pattern = "b_met"
	BNeeded    Pattern = "b_needed"
)

// The patterns that count across two clues.
const (
	// Overlap: the second guess has Digits where the first has Others, and its total is higher
	// by Count, which is the most that it can be.
	Overlap Pattern = "overlap"
	// AddUp: the two guesses hold at least Count of the number's digits, since only Others
	// can be counted twice, and Digits are known besides.
	AddUp Pattern = "add_up"
	// FallShort: they hold at most Count, since Others are counted twice, and only Digits are left for the rest.
	FallShort Pattern = "fall_short"
)

// Supposition is the pattern in which what is Supposed leads, by the steps in Then, to a clash.
const Supposition Pattern = "supposition"

// Bare is the last resort: the clues together allow nothing else.
const Bare Pattern = "bare"

// A Step is one deduction.
type Step struct {
	Pattern Pattern
	// Clues holds the indexes of the cited turns, and Turns those turns, both in
	// the order that the argument uses them.
	Clues []int
	Turns []guess.Turn
	// Known is what was known before, and Learned all that the step adds.
	Known, Learned guess.Grid
	// Claim is the step's point, in the fewest words.
	Claim Claim
	// Follows holds what the grid then forces. Learned includes it.
	Follows []Step
	// Effort is how hard the step is, with all that follows it, in the units of docs/reasons.md.
	Effort int
	// Answer is set on the step that completes the number.
	Answer guess.Number

	// The rest is the argument. Each Pattern says which parts it has.
	Digits, Others guess.Digits
	Places         []int
	// Cells stands for Digits where those may repeat, so that it matters which are meant, or how many.
	Cells []guess.Cell
	// Repeats says that a digit in one place may still stand in another.
	Repeats bool
	// Whole says that Places are all the number's places.
	Whole bool
	Count int
	// Supposed is the one thing that a Supposition assumes, and Then its links. The last of them is a Clash.
	Supposed Claim
	Then     []Step
	// Clash says that the pattern's count cannot be met. Such a step concludes nothing.
	Clash bool
}

// Supposes reports whether the step tries something out, where others only count.
func (s Step) Supposes() bool {
	return s.Supposed.In|s.Supposed.Out != 0 || s.Supposed.At != nil || s.Supposed.NotAt != nil
}

// Counted returns the digits of the cited guesses that a step's argument counts.
func (s Step) Counted() guess.Digits {
	var cited guess.Digits
	for _, turn := range s.Turns {
		cited |= guess.Digits(turn.Guess.DigitSet())
	}
	switch s.Pattern {
	case Supposition, Bare:
		return 0
	case TotalMet, AMet, ANeeded, BMet, BNeeded, OneDigit, TotalNeeded:
		if s.Digits != 0 {
			return s.Digits
		}
	default:
	}
	return cited
}

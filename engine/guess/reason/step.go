// Package reason works out what follows from some clues, in steps that a person
// can check. It is never given a secret.
//
// What is known is a guess.Grid. A step cites as few clues as possible and,
// with what is already known, strikes cells or requires digits. Among those, a
// step that only counts comes before one that supposes something.
package reason

import (
	"slices"

	"caicai/engine/guess"
)

// Pattern is the shape of a step's argument.
type Pattern string

// The patterns that cite no clue.
const (
	// DigitsLeft: Places have only Digits left, as many as they are.
	DigitsLeft Pattern = "digits_left"
	// PlacesLeft: Digits are in, and have only Places left, as many as they are.
	PlacesLeft Pattern = "places_left"
)

// The patterns that count within one clue. A count is met if Digits already make
// it up, and needed if only Digits are left to. The total is A+B, and the rest
// are the digits of the number that the guess lacks.
const (
	NothingRight Pattern = "nothing_right"
	AllFound     Pattern = "all_found"
	NoneInPlace  Pattern = "none_in_place"
	TotalMet     Pattern = "total_met"
	TotalNeeded  Pattern = "total_needed"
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
	// Overlap: the second guess has Digits where the first has Others, and its total differs by Count.
	Overlap Pattern = "overlap"
	// AddUp: the two guesses hold at least Count of the number's digits, and Digits are known besides.
	AddUp Pattern = "add_up"
	// FallShort: they hold at most Count, and only Digits are left for the rest.
	FallShort Pattern = "fall_short"
)

// The patterns that suppose the opposite of what they claim.
const (
	// WouldScore: the one clue could then only be among Scores.
	WouldScore Pattern = "would_score"
	// WouldMiss: the one clue would then have the Fault.
	WouldMiss Pattern = "would_miss"
	// WouldExceed: the one clue would then have more As or more Bs. With repeats it often depends on which.
	WouldExceed Pattern = "would_exceed"
	// WouldForce: the first clue would then mean Forced, and the second have the Fault.
	WouldForce Pattern = "would_force"
	// WouldLeave: all clues but the last would then leave only Numbers, which the last rules out.
	WouldLeave Pattern = "would_leave"
)

// Bare is the last resort: the clues together allow nothing else.
const Bare Pattern = "bare"

// A Claim is something said of the number.
type Claim struct {
	In, Out guess.Digits
	// OnlyAt holds digits that stand in that place, if they are in at all.
	At, NotAt, OnlyAt []guess.Cell
}

// Tally names one of a clue's counts.
type Tally string

// The tallies.
const (
	Total Tally = "total"
	A     Tally = "a"
	B     Tally = "b"
)

func (t Tally) of(c guess.Clue) int {
	switch t {
	case A:
		return int(c.A)
	case B:
		return int(c.B)
	default:
		return int(c.A + c.B)
	}
}

// A Fault is a count that would have to be at least, or at most, a Bound, and is not.
type Fault struct {
	Tally         Tally
	Bound, Actual int
}

// A Step is one deduction.
type Step struct {
	Pattern Pattern
	// Clues holds the indexes of the cited turns, and Turns those turns, both in
	// the order that the argument uses them.
	Clues []int
	Turns []guess.Turn
	// Known is what was known before, and Learned what the step adds.
	Known, Learned guess.Grid
	// Claim is Learned in the fewest words.
	Claim Claim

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
	// Supposed holds alternatives, any one of which fails.
	Supposed, Forced Claim
	Fault            Fault
	Scores           []guess.Clue
	Numbers          []guess.Number
}

// Supposes reports whether the step tries something out, where others only count.
func (s Step) Supposes() bool { return s.Supposed.In|s.Supposed.Out != 0 || s.Supposed.At != nil }

// Stranded returns the digits that a step with clues leaves without a place,
// although its claim does not call them out.
func (s Step) Stranded() guess.Digits {
	if len(s.Turns) == 0 {
		return 0
	}
	length := s.Turns[0].Guess.Len()
	return s.Known.With(s.Learned).Out(length) &^ s.Known.Out(length) &^ s.Claim.Out
}

// grid returns what a claim says of a number under some rules.
func (c Claim) grid(rules guess.Rules) guess.Grid {
	g, nowhereElse := guess.Grid{In: c.In}, c.OnlyAt
	if !rules.Repeats {
		nowhereElse = slices.Concat(c.OnlyAt, c.At)
	}
	for place := range rules.Digits {
		g.Struck[place] = c.Out
		for _, cell := range c.NotAt {
			if cell.Place == place {
				g.Struck[place] |= guess.DigitsOf(cell.Digit)
			}
		}
		for _, cell := range nowhereElse {
			if cell.Place != place {
				g.Struck[place] |= guess.DigitsOf(cell.Digit)
			}
		}
	}
	for _, cell := range c.At {
		g.Struck[cell.Place] |= guess.AllDigits &^ guess.DigitsOf(cell.Digit)
		g.In |= guess.DigitsOf(cell.Digit)
	}
	return g
}

// news leaves out of a claim whatever is known already.
func (c Claim) news(known guess.Grid, rules guess.Rules) Claim {
	fresh := func(cells []guess.Cell, as func([]guess.Cell) Claim) []guess.Cell {
		return slices.DeleteFunc(slices.Clone(cells), func(cell guess.Cell) bool { return known.Holds(as([]guess.Cell{cell}).grid(rules)) })
	}
	return Claim{
		In: c.In &^ known.In, Out: c.Out &^ known.Out(rules.Digits),
		At:     fresh(c.At, func(cells []guess.Cell) Claim { return Claim{At: cells} }),
		NotAt:  fresh(c.NotAt, func(cells []guess.Cell) Claim { return Claim{NotAt: cells} }),
		OnlyAt: fresh(c.OnlyAt, func(cells []guess.Cell) Claim { return Claim{OnlyAt: cells} }),
	}
}

package reason

import (
	"cmp"
	"slices"

	"caicai/engine/guess"
)

// A Case is a kind of step that a player can learn to spot. Each Technique has one or more.
type Case string

// The cases of the grid.
const (
	LastDigit  Case = "last_digit"
	LastPlace  Case = "last_place"
	NumberFull Case = "number_full"
	JustEnough Case = "just_enough"
)

// The cases of one clue.
const (
	NoneRight   Case = "none_right"
	AllRight    Case = "all_right"
	UsedUp      Case = "used_up"
	AllNeeded   Case = "all_needed"
	SameDigit   Case = "same_digit"
	NoA         Case = "no_a"
	NoB         Case = "no_b"
	AUsedUp     Case = "a_used_up"
	FindA       Case = "find_a"
	BUsedUp     Case = "b_used_up"
	FindB       Case = "find_b"
	OthersFound Case = "others_found"
	FindOthers  Case = "find_others"
)

// The cases of two clues.
const (
	// In an EqualSwap two guesses differ in one digit, and have the same total. In a
	// GainingSwap the second has one more.
	EqualSwap   Case = "equal_swap"
	GainingSwap Case = "gaining_swap"
	// SharedDigits is any other Overlap: one guess limits what the digits that they share can give the other.
	SharedDigits Case = "shared_digits"
	// In FillsUp two totals make up the whole number. In CountedTwice they exceed it, so a shared digit is in.
	FillsUp      Case = "fills_up"
	CountedTwice Case = "counted_twice"
	InNeither    Case = "in_neither"
)

// The cases that try something out.
const (
	// EitherWay is a supposition with only two cases: an A is in one of two cells, and both deny the same thing.
	EitherWay   Case = "either_way"
	WhatIf      Case = "what_if"
	EveryNumber Case = "every_number"
)

// Case returns the one that the step is.
func (s Step) Case() Case {
	switch s.Pattern {
	case DigitsLeft:
		if s.Whole {
			return JustEnough
		}
		return LastDigit
	case PlacesLeft:
		if s.Whole {
			return NumberFull
		}
		return LastPlace
	case NothingRight:
		return NoneRight
	case AllFound:
		return AllRight
	case TotalMet:
		return UsedUp
	case TotalNeeded:
		return AllNeeded
	case OneDigit:
		return SameDigit
	case NoneInPlace:
		return NoA
	case NoneMoved:
		return NoB
	case AMet:
		return AUsedUp
	case ANeeded:
		return FindA
	case BMet:
		return BUsedUp
	case BNeeded:
		return FindB
	case RestMet:
		return OthersFound
	case RestNeeded:
		return FindOthers
	case Overlap:
		return s.overlapCase()
	case AddUp:
		if s.Claim.In != 0 {
			return CountedTwice
		}
		return FillsUp
	case FallShort:
		return InNeither
	case Supposition:
		if _, alternatives := s.Alternatives(); alternatives != nil {
			return EitherWay
		}
		return WhatIf
	default:
		return EveryNumber
	}
}

func (s Step) overlapCase() Case {
	switch {
	case s.Digits.Len() == 1 && s.Count == 0:
		return EqualSwap
	case s.Digits.Len() == 1 && s.Count == 1:
		return GainingSwap
	}
	return SharedDigits
}

// Alternatives returns, for an EitherWay, the cells of its clue that can still be an A, and the two of them of which
// one must be. For any other step it returns nothing.
//
// For example, 7548=1A1B may have only 4 in third place and 8 in fourth left. Supposing that 8 is third denies both.
func (s Step) Alternatives() (possible, either []guess.Cell) {
	if len(s.Then) != 1 || s.Then[0].Pattern != ANeeded || len(s.Supposed.At) != 1 {
		return nil, nil
	}
	clash := s.Then[0]
	turn := clash.Turns[0]
	for place := range turn.Guess.Len() {
		cell := guess.Cell{Digit: turn.Guess.Digit(place), Place: place}
		if s.Known.Open(place).Has(cell.Digit) {
			possible = append(possible, cell)
		}
	}
	either = slices.DeleteFunc(slices.Clone(possible), func(c guess.Cell) bool {
		return clash.Known.Open(c.Place).Has(c.Digit)
	})
	if len(either) != 2 || len(possible) != int(turn.Clue.A)+1 {
		return nil, nil
	}
	return possible, either
}

// Links returns the lines of a supposition that are told one at a time. An EitherWay is told at once, and has none.
func (s Step) Links() []Step {
	if s.Case() == EitherWay {
		return nil
	}
	return s.Then
}

// Crux returns the case that a step turns on. All suppositions look alike from outside, so that of a
// supposition is the case of its most advanced link.
func (s Step) Crux() Case {
	if links := s.Links(); links != nil {
		return Hardest(links).Case()
	}
	return s.Case()
}

// Hardest returns the step that needs the latest technique and, of those, takes the most effort. There must be one.
func Hardest(steps []Step) Step {
	return slices.MaxFunc(steps, func(a, b Step) int {
		return cmp.Or(a.Needs().Rung()-b.Needs().Rung(), a.Effort-b.Effort)
	})
}

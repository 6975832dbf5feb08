package guess

import (
	"math/bits"
	"math/rand/v2"

	"caicai/engine"
)

// Rules say which numbers may be secrets and guesses. Their JSON is part of the key
// of a player's records, so a newer field is left out where it is zero.
type Rules struct {
	Digits int `json:"digits"`
	// LeadingZero is only set where the range has a 0.
	LeadingZero bool  `json:"leading_zero"`
	Range       Range `json:"range,omitzero"`
	// Repeats lets a digit occur more than once.
	Repeats bool `json:"repeats,omitzero"`
}

// Classic is four different digits that do not start with 0.
func Classic() Rules { return Rules{Digits: 4} }

// MaxDigits returns the length of the longest number under rules like these.
func (r Rules) MaxDigits() int {
	if r.Repeats {
		return maxDigitsWithRepeats
	}
	return MaxDigits
}

// BarsLeadingZero reports whether the range has a 0 that may not come first.
func (r Rules) BarsLeadingZero() bool { return r.Range.Has(0) && !r.LeadingZero }

// WithRange changes the range. One without a 0 has no leading 0 either.
func (r Rules) WithRange(digits Range) Rules {
	r.Range = digits
	r.LeadingZero = r.LeadingZero && digits.Has(0)
	return r
}

// WithRepeats allows or bars repeats, and shortens a number that would be too long.
func (r Rules) WithRepeats(allowed bool) Rules {
	r.Repeats = allowed
	r.Digits = min(r.Digits, r.MaxDigits())
	return r
}

// Count returns how many numbers the rules allow.
func (r Rules) Count() int {
	count := 1
	for place := range r.Digits {
		count *= r.choices(place)
	}
	return count
}

// choices counts the digits that can stand in a place, whatever stands before it.
func (r Rules) choices(place int) int {
	count := r.Range.Highest() + 1 - r.lowestDigit(place)
	if r.Repeats {
		return count
	}
	return count - place
}

func (r Rules) lowestDigit(place int) int {
	if place == 0 && !r.LeadingZero {
		return 1
	}
	return r.Range.Lowest()
}

// following returns the digits that may come after the start of a number.
func (r Rules) following(start Number) Digits {
	open := r.Range.Digits() &^ digitsBelow(r.lowestDigit(start.Len()))
	if r.Repeats {
		return open
	}
	return open &^ Digits(start.DigitSet())
}

// Nth returns the number at an index below Count, in rising order.
func (r Rules) Nth(index int) Number {
	var n Number
	block := r.Count()
	for place := range r.Digits {
		block /= r.choices(place)
		n = n.with(r.following(n).List()[index/block])
		index %= block
	}
	return n
}

// All returns every allowed number, in rising order.
func (r Rules) All() []Number { return r.appendFitting(make([]Number, 0, r.Count()), Number{}, nil) }

// appendFitting appends, in rising order, the numbers with a start that fit some turns.
func (r Rules) appendFitting(numbers []Number, start Number, turns []Turn) []Number {
	for open := uint16(r.following(start)); open != 0; open &= open - 1 {
		if n := start.with(bits.TrailingZeros16(open)); n.Len() < r.Digits {
			numbers = r.appendFitting(numbers, n, turns)
		} else if RuledOut(n, turns) < 0 {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// Random draws an allowed number uniformly.
func (r Rules) Random(rng *rand.Rand) Number { return r.Nth(rng.IntN(r.Count())) }

// Parse reads a number as a person typed it. The error is a *Refusal. TooShort
// is reported last, so it means that what is there so far is fine.
func (r Rules) Parse(typed string) (Number, error) {
	chars := []rune(engine.FoldNumber(typed))
	refuse := func(reason Reason, place int) (Number, error) {
		refusal := &Refusal{
			Reason:  reason,
			Place:   place,
			Typed:   len(chars),
			Wanted:  r.Digits,
			Range:   r.Range,
			Repeats: r.Repeats,
		}
		if place < len(chars) {
			refusal.Char = chars[place]
		}
		return Number{}, refusal
	}
	for place, char := range chars {
		if char < '0' || char > '9' {
			return refuse(NotDigit, place)
		}
	}
	if len(chars) > r.Digits {
		return refuse(TooLong, r.Digits)
	}
	var n, whole Number
	for _, char := range chars {
		whole = whole.with(int(char - '0'))
	}
	for place, char := range chars {
		digit := int(char - '0')
		switch {
		case !r.Range.Has(digit):
			return Number{}, &Refusal{
				Reason: OutOfRange,
				Place:  place,
				Char:   char,
				Typed:  len(chars),
				Wanted: r.Digits,
				Range:  r.Range,
				Number: whole,
			}
		case digit < r.lowestDigit(place):
			return refuse(StartsWithZero, place)
		case n.Has(digit) && !r.Repeats:
			return refuse(Repeated, place)
		}
		n = n.with(digit)
	}
	if n.Len() < r.Digits {
		return refuse(TooShort, n.Len())
	}
	return n, nil
}

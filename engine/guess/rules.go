package guess

import (
	"math/rand/v2"

	"caicai/engine"
)

// Rules say which numbers may be secrets and guesses.
type Rules struct {
	Digits      int  `json:"digits"`
	LeadingZero bool `json:"leading_zero"`
}

// Classic is four digits that do not start with 0.
func Classic() Rules { return Rules{Digits: 4} }

// Count returns how many numbers the rules allow.
func (r Rules) Count() int {
	count := 10 - r.lowestDigit(0)
	for place := 1; place < r.Digits; place++ {
		count *= 10 - place
	}
	return count
}

func (r Rules) lowestDigit(place int) int {
	if place == 0 && !r.LeadingZero {
		return 1
	}
	return 0
}

// Nth returns the number at an index below Count, in rising order.
func (r Rules) Nth(index int) Number {
	var n Number
	block := r.Count()
	for place := range r.Digits {
		digit := r.lowestDigit(place)
		block /= 10 - place - digit
		for skip := index / block; skip > 0 || n.Has(digit); digit++ {
			if !n.Has(digit) {
				skip--
			}
		}
		n, index = n.with(digit), index%block
	}
	return n
}

// All returns every allowed number, in rising order.
func (r Rules) All() []Number {
	all := make([]Number, 0, r.Count())
	var extend func(Number)
	extend = func(n Number) {
		if n.Len() == r.Digits {
			all = append(all, n)
			return
		}
		for digit := r.lowestDigit(n.Len()); digit < 10; digit++ {
			if !n.Has(digit) {
				extend(n.with(digit))
			}
		}
	}
	extend(Number{})
	return all
}

// Random draws an allowed number uniformly.
func (r Rules) Random(rng *rand.Rand) Number { return r.Nth(rng.IntN(r.Count())) }

// Parse reads a number as a person typed it. The error is a *Refusal. TooShort
// is reported last, so it means that what is there so far is fine.
func (r Rules) Parse(typed string) (Number, error) {
	chars := []rune(engine.FoldNumber(typed))
	refuse := func(reason Reason, place int) (Number, error) {
		refusal := &Refusal{Reason: reason, Place: place, Typed: len(chars), Wanted: r.Digits}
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
	var n Number
	for place, char := range chars {
		digit := int(char - '0')
		if digit < r.lowestDigit(place) {
			return refuse(StartsWithZero, place)
		}
		if n.Has(digit) {
			return refuse(Repeated, place)
		}
		n = n.with(digit)
	}
	if n.Len() < r.Digits {
		return refuse(TooShort, n.Len())
	}
	return n, nil
}

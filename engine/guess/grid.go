package guess

import (
	"errors"
	"math/bits"
	"strings"
)

// Digits is a set of digits: bit d is digit d.
type Digits uint16

// AllDigits is 0 to 9.
const AllDigits Digits = 1<<10 - 1

// DigitsOf returns the set of some digits.
func DigitsOf(digits ...int) (set Digits) {
	for _, d := range digits {
		set |= 1 << d
	}
	return set
}

// digitsBelow returns the set of 0 to limit-1: a one at bit limit, less one, is all the bits under it.
func digitsBelow(limit int) Digits { return 1<<max(limit, 0) - 1 }

// Has reports whether a digit is in the set.
func (s Digits) Has(digit int) bool { return s>>digit&1 == 1 }

// Len returns the size of the set.
func (s Digits) Len() int { return bits.OnesCount16(uint16(s)) }

// List returns the digits in rising order.
func (s Digits) List() (digits []int) {
	for ; s != 0; s &= s - 1 {
		digits = append(digits, bits.TrailingZeros16(uint16(s)))
	}
	return digits
}

// A Cell is one digit in one place. Places count from 0 on the left.
type Cell struct{ Digit, Place int }

// A Grid is what is known, or noted, of a number: which digits cannot stand in
// which places, and which must be in it. The zero value knows nothing.
type Grid struct {
	Struck [MaxDigits]Digits
	In     Digits
}

// Grid returns what the rules alone say of every number.
func (r Rules) Grid() (g Grid) {
	for place := range r.Digits {
		g.Struck[place] = AllDigits&^r.Range.Digits() | digitsBelow(r.lowestDigit(place))
	}
	return g
}

// GridOf returns all that some numbers have in common.
func (r Rules) GridOf(numbers []Number) Grid {
	var seen [MaxDigits]Digits
	g := Grid{In: AllDigits}
	for _, n := range numbers {
		// A number has four bits for each digit, the last digit lowest.
		for place, rest := r.Digits-1, n.digits; place >= 0; place, rest = place-1, rest>>4 {
			seen[place] |= 1 << (rest & 15)
		}
		g.In &= Digits(n.DigitSet())
	}
	for place := range r.Digits {
		g.Struck[place] = AllDigits &^ seen[place]
	}
	return g
}

// Open returns the digits that may still stand in a place.
func (g Grid) Open(place int) Digits { return AllDigits &^ g.Struck[place] }

// Out returns the digits that are struck from every place of a number so long.
func (g Grid) Out(length int) Digits {
	out := AllDigits
	for _, struck := range g.Struck[:length] {
		out &= struck
	}
	return out
}

// Number returns the number so long that the grid spells, if each place has one digit left.
func (g Grid) Number(length int) (n Number, known bool) {
	for place := range length {
		open := g.Open(place).List()
		if len(open) != 1 {
			return Number{}, false
		}
		n = n.with(open[0])
	}
	return n, true
}

// Allows reports whether a number agrees with the grid.
func (g Grid) Allows(n Number) bool {
	for place := range n.Len() {
		if g.Struck[place].Has(n.Digit(place)) {
			return false
		}
	}
	return g.In&^Digits(n.DigitSet()) == 0
}

// With returns what either grid knows.
func (g Grid) With(other Grid) Grid {
	for place := range g.Struck {
		g.Struck[place] |= other.Struck[place]
	}
	g.In |= other.In
	return g
}

// Without returns what this grid knows and the other does not.
func (g Grid) Without(other Grid) Grid {
	for place := range g.Struck {
		g.Struck[place] &^= other.Struck[place]
	}
	g.In &^= other.In
	return g
}

// Holds reports whether the grid knows all that another does.
func (g Grid) Holds(other Grid) bool { return other.Without(g) == Grid{} }

// MarshalText writes the struck digits of each place, then those that are in:
// 013/13/13/13///4 has 1 and 3 out, 0 not first, and 4 in.
func (g Grid) MarshalText() ([]byte, error) {
	var text []byte
	for _, set := range append(g.Struck[:], g.In) {
		for _, digit := range set.List() {
			text = append(text, '0'+byte(digit))
		}
		text = append(text, '/')
	}
	return text[:len(text)-1], nil
}

// UnmarshalText reads what MarshalText wrote.
func (g *Grid) UnmarshalText(text []byte) error {
	fields := strings.Split(string(text), "/")
	if len(fields) != MaxDigits+1 || strings.Trim(string(text), "/0123456789") != "" {
		return errors.New("not a grid")
	}
	var sets [MaxDigits + 1]Digits
	for i, field := range fields {
		for _, digit := range field {
			sets[i] |= 1 << (digit - '0')
		}
	}
	*g = Grid{[MaxDigits]Digits(sets[:MaxDigits]), sets[MaxDigits]}
	return nil
}

// Mark returns what the grid says of a whole digit. One that is both in and out counts as out.
func (g Grid) Mark(digit int, rules Rules) Mark {
	switch {
	case g.With(rules.Grid()).Out(rules.Digits).Has(digit):
		return MarkedOut
	case g.In.Has(digit):
		return MarkedIn
	}
	return Unmarked
}

// Marks returns what the grid says of each whole digit.
func (g Grid) Marks(rules Rules) (marks [10]Mark) {
	for digit := range marks {
		marks[digit] = g.Mark(digit, rules)
	}
	return marks
}

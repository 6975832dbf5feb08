// Package guess holds the rules of guess the number: a secret of distinct
// digits, and an mAnB clue for every guess.
package guess

import "math/bits"

// Number is a row of distinct digits. The zero value is no number.
type Number struct {
	digits uint32 // four bits a digit, the last digit lowest
	used   uint16 // bit d is set if digit d occurs
	length uint8
}

func (n Number) with(digit int) Number {
	return Number{n.digits<<4 | uint32(digit), n.used | 1<<digit, n.length + 1}
}

// Len returns the count of digits.
func (n Number) Len() int { return int(n.length) }

// Digit returns the digit at a place, counted from 0 on the left.
func (n Number) Digit(place int) int { return int(n.digits>>(4*(n.Len()-1-place))) & 15 }

// Has reports whether the digit occurs anywhere.
func (n Number) Has(digit int) bool { return n.used>>digit&1 == 1 }

func (n Number) String() string {
	out := make([]byte, n.length)
	for place := range out {
		out[place] = '0' + byte(n.Digit(place))
	}
	return string(out)
}

// Score returns the clue that a guess earns against a secret of its length.
// Swapping the two gives the same clue.
func Score(secret, guess Number) Clue {
	// Each digit has four bits, and XOR leaves all four zero just where the two
	// numbers agree. The shifts OR every group of four into its lowest bit, and
	// the mask keeps only those, so one bit remains for each place that differs.
	diff := secret.digits ^ guess.digits
	diff |= diff >> 2
	diff |= diff >> 1
	inPlace := secret.Len() - bits.OnesCount32(diff&0x11111111)
	// No digit repeats, so the digits in both sets are A+B.
	shared := bits.OnesCount16(secret.used & guess.used)
	return Clue{A: uint8(inPlace), B: uint8(shared - inPlace)}
}

// Spell returns the number made of digits, which must all differ.
func Spell(digits ...int) Number {
	var n Number
	for _, digit := range digits {
		n = n.with(digit)
	}
	return n
}

// Compare orders numbers of one length.
func (n Number) Compare(other Number) int { return int(n.digits) - int(other.digits) }

// DigitSet returns the digits as a bit set: bit d is digit d.
func (n Number) DigitSet() uint16 { return n.used }

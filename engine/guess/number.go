// Package guess holds the rules of guess the number: a secret row of
// digits, and an mAnB clue for every guess.
package guess

import "math/bits"

// Number is a row of digits. The zero value is no number.
type Number struct {
	digits uint32 // four bits a digit, the last digit lowest
	length uint8
	// copies has ten bits for each time that a digit may occur: bit d is set if
	// digit d occurs, bit 10+d if it occurs twice, and so on.
	copies uint64
}

// with returns the number with one more digit at its end.
func (n Number) with(digit int) Number {
	next := uint64(1) << digit
	for n.copies&next != 0 {
		next <<= 10
	}
	return Number{digits: n.digits<<4 | uint32(digit), length: n.length + 1, copies: n.copies | next}
}

// Len returns the count of digits.
func (n Number) Len() int { return int(n.length) }

// Digit returns the digit at a place, counted from 0 on the left.
func (n Number) Digit(place int) int { return int(n.digits>>(4*(n.Len()-1-place))) & 15 }

// Has reports whether the digit occurs anywhere.
func (n Number) Has(digit int) bool { return Digits(n.DigitSet()).Has(digit) }

func (n Number) String() string {
	out := make([]byte, n.length)
	for place := range out {
		out[place] = '0' + byte(n.Digit(place))
	}
	return string(out)
}

// Score returns the clue that a guess earns against a secret of its length.
// Each digit of the secret is matched once, in place first. Swapping the two gives the same clue.
func Score(secret, guess Number) Clue {
	// Each digit has four bits, and XOR leaves all four zero just where the two
	// numbers agree. The shifts OR every group of four into its lowest bit, and
	// the mask keeps only those, so one bit remains for each place that differs.
	diff := secret.digits ^ guess.digits
	diff |= diff >> 2
	diff |= diff >> 1
	inPlace := secret.Len() - bits.OnesCount32(diff&0x11111111)
	// A digit is matched as often as the number with fewer of it has it, which is
	// just the count of its bits that both have. Those add up to A+B.
	shared := bits.OnesCount64(secret.copies & guess.copies)
	return Clue{A: uint8(inPlace), B: uint8(shared - inPlace)}
}

// Spell returns the number made of digits.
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
func (n Number) DigitSet() uint16 { return uint16(n.copies) & uint16(AllDigits) }

package guess

import "fmt"

// Range is the digits that numbers are made of. The zero value is all ten.
type Range uint8

// The ranges, widest first.
const (
	ZeroToNine Range = iota
	OneToNine
	OneToEight
	OneToSeven
	OneToSix
)

// Ranges returns every range, widest first.
func Ranges() []Range { return []Range{ZeroToNine, OneToNine, OneToEight, OneToSeven, OneToSix} }

// Lowest returns the first digit of the range.
func (r Range) Lowest() int {
	if r == ZeroToNine {
		return 0
	}
	return 1
}

// Highest returns the last digit of the range.
func (r Range) Highest() int {
	if r == ZeroToNine {
		return 9
	}
	return 9 - int(r-OneToNine) // Each range after that one is a digit shorter.
}

// Has reports whether a digit is in the range.
func (r Range) Has(digit int) bool { return digit >= r.Lowest() && digit <= r.Highest() }

// Digits returns the range as a set.
func (r Range) Digits() Digits { return digitsBelow(r.Highest()+1) &^ digitsBelow(r.Lowest()) }

func (r Range) String() string { return fmt.Sprintf("%d-%d", r.Lowest(), r.Highest()) }

// MarshalText writes the range as in 1-6.
func (r Range) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (r *Range) UnmarshalText(text []byte) error {
	for _, known := range Ranges() {
		if known.String() == string(text) {
			*r = known
			return nil
		}
	}
	return fmt.Errorf("%w: range is %q, but must be one of %v", ErrSetup, text, Ranges())
}

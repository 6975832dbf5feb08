package guess

import (
	"fmt"
	"slices"
)

// Clue answers a guess: A digits are right and in place, B are right but
// misplaced.
type Clue struct{ A, B uint8 }

func (c Clue) String() string { return fmt.Sprintf("%dA%dB", c.A, c.B) }

// Turn is a guess with its clue.
type Turn struct {
	Guess Number
	Clue  Clue
}

func (t Turn) String() string { return t.Guess.String() + "=" + t.Clue.String() }

// Wins reports whether the guess was the secret.
func (t Turn) Wins() bool { return int(t.Clue.A) == t.Guess.Len() }

// Allows reports whether n, as the secret, would have given this clue.
func (t Turn) Allows(n Number) bool { return Score(n, t.Guess) == t.Clue }

// RuledOut returns the index of the first turn that n does not fit, or -1.
func RuledOut(n Number, turns []Turn) int {
	for i, t := range turns {
		if !t.Allows(n) {
			return i
		}
	}
	return -1
}

// Fits returns a *Refusal that names the first turn that n does not fit, or nil.
func Fits(n Number, turns []Turn) error {
	i := RuledOut(n, turns)
	if i < 0 {
		return nil
	}
	return &Refusal{Reason: AgainstClue, Row: i + 1, Turn: turns[i], Number: n}
}

// Fitting returns the numbers that fit every turn, in rising order.
func (r Rules) Fitting(turns []Turn) []Number {
	return slices.DeleteFunc(r.All(), func(n Number) bool { return RuledOut(n, turns) >= 0 })
}

// Credit is what one digit of a guess added to its clue.
type Credit uint8

// The credits.
const (
	NoCredit Credit = iota
	CreditA
	CreditB
)

// Credits returns what each digit of a guess earned against a secret.
func Credits(secret, guess Number) []Credit {
	credits := make([]Credit, guess.Len())
	for place := range credits {
		for other := range secret.Len() {
			switch {
			case secret.Digit(other) != guess.Digit(place):
			case other == place:
				credits[place] = CreditA
			default:
				credits[place] = CreditB
			}
		}
	}
	return credits
}

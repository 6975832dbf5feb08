package guess

import (
	"fmt"
	"strings"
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

// JoinTurns writes some turns on one line, as a command takes them.
func JoinTurns(turns []Turn) string {
	var words []string
	for _, t := range turns {
		words = append(words, t.String())
	}
	return strings.Join(words, " ")
}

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
func (r Rules) Fitting(turns []Turn) []Number { return r.appendFitting([]Number{}, Number{}, turns) }

// Credit is what one digit of a guess added to its clue.
type Credit uint8

// The credits.
const (
	NoCredit Credit = iota
	CreditA
	CreditB
)

// Credits returns what each digit of a guess earned against a secret. Of equal
// digits that are misplaced, the first ones earn the Bs.
func Credits(secret, guess Number) []Credit {
	credits := make([]Credit, guess.Len())
	var unmatched [10]int
	for place := range credits {
		if digit := secret.Digit(place); digit == guess.Digit(place) {
			credits[place] = CreditA
		} else {
			unmatched[digit]++
		}
	}
	for place, credit := range credits {
		if digit := guess.Digit(place); credit == NoCredit && unmatched[digit] > 0 {
			credits[place] = CreditB
			unmatched[digit]--
		}
	}
	return credits
}

package guess

import (
	"fmt"
	"slices"

	"caicai/engine"
)

// Clue answers a guess: A digits are right and in place, B are right but
// misplaced.
type Clue struct{ A, B uint8 }

func (c Clue) String() string { return fmt.Sprintf("%dA%dB", c.A, c.B) }

// ParseClue reads 1A2B as people type it: also 2B1A, 12, or 1A for 1A0B. The
// error is a *Refusal.
func ParseClue(typed string) (Clue, error) {
	digit := func(b byte) bool { return b >= '0' && b <= '9' }
	s := engine.Squeeze(typed)
	if len(s) == 2 && digit(s[0]) && digit(s[1]) {
		return Clue{s[0] - '0', s[1] - '0'}, nil
	}
	var c Clue
	unread := map[byte]*uint8{'a': &c.A, 'b': &c.B}
	for ; len(s) >= 2 && digit(s[0]) && unread[s[1]] != nil; s = s[2:] {
		*unread[s[1]] = s[0] - '0'
		delete(unread, s[1])
	}
	if s != "" || len(unread) == 2 {
		return Clue{}, &Refusal{Reason: NotClue}
	}
	return c, nil
}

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

// Fitting returns the numbers that fit every turn, in rising order.
func (r Rules) Fitting(turns []Turn) []Number {
	return slices.DeleteFunc(r.All(), func(n Number) bool { return RuledOut(n, turns) >= 0 })
}

package guess

import "fmt"

// Clue answers a guess: A digits are right and in place, B are right but
// misplaced.
type Clue struct{ A, B uint8 }

func (c Clue) String() string { return fmt.Sprintf("%dA%dB", c.A, c.B) }

// Turn is a guess with its clue.
type Turn struct {
	Guess Number
	Clue  Clue
}

// Wins reports whether the guess was the secret.
func (t Turn) Wins() bool { return int(t.Clue.A) == t.Guess.Len() }

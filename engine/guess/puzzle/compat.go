package puzzle

import (
	"math/rand/v2"

	"caicai/engine/guess"
	"caicai/engine/guess/reason"
)

// MakeLesson returns an easy puzzle to learn on: a short one, in which counting
// is enough, and whose first step is the plainest there is.
//
// Deprecated: Use Deal, with the technique to learn.
func MakeLesson(rules guess.Rules, rng *rand.Rand) *Puzzle {
	for {
		p := Deal(Wish{Rules: rules, Level: Easy}, rng)
		if first, _ := reason.Next(rules, p.clues, guess.Grid{}); first.Pattern == reason.NothingRight {
			return withClues(p.Setup(), p.clues)
		}
	}
}

package reason

import (
	"testing"

	"caicai/engine/guess"
)

func TestDeprecatedNamesStillWork(t *testing.T) {
	// With no B, 0 can only stay first, where the rules forbid it.
	turns := []guess.Turn{{Guess: guess.Spell(0, 1, 2, 3), Clue: guess.Clue{A: 1}}}
	if step, _ := Next(guess.Classic(), turns, guess.Grid{}); step.Stranded() != guess.DigitsOf(0) {
		t.Errorf("%+v strands %v", step, step.Stranded().List())
	}
}

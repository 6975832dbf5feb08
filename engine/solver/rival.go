package solver

import (
	"math/rand/v2"
	"slices"

	"caicai/engine/guess"
)

// Move returns the computer's guess on a board. The weaker strengths pick any
// number that they think is left.
func Move(setup guess.Setup, board guess.Board, rng *rand.Rand) guess.Number {
	switch {
	case setup.Strength == guess.Easy || setup.Strength == guess.Medium:
		left := NumbersLeft(setup, board)
		return left[rng.IntN(len(left))]
	case setup.Mode == guess.DuelMode && len(board.Turns) == 0:
		// A random renaming is as good an opening, and keeps a player from learning which secrets take longest.
		// The digit 0 keeps its name, because it may be barred from the first place.
		r := renaming{}
		for i, digit := range rng.Perm(setup.Range.Highest()) {
			r[i+1] = digit + 1
		}
		return r.apply(At(setup.Rules, board).Best().Guess)
	}
	return At(setup.Rules, board).Best().Guess
}

// NumbersLeft returns the untried numbers that fit what the computer remembers of its
// clues. On four digits, medium remembers the last three. Easy remembers the last, and of the
// others only how many digits were right, not where.
//
// Both remember more of a longer number. With a fixed memory, easy would beat medium
// on three digits, and would take a hundred guesses to put six in order.
func NumbersLeft(setup guess.Setup, board guess.Board) []guess.Number {
	easyRecall := setup.Digits - 3
	mediumRecall := max(setup.Digits-1, 3)
	return slices.DeleteFunc(setup.All(), func(n guess.Number) bool {
		for i, t := range slices.Backward(board.Turns) {
			clue := guess.Score(n, t.Guess)
			age := len(board.Turns) - i
			possible := clue == t.Clue
			switch {
			case setup.Strength == guess.Easy && age > easyRecall:
				possible = clue.A+clue.B == t.Clue.A+t.Clue.B
			case setup.Strength == guess.Medium && age > mediumRecall:
				possible = true
			}
			if !possible || t.Guess == n {
				return true
			}
		}
		return false
	})
}

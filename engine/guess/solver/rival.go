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
// others only how many digits were right, not where. Their memory goes with the length, or easy
// would beat medium on three digits, and take a hundred guesses to put six in order.
func NumbersLeft(setup guess.Setup, board guess.Board) []guess.Number {
	easyRecall, mediumRecall := setup.Digits-3, max(setup.Digits-1, 3)
	return slices.DeleteFunc(setup.All(), func(n guess.Number) bool {
		for i, t := range slices.Backward(board.Turns) {
			clue, age := guess.Score(n, t.Guess), len(board.Turns)-i
			fits := clue == t.Clue
			switch {
			case setup.Strength == guess.Easy && age > easyRecall:
				fits = clue.A+clue.B == t.Clue.A+t.Clue.B
			case setup.Strength == guess.Medium && age > mediumRecall:
				fits = true
			}
			if !fits || t.Guess == n {
				return true
			}
		}
		return false
	})
}

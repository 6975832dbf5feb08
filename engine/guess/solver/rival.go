package solver

import (
	"math/rand/v2"
	"slices"

	"caicai/engine/guess"
)

// Move returns the computer's guess on a board. The weaker strengths pick any
// untried number that fits the last few clues, and forget the rest.
func Move(setup guess.Setup, board guess.Board, rng *rand.Rand) guess.Number {
	memory, forgetful := cluesRemembered(setup.Strength)
	switch {
	case forgetful:
		recent := board.Turns[max(len(board.Turns)-memory, 0):]
		untried := slices.DeleteFunc(setup.Fitting(recent), func(n guess.Number) bool {
			return slices.ContainsFunc(board.Turns, func(t guess.Turn) bool { return t.Guess == n })
		})
		return untried[rng.IntN(len(untried))]
	case setup.Mode == guess.DuelMode && len(board.Turns) == 0:
		// Renaming digits costs nothing, and leaves no number that always takes longest.
		r := renaming{}
		for i, digit := range rng.Perm(9) {
			r[i+1] = digit + 1
		}
		return r.apply(At(setup.Rules, board).Best().Guess)
	}
	return At(setup.Rules, board).Best().Guess
}

func cluesRemembered(s guess.Strength) (count int, forgetful bool) {
	switch s {
	case guess.Easy:
		return 1, true
	case guess.Medium:
		return 3, true
	default:
		return 0, false
	}
}

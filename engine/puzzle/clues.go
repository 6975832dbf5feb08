package puzzle

import (
	"math/rand/v2"
	"slices"

	"caicai/engine/guess"
)

// FromClues returns a puzzle of some clues that exactly one number fits, if the rules are
// those of a puzzle. Some of them may be spare.
func FromClues(rules guess.Rules, clues []guess.Turn) (*Puzzle, bool) {
	setup := Setup{Level: Easy, Rules: rules}
	if setup.Validate() != nil || len(clues) > guess.MaxClues || len(rules.Fitting(clues)) != 1 {
		return nil, false
	}
	grade := GradeOf(rules, clues)
	setup.Level = grade.Level()
	return withClues(setup, clues).graded(grade), true
}

func anyClue(guess.Clue) bool { return true }

// minimalClues returns random clues about a random secret, of those that it keeps. None of them is spare.
func minimalClues(all []guess.Number, rng *rand.Rand, keeps func(guess.Clue) bool) []guess.Turn {
	return completeClues(all, all[rng.IntN(len(all))], nil, rng, keeps)
}

// completeClues adds random clues, of those that it keeps, until only the secret is left, and then drops any
// that are spare. The daily puzzles depend on just how it draws from rng.
func completeClues(
	all []guess.Number, secret guess.Number, clues []guess.Turn, rng *rand.Rand, keeps func(guess.Clue) bool,
) []guess.Turn {
	fitting := slices.DeleteFunc(slices.Clone(all), func(n guess.Number) bool { return guess.RuledOut(n, clues) >= 0 })
	for len(fitting) > 1 {
		if g := all[rng.IntN(len(all))]; g != secret && keeps(guess.Score(secret, g)) {
			clue := guess.Turn{Guess: g, Clue: guess.Score(secret, g)}
			clues = append(clues, clue)
			fitting = slices.DeleteFunc(fitting, func(n guess.Number) bool { return !clue.Allows(n) })
		}
	}
	rng.Shuffle(len(clues), func(i, j int) { clues[i], clues[j] = clues[j], clues[i] })
	for i := range slices.Backward(clues) {
		fewer := slices.Delete(slices.Clone(clues), i, i+1)
		if !slices.ContainsFunc(all, func(n guess.Number) bool { return n != secret && guess.RuledOut(n, fewer) < 0 }) {
			clues = fewer
		}
	}
	return clues
}

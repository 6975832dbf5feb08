package puzzle

import (
	"math/rand/v2"
	"slices"

	"caicai/engine/guess"
	"caicai/engine/guess/reason"
)

// Make returns a new puzzle for a valid setup: exactly one number fits its
// clues, and none of them is spare.
func Make(setup Setup, rng *rand.Rand) *Puzzle {
	all := setup.All()
	for {
		if clues := minimalClues(all, rng); levelOf(setup.Rules, clues) == setup.Level {
			return withClues(setup, clues)
		}
	}
}

// MakeLesson returns an easy puzzle to learn on: a short one, in which counting
// is enough, and whose first step is the plainest there is.
func MakeLesson(rules guess.Rules, rng *rand.Rand) *Puzzle {
	const tries = 60
	var best *Puzzle
	least := 0
	for range tries {
		p, effort := Make(Setup{Level: Easy, Rules: rules}, rng), 0
		for step := range reason.Steps(rules, p.clues) {
			opensHard := effort == 0 && step.Pattern != reason.NothingRight
			technique := step.Technique()
			if opensHard || technique == reason.BySupposing || technique == reason.BySwapping || technique == reason.ByAddingUp {
				effort += 10
			}
			effort++
		}
		if best == nil || effort < least {
			best, least = p, effort
		}
	}
	return best
}

// FromClues returns a puzzle of some clues that exactly one number fits, if the rules are those of a puzzle. Some of them may be spare.
func FromClues(rules guess.Rules, clues []guess.Turn) (*Puzzle, bool) {
	setup := Setup{Level: Easy, Rules: rules}
	if setup.Validate() != nil || len(clues) > guess.MaxClues || len(rules.Fitting(clues)) != 1 {
		return nil, false
	}
	setup.Level = levelOf(rules, clues)
	return withClues(setup, clues), true
}

// minimalClues adds random clues until one number is left, then drops those that are spare.
func minimalClues(all []guess.Number, rng *rand.Rand) []guess.Turn {
	secret := all[rng.IntN(len(all))]
	var clues []guess.Turn
	for fitting := slices.Clone(all); len(fitting) > 1; {
		if g := all[rng.IntN(len(all))]; g != secret {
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

func levelOf(rules guess.Rules, clues []guess.Turn) Level {
	switch reason.MostCited(rules, clues, 2) {
	case 1:
		return Easy
	case 2:
		return Medium
	}
	return Hard
}

package solver

import (
	"math"

	"caicai/engine/guess"
	"caicai/engine/solver/book"
	"caicai/engine/solver/effort"
	"caicai/engine/solver/exact"
)

// exactSkillUpTo is the most numbers for which a guess is compared with the best by solving all that follows both.
const exactSkillUpTo = 100

// skill compares a guess with the best, and returns a Verdict's Skill.
func (p Position) skill(played guess.Number, best Advice) int {
	if played == best.Guess {
		return 100
	}
	secrets := len(p.remaining)
	if best.Exact && secrets <= exactSkillUpTo && p.rules.Digits <= exact.MaxDigits {
		own, ownIsProven := p.guessesAfter(played)
		minTotal, minIsProven := p.guessesAfter(best.Guess)
		if ownIsProven && minIsProven {
			// A guess that tells nothing costs one more for each secret, and scores 0.
			extra := min(max(own-minTotal, 0), secrets)
			return 100 * (secrets - extra) / secrets
		}
	}
	return estimatedSkill(p.remaining, played, best.Guess)
}

// guessesAfter returns the least total of guesses, over all the secrets, that must follow one.
func (p Position) guessesAfter(played guess.Number) (total int, proven bool) {
	for _, part := range book.Split(p.remaining, played) {
		if len(part.Secrets) <= 2 { // The first is found in one guess, and the second in two.
			total += 2*len(part.Secrets) - 1
			continue
		}
		minTotal, ok := exact.Total(p.rules, p.hard, part.Secrets, searchBudget)
		if !ok {
			return 0, false
		}
		total += minTotal
	}
	return total, true
}

// estimatedSkill is skill by the effort that each guess is expected to save.
func estimatedSkill(secrets []guess.Number, played, best guess.Number) int {
	r := newEstimator(secrets)
	whole := effort.Estimate(len(secrets))
	saved := whole - r.left(played, math.MaxInt)
	possible := whole - r.left(best, math.MaxInt)
	if saved >= possible {
		return 100
	}
	return 100 * saved / possible
}

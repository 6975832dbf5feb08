package puzzle

import (
	"math/rand/v2"
	"slices"

	"caicai/engine/guess"
	"caicai/engine/reason"
)

// Tolerance is the furthest that a dealt puzzle's rating is from the one that was asked for.
const Tolerance = 100

// A Wish says what kind of puzzle to deal: one of a Level, one near a Rating, or one that needs a Technique.
// With a Technique, the Rating is only a preference.
type Wish struct {
	Rules     guess.Rules
	Level     Level
	Rating    int
	Technique reason.Technique
	// Lesson goes into the puzzle's setup.
	Lesson int
}

// HighestRatingFor returns the highest that can be wished for on so many digits.
func HighestRatingFor(digits int) int {
	if digits == guess.MinDigits {
		return 1900
	}
	return HighestRating
}

// RulesFor returns the rules that suit a rating. The very top has five digits, to stop an expert.
func RulesFor(rating int) guess.Rules {
	if rating > HighestRating-2*Tolerance {
		return guess.Rules{Digits: MaxDigits}
	}
	return guess.Classic()
}

// Grants reports whether a puzzle is what was wished for.
func (w Wish) Grants(p *Puzzle) bool { return p.Setup().Rules == w.Rules && w.suits(p.Result().Grade) }

func (w Wish) suits(g Grade) bool {
	switch {
	case g.Technique == reason.ByTrying:
		return false
	case w.Technique != "":
		return g.Technique == w.Technique
	case w.Level != "":
		return g.Level() == w.Level
	}
	return distance(g.Points, w.aim()) <= Tolerance
}

func distance(a, b int) int { return max(a-b, b-a) }

// aim is the rating to draw clues for.
func (w Wish) aim() int {
	switch w.Level {
	case Easy:
		return mediumFrom - 2*Tolerance
	case Medium:
		return (mediumFrom + hardFrom) / 2
	case Hard:
		return hardFrom + 2*Tolerance
	}
	return min(max(w.Rating, LowestRating), HighestRatingFor(w.Rules.Digits))
}

// Deal returns a new, graded puzzle: exactly one number fits its clues, and none of them
// is spare. It may deal differently from one seed in another release.
func Deal(w Wish, rng *rand.Rand) *Puzzle {
	const choiceForTechnique = 4
	all := w.Rules.All()
	var best *Puzzle
	for found := 0; found == 0 || w.Technique != "" && found < choiceForTechnique; {
		clues := minimalClues(all, rng, w.keeps(rng))
		if !w.mayNeed(reason.Needs(w.Rules, clues)) {
			continue
		}
		grade := GradeOf(w.Rules, clues)
		if !w.suits(grade) {
			continue
		}
		found++
		if best == nil || distance(grade.Points, w.aim()) < distance(best.Result().Grade.Points, w.aim()) {
			best = withClues(Setup{Level: grade.Level(), Rules: w.Rules, Lesson: w.Lesson}, clues).graded(grade)
		}
	}
	return best
}

// mayNeed spares the search for a proof where what the clues need already tells against them.
func (w Wish) mayNeed(t reason.Technique) bool {
	const mostWithout, leastWith = 1700, 900
	switch {
	case w.Technique != "":
		return t == w.Technique
	case t == reason.BySupposing:
		return w.aim() > leastWith
	}
	return w.aim() < mostWithout
}

// keeps returns a test for each random clue. Clues that say something outright make
// easy puzzles, and those that leave most open make hard ones, so it leans one way or the other.
func (w Wish) keeps(rng *rand.Rand) func(guess.Clue) bool {
	const easyBelow, hardAbove = 1000, 1800
	return func(c guess.Clue) bool {
		total := int(c.A + c.B)
		isOutright := slices.Contains([]int{0, w.Rules.Digits}, total)
		switch {
		case w.Technique.Rung() > reason.ByCounting.Rung():
			return true
		case w.aim() < easyBelow:
			return isOutright || rng.IntN(easyBelow) < (w.aim()-LowestRating)+50
		case w.aim() > hardAbove:
			return !isOutright && total < w.Rules.Digits-1 && (c.B > 0 || w.aim() < hardAbove+2*Tolerance)
		}
		return true
	}
}

// DealLevel is Deal for a valid setup's level and rules.
func DealLevel(setup Setup, rng *rand.Rand) *Puzzle {
	return Deal(Wish{Rules: setup.Rules, Level: setup.Level}, rng)
}

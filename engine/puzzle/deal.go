package puzzle

import (
	"math/rand/v2"
	"slices"

	"caicai/engine/guess"
	"caicai/engine/reason"
)

// Tolerance is the furthest that a dealt puzzle's rating is from the one that was asked for.
const Tolerance = 100

// A Spec says what kind of puzzle to deal: one of a Level, one near a Rating, or one that needs a Technique.
// With a Technique, the Rating is only a preference.
type Spec struct {
	Rules     guess.Rules
	Level     Level
	Rating    int
	Technique reason.Technique
	// Lesson goes into the puzzle's setup.
	Lesson int
}

// MaxRatingFor returns the highest that can be wished for on so many digits.
func MaxRatingFor(digits int) int {
	if digits == guess.MinDigits {
		return 1900
	}
	return MaxRating
}

// RulesFor returns the rules that suit a rating. The very top has five digits, to stop an expert.
func RulesFor(rating int) guess.Rules {
	if rating > MaxRating-2*Tolerance {
		return guess.Rules{Digits: MaxDigits}
	}
	return guess.Classic()
}

// Matches reports whether a puzzle is what was wished for.
func (w Spec) Matches(p *Puzzle) bool {
	return p.Setup().Rules == w.Rules && w.matchesGrade(p.Result().Grade)
}

func (w Spec) matchesGrade(g Grade) bool {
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
func (w Spec) aim() int {
	switch w.Level {
	case Easy:
		return mediumFrom - 2*Tolerance
	case Medium:
		return (mediumFrom + hardFrom) / 2
	case Hard:
		return hardFrom + 2*Tolerance
	}
	return min(max(w.Rating, MinRating), MaxRatingFor(w.Rules.Digits))
}

// Deal returns a new, graded puzzle: exactly one number fits its clues, and none of them
// is spare. It may deal differently from one seed in another release.
func Deal(w Spec, rng *rand.Rand) *Puzzle {
	const choiceForTechnique = 4
	all := w.Rules.All()
	var best *Puzzle
	for found := 0; found == 0 || w.Technique != "" && found < choiceForTechnique; {
		clues := minimalClues(all, rng, w.keeps(rng))
		if !w.mayNeed(reason.Needs(w.Rules, clues)) {
			continue
		}
		grade := GradeOf(w.Rules, clues)
		if !w.matchesGrade(grade) {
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
func (w Spec) mayNeed(t reason.Technique) bool {
	const maxWithout, minWith = 1700, 900
	switch {
	case w.Technique != "":
		return t == w.Technique
	case t == reason.BySupposing:
		return w.aim() > minWith
	}
	return w.aim() < maxWithout
}

// keeps returns a test for each random clue. Clues that say something outright make
// easy puzzles, and those that leave most open make hard ones, so it leans one way or the other.
func (w Spec) keeps(rng *rand.Rand) func(guess.Clue) bool {
	const easyBelow, hardAbove = 1000, 1800
	return func(c guess.Clue) bool {
		total := int(c.A + c.B)
		isOutright := slices.Contains([]int{0, w.Rules.Digits}, total)
		switch {
		case w.Technique.Rung() > reason.ByCounting.Rung():
			return true
		case w.aim() < easyBelow:
			return isOutright || rng.IntN(easyBelow) < (w.aim()-MinRating)+50
		case w.aim() > hardAbove:
			return !isOutright && total < w.Rules.Digits-1 && (c.B > 0 || w.aim() < hardAbove+2*Tolerance)
		}
		return true
	}
}

// DealLevel is Deal for a valid setup's level and rules.
func DealLevel(setup Setup, rng *rand.Rand) *Puzzle {
	return Deal(Spec{Rules: setup.Rules, Level: setup.Level}, rng)
}

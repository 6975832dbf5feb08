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
}

// MaxRatingFor returns the highest rating that a Spec can ask for on so many digits.
func MaxRatingFor(digits int) int {
	const maxRatingOfShortest = 1900
	if digits == guess.MinDigits {
		return maxRatingOfShortest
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

// Matches reports whether a puzzle is of the kind that the spec asks for.
func (s Spec) Matches(p *Puzzle) bool {
	return p.Setup().Rules == s.Rules && s.matchesGrade(p.Result().Grade)
}

func (s Spec) matchesGrade(g Grade) bool {
	switch {
	case g.Technique == reason.ByTrying:
		return false
	case s.Technique != "":
		return g.Technique == s.Technique
	case s.Level != "":
		return g.Level() == s.Level
	}
	return distance(g.Points, s.targetRating()) <= Tolerance
}

func distance(a, b int) int { return max(a-b, b-a) }

// targetRating is the rating to draw clues for.
func (s Spec) targetRating() int {
	switch s.Level {
	case Easy:
		return mediumFrom - 2*Tolerance
	case Medium:
		return (mediumFrom + hardFrom) / 2
	case Hard:
		return hardFrom + 2*Tolerance
	}
	return min(max(s.Rating, MinRating), MaxRatingFor(s.Rules.Digits))
}

// Deal returns a new, graded puzzle: exactly one number fits its clues, and none of them
// is spare. It may deal differently from one seed in another release.
func Deal(s Spec, rng *rand.Rand) *Puzzle {
	// Any rating matches a technique, so several puzzles are found, and the nearest to the rating is dealt.
	const candidatesForTechnique = 4
	candidates := 1
	if s.Technique != "" {
		candidates = candidatesForTechnique
	}
	all := s.Rules.All()
	var best *Puzzle
	for found := 0; found < candidates; {
		clues := minimalClues(all, rng, s.keeps(rng))
		if !s.mayNeed(reason.Needs(s.Rules, clues)) {
			continue
		}
		grade := GradeOf(s.Rules, clues)
		if !s.matchesGrade(grade) {
			continue
		}
		found++
		target := s.targetRating()
		if best == nil || distance(grade.Points, target) < distance(best.Result().Grade.Points, target) {
			best = withClues(Setup{Level: grade.Level(), Rules: s.Rules}, clues).graded(grade)
		}
	}
	return best
}

// mayNeed reports whether clues that need a technique could match the spec. It is a quick test, which saves grading
// clues that are far too easy or too hard.
func (s Spec) mayNeed(t reason.Technique) bool {
	const (
		maxWithoutSupposing = 1700
		minWithSupposing    = 900
	)
	switch {
	case s.Technique != "":
		return t == s.Technique
	case t == reason.BySupposing:
		return s.targetRating() > minWithSupposing
	}
	return s.targetRating() < maxWithoutSupposing
}

// keeps returns a test for each random clue. Clues that say something outright make
// easy puzzles, and those that leave most open make hard ones, so it leans one way or the other.
func (s Spec) keeps(rng *rand.Rand) func(guess.Clue) bool {
	const (
		easyBelow = 1000
		hardAbove = 1800
		// At the lowest rating, this many in easyBelow of the clues that say nothing outright are still kept.
		minKept = 50
	)
	return func(c guess.Clue) bool {
		total := int(c.A + c.B)
		isOutright := slices.Contains([]int{0, s.Rules.Digits}, total)
		switch {
		case s.Technique.Rung() > reason.ByCounting.Rung():
			return true
		case s.targetRating() < easyBelow:
			return isOutright || rng.IntN(easyBelow) < (s.targetRating()-MinRating)+minKept
		case s.targetRating() > hardAbove:
			leavesMuchOpen := !isOutright && total < s.Rules.Digits-1
			isVeryHard := s.targetRating() >= hardAbove+2*Tolerance
			return leavesMuchOpen && (c.B > 0 || !isVeryHard)
		}
		return true
	}
}

// DealLevel is Deal for a valid setup's level and rules.
func DealLevel(setup Setup, rng *rand.Rand) *Puzzle {
	return Deal(Spec{Rules: setup.Rules, Level: setup.Level}, rng)
}

// DealWithin returns one of the easiest puzzles, whose solution uses only some cases.
// It has no grade, and so is not rated.
func DealWithin(cases []reason.Case, rules guess.Rules, rng *rand.Rand) *Puzzle {
	const minClues = 3 // Those with fewer are nearly all alike.
	isOutside := func(s reason.Step) bool { return !s.IsWithin(cases) }
	for {
		clues := Deal(Spec{Rules: rules, Rating: MinRating}, rng).Clues()
		if len(clues) >= minClues && !slices.ContainsFunc(slices.Collect(reason.Steps(rules, clues)), isOutside) {
			return withClues(Setup{Level: Easy, Rules: rules}, clues)
		}
	}
}

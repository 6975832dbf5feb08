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
	Rules guess.Rules
	// Purpose and Asked are passed on to the puzzle's setup.
	Purpose Purpose
	Asked   int
	Level   Level
	// Rating may be under MinRating, for the easiest of the puzzles that are rated MinRating.
	Rating    int
	Technique reason.Technique
	// After is the crux of the puzzle before, which this one must not have too. A technique other than
	// supposing has too few cases for that.
	After reason.Case
}

// MaxRatingFor returns the highest rating that a Spec can ask for on so many digits.
func MaxRatingFor(digits int) int {
	const maxRatingOfShortest = 1900
	if digits == guess.MinDigits {
		return maxRatingOfShortest
	}
	return MaxRating
}

// MaxDigitsFor returns the most digits of a puzzle that needs a technique. On five, a clue that says anything
// outright gives all five digits away, so counting is next to never the hardest thing that is left.
func MaxDigitsFor(t reason.Technique) int {
	if t == reason.ByCounting {
		return MaxDigits - 1
	}
	return MaxDigits
}

// RulesFor returns the rules that suit a rating. The very top has five digits, to stop an expert.
func RulesFor(rating int) guess.Rules {
	if rating > MaxRating-2*Tolerance {
		return guess.Rules{Digits: MaxDigits}
	}
	return guess.Classic()
}

// easiestRating is the lowest that is aimed at. Puzzles far under it have next to nothing to work out.
const easiestRating = 300

// target is the rating to draw clues for.
func (s Spec) target() int {
	switch s.Level {
	case Easy:
		return mediumFrom - 2*Tolerance
	case Medium:
		return (mediumFrom + hardFrom) / 2
	case Hard:
		return hardFrom + 2*Tolerance
	}
	return min(max(s.Rating, easiestRating), MaxRatingFor(s.Rules.Digits))
}

// A hard puzzle should be hard for one step that is hard to see, and not for its length.
const (
	maxSuppositions = 4
	// minCruxEffort is that of a supposition which must be followed through two clues before it clashes.
	minCruxEffort = 23
	// minClueKinds is how many different clues it has.
	minClueKinds = 3
)

// admits reports whether a puzzle may be dealt for the spec, if its rating is near enough.
func (s Spec) admits(p proof) bool {
	isTooLong := p.rating > MaxRating || p.suppositions > maxSuppositions
	hasNoCrux := p.Level() == Hard && p.cruxEffort < minCruxEffort
	isAlike := p.Crux == s.After && !s.onlyCounts()
	switch {
	case isTooLong, hasNoCrux, isAlike, p.Technique == reason.ByTrying:
		return false
	case s.Technique != "":
		return p.Technique == s.Technique
	}
	return s.Level == "" || p.Level() == s.Level
}

// isNear reports whether a puzzle's rating is near enough. Any rating in a level's band is.
func (s Spec) isNear(p proof) bool { return s.Level != "" || s.offset(p) <= Tolerance }

func (s Spec) offset(p proof) int { return distance(p.rating, s.target()) }

func distance(a, b int) int { return max(a-b, b-a) }

// mayAdmit is a quick test, which saves grading clues that are far too easy or too hard, or all alike.
func (s Spec) mayAdmit(clues []guess.Turn) bool {
	const (
		minWithSupposing = 900
		// Few puzzles are rated veryHard unless counting leaves at least minLeft open.
		veryHard = 2200
		minLeft  = 28
	)
	switch {
	case s.onlyCounts():
		return reason.Needs(s.Rules, clues) == s.Technique
	case s.target() >= veryHard:
		return s.areVaried(clues) && reason.LeftAfterCounting(s.Rules, clues) >= minLeft
	case s.isHard():
		return s.areVaried(clues) && reason.LeftAfterCounting(s.Rules, clues) > 0
	case s.Technique == reason.BySupposing:
		return reason.LeftAfterCounting(s.Rules, clues) > 0
	}
	return s.target() > minWithSupposing || reason.LeftAfterCounting(s.Rules, clues) == 0
}

// onlyCounts reports whether the spec asks for a technique that comes before supposing.
func (s Spec) onlyCounts() bool { return s.Technique != "" && s.Technique != reason.BySupposing }

// isHard reports whether the spec aims at hard puzzles. Only those that take a supposition can be.
func (s Spec) isHard() bool { return s.target() >= hardFrom && !s.onlyCounts() }

// areVaried reports whether some clues are of several kinds. Most random clues are 0A1B, 0A2B, 1A1B or
// 1A0B, and one routine solves any puzzle that has no others.
func (s Spec) areVaried(clues []guess.Turn) bool {
	common := []guess.Clue{{A: 0, B: 1}, {A: 0, B: 2}, {A: 1, B: 1}}
	// The hardest puzzles that so many digits allow are too rare to be so particular about.
	if RulesFor(s.target()).Digits <= s.Rules.Digits {
		common = append(common, guess.Clue{A: 1, B: 0})
	}
	kinds := map[guess.Clue]bool{}
	for _, c := range clues {
		kinds[c.Clue] = true
	}
	hasRare := slices.ContainsFunc(clues, func(c guess.Turn) bool { return !slices.Contains(common, c.Clue) })
	return hasRare && len(kinds) >= minClueKinds
}

// keeps returns a test for each random clue. Clues that say something outright make easy puzzles, and
// are rare, so for an easy puzzle it keeps only a share of the others.
func (s Spec) keeps(rng *rand.Rand) func(guess.Clue) bool {
	const (
		easyBelow = 1000
		// minShare is that of the easiest puzzles. From MinRating up, each point adds sharePerPoint.
		minShare      = 0.05
		sharePerPoint = 0.001
		// A clue that the technique cannot use is kept now and then, since some numbers differ in no other.
		uselessShare = 0.001
		// On five digits, clues that say something outright are so many times rarer than on four.
		rarerOnFive = 10
	)
	share := minShare
	switch {
	case s.Technique == reason.ByGrid:
		share = uselessShare
	case s.Technique == "" && s.target() < easyBelow:
		share += sharePerPoint * float64(max(s.target()-MinRating, 0))
	case s.Technique != reason.ByCounting:
		return anyClue
	}
	if s.Rules.Digits == MaxDigits {
		share /= rarerOnFive
	}
	return func(c guess.Clue) bool {
		if s.Technique != "" && c.A > 0 { // Neither of these techniques can do anything with an A.
			return rng.Float64() < uselessShare
		}
		return c == guess.Clue{} || int(c.A+c.B) == s.Rules.Digits || rng.Float64() < share
	}
}

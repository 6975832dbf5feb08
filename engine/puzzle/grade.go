package puzzle

import (
	"math"
	"slices"

	"caicai/engine/guess"
	"caicai/engine/reason"
)

// The ratings of puzzles run from MinRating to MaxRating.
const (
	MinRating = 500
	MaxRating = 2500
)

const (
	// minEffort is that of the lowest rating. Each doubling of it adds perDoubling.
	minEffort   = 18
	perDoubling = 770
	// The levels are bands of rating.
	mediumFrom = 1100
	hardFrom   = 1700
	// Ratings are rounded to a multiple of ratingStep.
	ratingStep = 10
)

// A Grade is how hard a puzzle is, by its simplest proof. Its JSON is a saved format.
type Grade struct {
	// Points is its rating.
	Points int `json:"points"`
	// Technique is the latest in reason.Ladder that the proof needs.
	Technique reason.Technique `json:"technique"`
	// Crux is the case that its hardest step turns on. Release 1.2.0 did not save it.
	Crux reason.Case `json:"crux,omitempty"`
}

// GradeOf grades some clues that exactly one number fits.
func GradeOf(rules guess.Rules, clues []guess.Turn) Grade { return proofOf(rules, clues).Grade }

// A proof is the measure of a puzzle's simplest solution.
type proof struct {
	Grade
	// rating is Points, before that is held between MinRating and MaxRating.
	rating       int
	suppositions int
	// cruxEffort is that of the hardest step.
	cruxEffort int
}

func proofOf(rules guess.Rules, clues []guess.Turn) (p proof) {
	steps := slices.Collect(reason.Steps(rules, clues))
	effort := 0
	for _, step := range steps {
		effort += step.Effort
		if step.Pattern == reason.Supposition {
			p.suppositions++
		}
	}
	hardest := reason.Hardest(steps)
	p.Technique = hardest.Needs()
	p.Crux = hardest.Crux()
	p.cruxEffort = hardest.Effort

	// For example, an effort of 72 is two doublings of 18, so its rating is 500 + 2*770 = 2040.
	rating := MinRating + perDoubling*math.Log2(float64(effort)/minEffort)
	p.rating = ratingStep * int(math.Round(rating/ratingStep))
	p.Points = min(max(p.rating, MinRating), MaxRating)
	return p
}

// Level returns the grade's band. An easy puzzle also takes only one clue at a time.
func (g Grade) Level() Level {
	switch {
	case g.Points >= hardFrom:
		return Hard
	case g.Points >= mediumFrom || g.Technique.Rung() >= reason.BySwapping.Rung():
		return Medium
	}
	return Easy
}

func (g Grade) valid() bool {
	return g.Points >= MinRating && g.Points <= MaxRating && g.Technique.Rung() >= 0
}

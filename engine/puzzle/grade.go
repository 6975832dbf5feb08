package puzzle

import (
	"math"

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
}

// GradeOf grades some clues that exactly one number fits.
func GradeOf(rules guess.Rules, clues []guess.Turn) Grade {
	g := Grade{Technique: reason.ByGrid}
	effort := 0
	for step := range reason.Steps(rules, clues) {
		effort += step.Effort
		if step.Needs().Rung() > g.Technique.Rung() {
			g.Technique = step.Needs()
		}
	}
	// For example, an effort of 72 is two doublings of 18, so its rating is 500 + 2*770 = 2040.
	rating := MinRating + perDoubling*math.Log2(float64(max(effort, minEffort))/minEffort)
	g.Points = min(ratingStep*int(math.Round(rating/ratingStep)), MaxRating)
	return g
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

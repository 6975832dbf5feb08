package puzzle

import (
	"math"

	"caicai/engine/guess"
	"caicai/engine/reason"
)

// The ratings of puzzles run from LowestRating to HighestRating.
const (
	MinRating = 500
	MaxRating = 2500
)

const (
	// minEffort is that of the lowest rating. Each doubling of it adds perDoubling.
	minEffort, perDoubling = 18, 770
	// The levels are bands of rating.
	mediumFrom, hardFrom = 1100, 1700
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
	rating := MinRating + perDoubling*math.Log2(float64(max(effort, minEffort))/minEffort)
	g.Points = min(10*int(math.Round(rating/10)), MaxRating)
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

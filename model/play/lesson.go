package play

import (
	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/store"
	"caicai/model/course"
)

// BeginLesson opens a lesson where it was left.
func (p *Player) BeginLesson(l course.Lesson) *course.Run {
	run := course.Start(l, p.Settings)
	now := p.Now()
	saveProgress := run.Progress()
	p.remember(func(s *store.Settings) {
		s.BeginLesson(l.Number, now)
		saveProgress(s)
	})
	return run
}

// SaveLesson records how far a lesson has come, and its stars once it is finished.
func (p *Player) SaveLesson(run *course.Run) { p.remember(run.Progress()) }

// DeclineCourse records that a new player knows the game already.
func (p *Player) DeclineCourse() { p.remember(func(s *store.Settings) { s.KnowsGame = true }) }

// FirstPuzzle deals a puzzle that needs only what the first part of the course has taught. It is not rated.
type FirstPuzzle struct{ request }

func (r FirstPuzzle) opening(p *Player) Opening {
	g := p.newGame()
	rng := p.source.Stream("puzzle")
	rules := guess.Rules{Digits: guess.MinDigits}
	return Opening{Solves: rules, Open: func() (store.Game, error) {
		g.Puzzle = puzzle.DealWithin(course.FirstCases(), rules, rng)
		return g, nil
	}}
}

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
	p.SaveLesson(run)
	return run
}

// SaveLesson records how far a lesson has come, and its stars once it is finished.
func (p *Player) SaveLesson(run *course.Run) { p.remember(run.Progress()) }

// DeclineCourse records that a new player knows the game already.
func (p *Player) DeclineCourse() { p.remember(func(s *store.Settings) { s.KnowsGame = true }) }

// LessonFor returns the lesson to offer after a puzzle, if that was missed and needed one.
func (p *Player) LessonFor(r puzzle.Result) (offered course.Lesson, found bool) {
	if r.Clean() {
		return course.Lesson{}, false
	}
	return course.For(r.Grade.Technique, p.Settings)
}

// FirstPuzzle deals a puzzle that needs only what the first part of the course has taught. It is not rated.
type FirstPuzzle struct{ request }

func (r FirstPuzzle) opening(p *Player) Opening {
	p.nextPuzzle = r
	g := p.newGame()
	rng := p.source.Stream("puzzle")
	rules := guess.Rules{Digits: guess.MinDigits}
	return Opening{Solves: rules, Open: func() (store.Game, error) {
		g.Puzzle = puzzle.DealWithin(course.FirstCases(), rules, rng)
		return g, nil
	}}
}

package play

import (
	"caicai/engine/puzzle"
	"caicai/engine/store"
	"caicai/model/course"
)

// BeginLesson returns the solver work that makes a lesson's pages. That may be done on any goroutine.
func (p *Player) BeginLesson(l course.Lesson) func() []course.Page {
	p.remember(func(s *store.Settings) { s.HadLesson = true })
	rng := p.source.Stream("lesson")
	return func() []course.Page { return l.Pages(rng) }
}

// LessonGame returns a lesson's puzzle as a game.
func (p *Player) LessonGame(exercise *puzzle.Puzzle) store.Game {
	return store.Game{ID: store.NewID(p.Now()), Origin: store.Lesson, Puzzle: exercise}
}

// FinishLesson records that a lesson has been gone through, or skipped.
func (p *Player) FinishLesson(l course.Lesson) {
	p.remember(func(s *store.Settings) { s.Lessons = s.Lessons.With(l.Number) })
}

package home

import (
	"caicai/model/course"
	"caicai/model/play"
	"caicai/model/ui"
)

// learnerBelow is how many solved puzzles it takes before Enter on Puzzles leads to For you, whatever the course says.
const learnerBelow = 10

func (s *menuScreen) isLearner() bool {
	return !s.c.Player.Settings.KnowsGame && s.saved.PuzzlesSolved < learnerBelow
}

// lessonToContinue returns the one that a learner has left halfway, or nil.
func (s *menuScreen) lessonToContinue() *course.Lesson {
	settings := s.c.Player.Settings
	next, found := course.Next(settings)
	if !found || !s.isLearner() || settings.Course[next.Number].Page == 0 {
		return nil
	}
	return &next
}

// addCourse adds the course to the line of the puzzles. For a learner it makes their next
// step the usual item, and returns that. For anybody else it returns nil.
func (s *menuScreen) addCourse(l *menuLine) (usual ui.Request) {
	c := s.c
	settings := c.Player.Settings
	isLearner := s.isLearner()
	offer := func(item ui.Option, request ui.Request, isUsual bool) {
		l.add(item)
		if isUsual {
			l.makeLastUsual()
			l.Value = item.Label
			usual = request
		}
	}
	if !settings.HadLesson {
		var start ui.Request = ui.Course{}
		isNew := !settings.KnowsGame && s.saved.PuzzlesSolved == 0
		if isNew {
			start = ui.CourseOffer{}
		}
		offer(s.menuItem("course.title", "course.short", "course.about", start), start, isNew)
		return usual
	}
	isPastFirstPart := course.HasFinishedFirstPart(settings)
	if isPastFirstPart {
		first := play.FirstPuzzle{}
		item := s.menuItem("course.first_puzzles", "course.first_puzzles_short", "course.first_puzzles_about", first)
		offer(item, first, isLearner)
	}
	if next, found := course.Next(settings); found {
		lesson := ui.Lesson{Lesson: next}
		offer(s.menuItem("course.go_on", next.Title(), "course.about", lesson), lesson, isLearner && !isPastFirstPart)
	}
	list := c.Link("course.title", "course.about", ui.Course{})
	list.Value = c.Say("course.finished", course.Finished(settings), len(course.Lessons()))
	list.Verb = "help.open"
	l.add(list)
	return usual
}

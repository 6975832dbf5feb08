// Package course holds the lessons, and judges what a player does on their pages. The full
// screen and plain mode only draw those pages and take keys.
//
// The lessons are the tables in first_part.go and second_part.go. Their words are in the catalogs.
package course

import (
	"slices"

	"caicai/engine/reason"
	"caicai/engine/store"
	"caicai/views/text"
)

// A Lesson is a few written pages on one idea.
type Lesson struct {
	// Number is a saved format, so a new lesson takes a new one wherever it stands.
	Number int
	name   text.ID
	// technique is the one that the lesson helps with, if any.
	technique reason.Technique
	pages     []script
}

// Lessons returns them all, in order.
func Lessons() []Lesson { return slices.Concat(firstPart(), SecondPart()) }

// Title returns the message that names the lesson.
func (l Lesson) Title() text.ID { return "lesson_title." + l.name }

// Position returns its place in the course, from 1.
func (l Lesson) Position() int {
	return 1 + slices.IndexFunc(Lessons(), func(other Lesson) bool { return other.Number == l.Number })
}

// EndsFirstPart reports whether the first puzzles come after it.
func (l Lesson) EndsFirstPart() bool { return l.Position() == len(firstPart()) }

// MaxStars is the most that a lesson earns.
const MaxStars = 3

// Stars returns how many the lesson has earned. It is 0 until it has been finished.
func (l Lesson) Stars(s store.Settings) int {
	if !s.Lessons.Has(l.Number) {
		return 0
	}
	return min(max(s.Course[l.Number].Stars, 1), MaxStars)
}

// Next returns the lesson to go on with: one that was left halfway, or else the first that is not finished.
func Next(s store.Settings) (next Lesson, found bool) {
	unfinished := slices.DeleteFunc(Lessons(), func(l Lesson) bool { return s.Lessons.Has(l.Number) })
	if len(unfinished) == 0 {
		return Lesson{}, false
	}
	begun := slices.IndexFunc(unfinished, func(l Lesson) bool { return s.Course[l.Number].Page > 0 })
	return unfinished[max(begun, 0)], true
}

// After returns the lesson that follows one, if any does.
func After(l Lesson) (next Lesson, found bool) {
	later := Lessons()[l.Position():]
	if len(later) == 0 {
		return Lesson{}, false
	}
	return later[0], true
}

// Finished returns how many lessons have been.
func Finished(s store.Settings) int {
	return len(slices.DeleteFunc(Lessons(), func(l Lesson) bool { return !s.Lessons.Has(l.Number) }))
}

// TotalStars returns how many all the lessons have earned.
func TotalStars(s store.Settings) (stars int) {
	for _, l := range Lessons() {
		stars += l.Stars(s)
	}
	return stars
}

// HasFinishedFirstPart reports whether every lesson of that is finished.
func HasFinishedFirstPart(s store.Settings) bool {
	return !slices.ContainsFunc(firstPart(), func(l Lesson) bool { return !s.Lessons.Has(l.Number) })
}

// For returns the lesson that shows a step's case or, if none does, the first on its technique.
func For(step reason.Step) (lesson Lesson, found bool) {
	lessons := Lessons()
	showsCase := func(s script) bool { return s.shows == step.Case() }
	i := slices.IndexFunc(lessons, func(l Lesson) bool { return slices.ContainsFunc(l.pages, showsCase) })
	if i < 0 {
		i = slices.IndexFunc(lessons, func(l Lesson) bool { return l.technique == step.Technique() })
	}
	if i < 0 {
		return Lesson{}, false
	}
	return lessons[i], true
}

// FirstCases returns those that the first part shows.
func FirstCases() []reason.Case {
	last := firstPart()[len(firstPart())-1]
	return last.casesBy(len(last.pages) - 1)
}

// casesBy returns the cases that the course has shown by the end of one of the lesson's pages.
func (l Lesson) casesBy(page int) (cases []reason.Case) {
	var scripts []script
	for _, earlier := range Lessons()[:l.Position()-1] {
		scripts = append(scripts, earlier.pages...)
	}
	for _, s := range append(scripts, l.pages[:page+1]...) {
		if s.shows != "" {
			cases = append(cases, s.shows)
		}
	}
	return cases
}

// Package course holds the lessons: what each shows, asks and gives to solve. The full
// screen and plain mode only draw its pages and take answers.
package course

import (
	"cmp"
	"math/rand/v2"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/reason"
	"caicai/engine/store"
	"caicai/views/text"
)

// A Lesson is one of the course. Its number is a saved format, so a new lesson takes a new one.
type Lesson struct {
	Number int
	name   text.ID
	digits int
	// technique is the one that it teaches, if it is about one.
	technique reason.Technique
	pages     func(Lesson, *rand.Rand) []Page
}

// Lessons returns them all, in order.
func Lessons() []Lesson {
	return []Lesson{
		{1, "clue", 3, "", cluePages},
		{2, "notes", 3, reason.ByGrid, techniquePages},
		{3, "count", 3, reason.ByCounting, techniquePages},
		{4, "places", 3, reason.ByPlaces, techniquePages},
		{5, "other_digits", 3, reason.ByOtherDigits, techniquePages},
		{6, "swap", 3, reason.BySwapping, techniquePages},
		{7, "add_up", 4, reason.ByAddingUp, techniquePages},
		{8, "suppose", 3, reason.BySupposing, techniquePages},
		{9, "guess", 3, "", guessPages},
	}
}

// Next returns the first lesson that is not finished, if there is one.
func Next(finished store.Lessons) (Lesson, bool) {
	for _, l := range Lessons() {
		if !finished.Has(l.Number) {
			return l, true
		}
	}
	return Lesson{}, false
}

// Title returns the message that names the lesson.
func (l Lesson) Title() text.ID { return "lesson_title." + l.name }

// Rules returns those of its puzzles.
func (l Lesson) Rules() guess.Rules { return guess.Rules{Digits: l.digits} }

// IntroducesPuzzles reports whether it is the first lesson that has any.
func (l Lesson) IntroducesPuzzles() bool { return l.technique == reason.ByGrid }

// Pages makes the lesson, with new examples each time. It is solver work.
func (l Lesson) Pages(rng *rand.Rand) []Page { return l.pages(l, rng) }

// exercises is how many a lesson ends with.
const exercises = 3

// Words are put into a language when they are shown.
type Words func(*text.Printer) string

func say(id text.ID, args ...any) Words {
	return func(t *text.Printer) string { return t.Say(id, args...) }
}

// A Page is something to read, a question, or a puzzle.
type Page struct {
	// Puzzle is set if that is all that the page is.
	Puzzle *puzzle.Puzzle

	Clues []guess.Turn
	// Text comes first. Step, if it is set, follows at once on a page to read, and is the answer to a question.
	Text Words
	Step *reason.Step
	// ShownLines is how many lines of that step a question shows beforehand.
	ShownLines int

	// Question is nil on a page to read. Why explains its answer, if Step does not.
	Question, Why Words
	// Accepts judges an answer as it was typed.
	Accepts func(typed string) bool
	// isTrue, if it is set, knows the answers that hold of the number, whether or not they are the step's.
	isTrue func(typed string) bool
	// advice, if it is set, helps after a wrong answer.
	advice text.ID
}

// Reply returns the message for an answer that was not accepted. The caller has one for when the page has none.
func (p Page) Reply(typed string, otherwise text.ID) text.ID {
	if p.isTrue != nil && p.isTrue(typed) {
		return "course.true_but"
	}
	return cmp.Or(p.advice, otherwise)
}

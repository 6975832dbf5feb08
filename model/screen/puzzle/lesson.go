package puzzle

import (
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/store"
	"caicai/model/course"
	"caicai/model/play"
	"caicai/model/terminal/input"
	"caicai/model/ui"
	"caicai/views"
	"caicai/views/text"

	puzzleview "caicai/views/puzzle"
)

// NewCourse returns the list of lessons, with the pointer on the next one.
func NewCourse(c *ui.Context) ui.Screen {
	form := c.NewForm("course.title", func() (options []ui.Option) {
		for _, l := range course.Lessons() {
			o := c.Link(l.Title(), "course.about", ui.Lesson{Lesson: l})
			o.Label = strconv.Itoa(l.Number) + "  " + o.Label
			if c.Player.Settings.Lessons.Has(l.Number) {
				o.Value = c.Say("course.done")
			}
			options = append(options, o)
		}
		return options
	})
	if next, found := course.Next(c.Player.Settings.Lessons); found {
		form.PointAt(next.Number - 1)
	}
	return form
}

// An answerState is how a page's question stands.
type answerState uint8

const (
	unanswered answerState = iota
	missed
	answeredRightly
	shown
)

type lessonScreen struct {
	c      *ui.Context
	lesson course.Lesson
	// pages is nil until they are made. at is one past the last once the lesson is over.
	pages []course.Page
	at    int
	field *ui.Field
	state answerState
	// exercise is the page's puzzle, once it has been opened.
	exercise store.Game
}

// NewLesson returns the screen that goes through a lesson. Its puzzles open over it.
func NewLesson(c *ui.Context, r ui.Lesson) ui.Screen {
	makePages := c.Player.BeginLesson(r.Lesson)
	c.AwaitSolver(r.Lesson.Rules(), func() tea.Msg { return makePages() })
	return &lessonScreen{c: c, lesson: r.Lesson, field: c.NewField()}
}

func (s *lessonScreen) Receive(msg tea.Msg) {
	if pages, ok := msg.([]course.Page); ok {
		s.pages = pages
	}
}

func (s *lessonScreen) isOver() bool { return s.pages != nil && s.at == len(s.pages) }

func (s *lessonScreen) page() course.Page {
	if s.at == len(s.pages) {
		return course.Page{}
	}
	return s.pages[s.at]
}

func (s *lessonScreen) isAsking() bool { return s.page().Question != nil && s.state <= missed }

func (s *lessonScreen) Page() views.Page {
	look := s.c.Look
	page := s.page()
	view := puzzleview.Lesson{
		Title: look.Text.Say(s.lesson.Title()),
		Rules: s.lesson.Rules(),
		Clues: page.Clues,
		Step:  page.Step,
		Progress: look.Dotted(
			look.Text.Say("course.lesson", s.lesson.Number),
			look.Text.Say("course.page", s.at+1, len(s.pages)),
		),
	}
	switch {
	case s.pages == nil:
		return views.Page{}
	case s.isOver():
		view.Progress = ""
		view.Text = []string{look.Text.Say("course.finished", s.lesson.Number)}
		view.Advice = look.Text.Say("course.all_done")
		if next, found := course.Next(s.c.Player.Settings.Lessons); found {
			view.Advice = look.Text.Say("course.next", look.Text.Say(next.Title()))
		}
	case page.Puzzle != nil && page.Puzzle.Over():
		view.Clues = page.Puzzle.Clues()
		summary := text.PuzzleSummary{Result: page.Puzzle.Result()}
		view.Text = []string{look.Text.PuzzleEnding(summary, page.Puzzle.Answer())}
		view.Advice = look.Text.Say("course.go_on")
	case page.Puzzle != nil:
		view.Text = []string{look.Text.Say("course.puzzle")}
		view.Advice = look.Text.Say("course.go_on")
	default:
		s.describe(&view, page)
	}
	return view.Page(look)
}

// describe fills in a page to read, or a question as it stands.
func (s *lessonScreen) describe(view *puzzleview.Lesson, page course.Page) {
	look := s.c.Look
	view.Text = []string{page.Text(look.Text)}
	view.Advice = look.Text.Say("course.go_on")
	if s.isAsking() {
		view.Question = page.Question(look.Text)
		view.Entry = s.field.Entry()
		view.StepHidden = page.Step != nil
		if page.ShownLines > 0 {
			view.HiddenLines = 1
		}
	}
	if s.state == missed {
		view.Entry.Problem = look.Text.Say(page.Reply(s.field.Value(), "course.not_yet"))
	}
	if page.Question != nil && page.Step != nil && !s.isAsking() {
		view.Text = nil
	}
	if page.Why != nil && !s.isAsking() {
		view.Text = append(view.Text, page.Why(look.Text))
	}
	if s.state == answeredRightly {
		view.Advice = look.Text.Say("join.sentences", look.Text.Say("course.right"), view.Advice)
	}
}

func (s *lessonScreen) Actions() []ui.Action {
	actions := []ui.Action{ui.Do("enter", "help.go_on", s.goOn)}
	if s.isAsking() {
		showMe := ui.Do("tab", "help.show_me", func() { s.state = shown })
		actions = []ui.Action{ui.Do("enter", "help.answer", s.answer), showMe}
	}
	if solved := s.page().Puzzle; solved != nil && solved.Over() {
		reasons := ui.Reasons{Rules: s.lesson.Rules(), Turns: solved.Clues()}
		actions = append(actions, ui.Do("r", "results.solution", s.c.Sender(reasons)))
	}
	if s.pages != nil && !s.isOver() {
		actions = append(actions, ui.Do("s", "help.skip", func() { s.turnTo(len(s.pages)) }))
	}
	return append(append(actions, s.c.ScrollActions(s)...), s.c.BackAction())
}

func (s *lessonScreen) HandleKey(k input.Key) {
	if s.isAsking() {
		s.state = unanswered
		s.field.HandleKey(k)
	}
}

func (s *lessonScreen) answer() {
	if s.field.Value() == "" { // This is the Enter that turned the page, pressed once too often.
		return
	}
	s.state = missed
	s.field.Refuse(0)
	if s.page().Accepts(s.field.Value()) {
		s.state = answeredRightly
	}
}

// goOn scrolls to the end of a page before it leaves it, so that nothing goes unread in a small window.
func (s *lessonScreen) goOn() {
	before := s.c.Offset
	s.c.Scroll(s.Page(), "pgdown")
	exercise := s.page().Puzzle
	switch {
	case s.c.Offset != before || s.pages == nil:
	case s.isOver():
		s.leave()
	case exercise != nil && !exercise.Over():
		s.openExercise()
	default:
		s.turnTo(s.at + 1)
	}
}

func (s *lessonScreen) openExercise() {
	if exercise := s.page().Puzzle; s.exercise.Puzzle != exercise {
		s.exercise = s.c.Player.LessonGame(exercise)
	}
	s.c.Send(ui.OpenGame{Game: s.exercise})
}

func (s *lessonScreen) turnTo(page int) {
	knowsPuzzles := s.page().Puzzle != nil || !s.lesson.IntroducesPuzzles()
	s.at = page
	s.state = unanswered
	s.c.Offset = 0
	s.field.Clear()
	if s.isOver() {
		s.c.Player.FinishLesson(s.lesson)
	}
	if knowsPuzzles && s.page().Puzzle != nil {
		s.openExercise()
	}
}

// leave goes on to the next lesson or, after the last, to rated puzzles.
func (s *lessonScreen) leave() {
	next, found := course.Next(s.c.Player.Settings.Lessons)
	if !found {
		s.c.Send(play.RatedPuzzle{})
		return
	}
	s.c.Back()
	s.c.Send(ui.Lesson{Lesson: next})
}

package puzzle

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/room"
	"caicai/model/course"
	"caicai/model/terminal/input"
	"caicai/model/ui"
)

type lessonScreen struct {
	c   *ui.Context
	run *course.Run

	// The rest belongs to the page on show.
	field *ui.NumberField
	notes *ui.NotesEditor
	// chosen is the option at the pointer, and typed the start of its label if that is being typed.
	chosen int
	typed  string
	// wasDone is whether the page was done before the latest key.
	wasDone bool
}

// NewLesson returns the screen that goes through a lesson, from the page where it was left.
func NewLesson(c *ui.Context, r ui.Lesson) ui.Screen {
	s := &lessonScreen{c: c, run: c.Player.BeginLesson(r.Lesson)}
	s.turnTo(s.run.At)
	return s
}

func (s *lessonScreen) turnTo(page int) {
	s.run.At = page
	a := s.run.Attempt()
	*s = lessonScreen{c: s.c, run: s.run, field: s.c.NewNumberField(), wasDone: a.Done}
	s.notes = s.c.NewNotesEditor(a, a.Rules, s.field)
	s.notes.WholeOnly = !a.HasPlaces
	if a.Task.IsMarking() {
		s.notes.OpenAt(a.FirstRow())
	}
	if a.Task.IsChoice() && a.Done {
		s.chosen = a.RightOption()
	}
	s.c.Offset = 0
}

// Sync saves a page as soon as it is done. The keys that were typed without looking then must not turn it.
func (s *lessonScreen) Sync() {
	a := s.run.Attempt()
	if !s.notes.Open {
		a.Settle()
	}
	if a.Done && !s.wasDone {
		s.wasDone = true
		s.c.Player.SaveLesson(s.run)
		s.c.Send(ui.Guard{})
	}
}

func (s *lessonScreen) ClearTransient() { s.notes.ClearTransient() }

func (s *lessonScreen) Actions() []ui.Action {
	a := s.run.Attempt()
	var actions []ui.Action
	if s.run.MayGoOn() {
		actions = append(actions, ui.Do("enter", "help.go_on", s.goOn).Or("right", " "))
	}
	if s.run.At > 0 && s.leftIsFree() {
		actions = append(actions, ui.Do("left", "help.page_back", func() { s.turnTo(s.run.At - 1) }))
	}
	showMe := ui.Do("tab", "help.show_me", s.showWay)
	leave := ui.Do("esc", "help.leave_lesson", s.c.Back).Harmless()
	switch {
	case s.run.MayGoOn():
		return slices.Concat(actions, []ui.Action{leave}, s.c.ScrollActions(s))
	case a.Task.IsChoice():
		move := ui.On("left/right", "help.move", s.move).Or("up", "down")
		if len(actions) > 0 { // Left turns the page back.
			move.Label = "right"
		}
		return append(actions, move, ui.Do("enter", "help.choose", s.choose).Or(" "), showMe, leave)
	case a.Task.IsMarking():
		// These stand before the editor's own, which would close it.
		enter := ui.Do("enter", "help.go_on", a.Nudge).Minor()
		if s.notes.IsOnClue() {
			enter = ui.Do("enter", "help.write_clue", s.notes.WriteClue).Minor()
		}
		editing := ui.MinorUnless(s.notes.Actions(), s.taughtKeys()...)
		return slices.Concat(actions, []ui.Action{enter.Or("n"), showMe, leave}, editing)
	case s.notes.Open:
		return append([]ui.Action{showMe}, s.notes.Actions()...)
	}
	submit := ui.Do("enter", "help.answer", s.submit)
	return slices.Concat(actions, []ui.Action{submit, s.notes.OpenAction(), showMe, leave}, ui.EditingActions())
}

// taughtKeys returns the labels of the keys that a marking page puts on the help line. The others work too.
func (s *lessonScreen) taughtKeys() []string {
	if s.notes.IsOnClue() {
		return []string{"up/down", "space"}
	}
	a := s.run.Attempt()
	labels := []string{a.Rules.Range.String()}
	if a.AsksForIn() {
		labels = append(labels, "+")
	}
	if a.Task == course.Note && a.Board().Supposing {
		labels = append(labels, "d")
	}
	return labels
}

// leftIsFree reports whether the page has no use of its own for that key, which then turns back.
func (s *lessonScreen) leftIsFree() bool {
	a := s.run.Attempt()
	switch {
	case s.run.MayGoOn():
		return true
	case a.Task.IsChoice():
		return s.chosen == 0
	case a.Task.IsMarking():
		return s.notes.IsAtFirstDigit()
	}
	return s.field.Value() == "" && !s.notes.Open
}

func (s *lessonScreen) goOn() {
	if s.run.At+1 < s.run.Pages() {
		s.turnTo(s.run.At + 1)
		if s.run.Attempt().Task.IsChoice() { // A second Enter would answer a page that nobody has read.
			s.c.Send(ui.Guard{})
		}
		return
	}
	s.c.Back()
	s.c.Send(ui.LessonDone{Lesson: s.run.Lesson, Stars: s.run.Stars()})
}

func (s *lessonScreen) showWay() {
	a := s.run.Attempt()
	a.AskWay()
	if a.Task.IsChoice() {
		s.chosen = a.RightOption()
	}
}

func (s *lessonScreen) move(pressed string) {
	last := len(s.run.Attempt().Options) - 1
	s.chosen = min(max(s.chosen+ui.Direction(pressed), 0), last)
}

func (s *lessonScreen) choose() {
	s.typed = ""
	s.run.Attempt().Choose(s.chosen)
}

func (s *lessonScreen) submit() {
	a := s.run.Attempt()
	switch {
	case s.notes.OfferIfEmpty():
	case s.field.Value() == "":
		a.Nudge()
	case !s.field.Submit(a.Rules.Digits, a.Enter):
		s.field.Refuse(0) // A beginner starts afresh, even after too few digits.
	}
}

func (s *lessonScreen) HandleKey(k input.Key) {
	a := s.run.Attempt()
	switch {
	case s.run.MayGoOn():
	case a.Task.IsChoice() && k.Type == tea.KeyRunes:
		s.pointByTyping(string(k.Runes))
	case a.Task.IsChoice():
	case !s.notes.Open:
		if a.Verdict == course.Neutral { // It spoke of the entry as it was.
			a.Reply = nil
		}
		s.field.HandleKey(k)
	case a.Task.IsMarking() && a.HoldsUp():
	default: // Off a marking page the digits may be an answer in the wrong place, which the editor asks about.
		s.notes.HandleKey(k)
	}
}

// pointByTyping moves the pointer to the option whose label is being typed.
func (s *lessonScreen) pointByTyping(char string) {
	for _, typed := range []string{s.typed + char, char} {
		begins := func(o course.Option) bool {
			return strings.HasPrefix(strings.ToLower(o.Label(s.c.Look.Text)), typed)
		}
		if i := slices.IndexFunc(s.run.Attempt().Options, begins); i >= 0 {
			s.chosen = i
			s.typed = typed
			return
		}
	}
	s.typed = ""
	s.c.Tell("course_keys.choose")
}

func (s *lessonScreen) Paste(text string) {
	if a := s.run.Attempt(); a.Task.IsChoice() || a.Task.IsMarking() || a.Done {
		s.c.Tell("paste.nowhere")
		return
	}
	s.notes.Paste(text)
}

// Activity implements ui.Locator.
func (s *lessonScreen) Activity() room.Activity {
	return room.Activity{Kind: room.InLesson, Lesson: s.run.Lesson.Position(), Page: s.run.At + 1}
}

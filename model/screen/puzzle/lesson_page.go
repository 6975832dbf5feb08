package puzzle

import (
	"caicai/engine/guess"
	"caicai/model/course"
	"caicai/views"
	puzzleview "caicai/views/puzzle"
	"caicai/views/text"
)

func (s *lessonScreen) Page() views.Page {
	look := s.c.Look
	a := s.run.Attempt()
	current := a.Board()
	view := puzzleview.Lesson{
		Title:     s.c.Say(s.run.Lesson.Title()),
		Progress:  s.c.Say("course.page", s.run.At+1, s.run.Pages()),
		Rules:     a.Rules,
		Board:     current,
		HasNotes:  a.HasNotes || s.notes.Open || !current.Marks.IsEmpty(),
		WholeOnly: !a.HasPlaces,
		Text:      a.Text(look.Explainer),
		Keys:      s.c.Say("course_keys." + text.ID(a.Keys)),
		IsRight:   a.Verdict == course.Right,
		IsWrong:   a.Verdict == course.Wrong,
	}
	if a.Reply != nil {
		view.Reply = a.Reply(look.Text)
	}
	switch {
	case a.Task.IsChoice():
		s.describeChoice(&view)
	case s.run.MayGoOn():
	case s.notes.Open:
		view.Editing = s.notes.View()
	default:
		view.Entry = new(s.field.Entry())
	}
	if s.run.MayGoOn() {
		view.Keys = s.c.Say("course_keys.go_on")
		return view.Page(look)
	}
	if s.notes.Open && !a.Task.IsMarking() {
		view.Keys = s.c.Say("course_keys.in_notes")
	}
	if spelled, isSpelled := current.Spelled(a.Rules); isSpelled && a.Task == course.Solve && s.field.Value() == "" {
		view.Keys = s.c.Say("notes.spelled", spelled)
	}
	// In the grid of a marking page, the page has more to say of a key than the editor has.
	editorSpeaks := view.Reply == "" || !a.Task.IsMarking() || s.notes.IsOnClue()
	if view.Editing != nil && view.Editing.Remark != "" && editorSpeaks {
		view.Reply = view.Editing.Remark
		view.IsRight = false
		view.IsWrong = false
	}
	s.describeWay(&view)
	return view.Page(look)
}

func (s *lessonScreen) describeChoice(view *puzzleview.Lesson) {
	a := s.run.Attempt()
	view.Question = a.Question(s.c.Look.Text)
	view.Choices.Chosen = s.chosen
	for _, o := range a.Options {
		view.Choices.Labels = append(view.Choices.Labels, o.Label(s.c.Look.Text))
	}
	if a.Tried.Len() == 0 {
		return
	}
	view.Scoring = &puzzleview.Scoring{Secret: a.Secret, Tried: a.Tried, Place: a.Place, Credited: a.Credited}
	if a.Done && a.Place >= 0 {
		view.Scoring.Place = -1
		view.Scoring.Answered = a.Place + 1
	} else if a.Done {
		view.Scoring.Credited = a.Tried.Len()
	}
}

// describeWay puts the way in place of the page's idea, and the very keys to press in place of the reminder.
func (s *lessonScreen) describeWay(view *puzzleview.Lesson) {
	a := s.run.Attempt()
	look := s.c.Look
	way := a.Way()
	if way.Words != nil {
		view.Keys = way.Words(look.Text)
	}
	if way.Step != nil {
		view.Step = way.Step
		view.Text = look.Explainer.Reason(*way.Step)
	}
	if way.Step != nil && a.Task == course.Solve {
		view.Keys = s.c.Say("course_keys.next_step")
	}
	if m := way.Mark; m != nil {
		view.Keys = s.keysFor(*m)
	}
}

// keysFor says what to press next for a mark: an arrow, if the cursor is in another row, or else the digit.
func (s *lessonScreen) keysFor(m course.Mark) string {
	look := s.c.Look
	row := look.Text.Lines("notes.rows")[m.Place-guess.AnyPlace]
	cursor := s.notes.View().Cursor
	switch {
	case cursor.Place < m.Place:
		return s.c.Say("course_keys.go_to_row", look.Glyphs.Down, row)
	case cursor.Place > m.Place:
		return s.c.Say("course_keys.go_to_row", look.Glyphs.Up, row)
	case m.In:
		return s.c.Say("course_keys.press_in", m.Digit)
	}
	return s.c.Say("course_keys.press_out", m.Digit)
}

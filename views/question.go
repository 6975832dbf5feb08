package views

import (
	"slices"

	"caicai/views/layout"
)

// Question is a yes-or-no question as it stands.
type Question struct {
	Prompt string
	// Yes is true while the pointer is on yes.
	Yes bool
	// Typed is what has been typed and not yet entered.
	Typed string
	// Problem says why the last thing entered was no answer.
	Problem string
	// Third labels a third answer, if there is one, and OnThird is true while the pointer is on it.
	Third   string
	OnThird bool
}

// QuestionLines draws a question within a width, left-aligned.
func (l *Look) QuestionLines(q Question, width int, boxed bool) []string {
	labels := layout.NonEmpty([]string{l.Text.Say("question.yes"), l.Text.Say("question.no"), q.Third})
	chosen := slices.Index([]bool{q.Yes, !q.Yes && !q.OnThird, q.OnThird}, true)
	below := l.Bad.PaintAll(layout.Wrap(q.Problem, width))
	if q.Typed != "" {
		below = []string{l.Muted.Paint(l.Glyphs.Crumb+" ") + q.Typed + CursorMark + l.Accent.Paint("_")}
		if reminder := "  " + l.Text.Say("question.then_enter"); layout.Width(below[0]+reminder) <= width {
			below[0] += l.Muted.Paint(reminder)
		}
	}
	return slices.Concat(
		l.Strong.PaintAll(layout.Wrap(q.Prompt, width)),
		l.buttons(labels, chosen, width, boxed),
		below,
	)
}

// centredQuestion draws a question across the page.
func (l *Look) centredQuestion(q Question, boxed bool) []string {
	return l.CentredLines(l.QuestionLines(q, l.ProseWidth(), boxed)...)
}

// Ask draws a question on a page of its own.
func (l *Look) Ask(title string, q Question) Page {
	return Page{Title: title, Body: l.centredQuestion(q, InBoxes)}
}

// Waiting draws a page whose content is still being worked out.
func (l *Look) Waiting(title string) Page {
	return Page{Title: title, Body: l.CentredText(l.Muted, l.Text.Say("hint.thinking"))}
}

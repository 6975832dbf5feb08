package views

import (
	"slices"

	"caicai/views/internal/layout"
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
}

// question draws a question within a width, left-aligned.
func (l *Look) question(q Question, width int, boxed bool) []string {
	chosen := 1
	if q.Yes {
		chosen = 0
	}
	below := l.bad.paintAll(layout.Wrap(q.Problem, width))
	if q.Typed != "" {
		below = []string{l.muted.paint(l.crumb+" ") + q.Typed + cursorMark + l.accent.paint("_")}
	}
	return slices.Concat(
		l.strong.paintAll(layout.Wrap(q.Prompt, width)),
		l.buttons([]string{l.Say("question.yes"), l.Say("question.no")}, chosen, width, boxed),
		below,
	)
}

// centredQuestion draws a question across the page.
func (l *Look) centredQuestion(q Question, boxed bool) []string {
	return l.centred(l.question(q, l.proseWidth(), boxed)...)
}

// Ask draws a question on a page of its own.
func (l *Look) Ask(title string, q Question) Page {
	return Page{title: title, body: l.centredQuestion(q, true)}
}

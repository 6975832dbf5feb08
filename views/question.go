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

// question draws a question within a width, left-aligned.
func (l *Look) question(q Question, width int, boxed bool) []string {
	labels := nonEmpty([]string{l.Text.Say("question.yes"), l.Text.Say("question.no"), q.Third})
	chosen := slices.Index([]bool{q.Yes, !q.Yes && !q.OnThird, q.OnThird}, true)
	below := l.bad.paintAll(layout.Wrap(q.Problem, width))
	if q.Typed != "" {
		below = []string{l.muted.paint(l.crumb+" ") + q.Typed + cursorMark + l.accent.paint("_")}
	}
	return slices.Concat(
		l.strong.paintAll(layout.Wrap(q.Prompt, width)),
		l.buttons(labels, chosen, width, boxed),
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

// Waiting draws a page whose content is still being worked out.
func (l *Look) Waiting(title string) Page {
	return Page{title: title, body: l.say(l.muted, l.Text.Say("hint.thinking"))}
}

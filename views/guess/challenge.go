package guess

import (
	"strings"

	"caicai/views"
	"caicai/views/layout"
)

// Challenge draws the screen on which a friend's code is typed.
func Challenge(l *views.Look, e views.Entry) views.Page {
	const problemLines = 2
	e.Value = strings.ToUpper(e.Value)
	return views.Page{Title: l.Text.Say("title.challenge"), Body: layout.Fit(l.Height,
		layout.Required(l.CentredText(l.Plain, l.Text.Say("challenge.prompt"))...),
		layout.Gap(1),
		layout.Required(l.CentredLines(l.EntryLine(e, l.Width, views.InBoxes)...)...),
		layout.Required(layout.AtLeast(problemLines, l.CentredLines(l.ProblemLines(e.Problem, l.Width)...))...),
	)}
}

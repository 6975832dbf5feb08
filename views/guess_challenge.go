package views

import (
	"strings"

	"caicai/views/layout"
)

// Challenge draws the screen on which a friend's code is typed.
func (l *Look) Challenge(e Entry) Page {
	e.Value = strings.ToUpper(e.Value)
	return Page{title: l.Text.Say("title.challenge"), body: layout.Fit(l.height,
		layout.Required(l.say(l.plain, l.Text.Say("challenge.prompt"))...),
		layout.Gap(1),
		layout.Required(l.centred(l.entryLine(e, l.width, true)...)...),
		layout.Required(layout.AtLeast(2, l.centred(l.problem(e.Problem, l.width)...))...),
	)}
}

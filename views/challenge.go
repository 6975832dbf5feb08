package views

import (
	"caicai/engine/guess"
)

// Challenge draws the screen on which a friend's code is typed.
func (l *Look) Challenge(e Entry) Page {
	return Page{title: l.Say("title.challenge"), body: fit(l.height,
		keep(l.say(l.plain, l.Say("challenge.prompt"))...),
		gap(1),
		keep(l.centred(l.entry(e, guess.CodeLength, l.width, true)...)...),
		keep(atLeast(2, l.centred(l.problem(e.Problem, l.width)...))...),
	)}
}

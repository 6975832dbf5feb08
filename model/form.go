package model

import (
	"slices"

	"caicai/views"
	"caicai/views/text"
)

// formScreen is a list of options under a title.
type formScreen struct {
	*app
	title   text.ID
	entries func() []option
	list    list
}

func (s *formScreen) page() views.Page {
	items, chosen := s.list.view(s.entries())
	return s.look.Form(s.look.Say(s.title), items, chosen)
}

func (s *formScreen) actions() []action {
	return append(s.list.actions(s.entries()), do("esc", "help.back", s.back))
}

// dial is an option whose value left and right turn. Enter turns it too, unless
// the form has something better for Enter to do.
func (a *app) dial(label, about text.ID, value string, turn func(by int)) option {
	o := a.link(label, about, func() { turn(1) })
	o.Value, o.Adjustable = value, true
	o.extra = []action{on("left/right", "help.change", func(pressed string) { turn(direction(pressed)) })}
	return o
}

func (a *app) toggle(label, about text.ID, value bool, set func(bool)) option {
	words := map[bool]text.ID{false: "setup.off", true: "setup.on"}
	return a.dial(label, about, a.look.Say(words[value]), func(int) { set(!value) })
}

// turned returns the value some steps along from the current one, wrapping round.
func turned[T comparable](values []T, current T, by int) T {
	return values[(max(slices.Index(values, current), 0)+by+len(values))%len(values)]
}

// showSetup opens a form in which Enter, on any line, starts the game.
func (a *app) showSetup(title text.ID, entries func() []option, start func()) {
	a.push(&formScreen{app: a, title: title, entries: func() []option {
		options := entries()
		for i := range options {
			options[i].choose, options[i].verb = start, "help.start"
		}
		return options
	}})
}

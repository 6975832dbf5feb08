package model

import (
	"caicai/views"
	"caicai/views/text"
)

// An option is a line of a menu, with what it does.
type option struct {
	views.Item
	choose func()
	// verb says what Enter does.
	verb text.ID
	// extra holds the keys that only work on this line.
	extra []action
}

func (a *app) link(label, about text.ID, choose func()) option {
	return option{Item: views.Item{Label: a.look.Say(label), About: a.look.Say(about)}, choose: choose, verb: "help.choose"}
}

// A list is the pointer in a menu.
type list struct{ chosen int }

func (l *list) actions(options []option) []action {
	l.chosen = min(l.chosen, len(options)-1)
	chosen := options[l.chosen]
	return append([]action{
		on("up/down", "help.move", func(pressed string) { l.chosen = cycle(l.chosen, len(options), pressed) }).or("k", "j").plain(),
		do("enter", chosen.verb, chosen.choose).or(" "),
	}, chosen.extra...)
}

func (l *list) view(options []option) (items []views.Item, chosen int) {
	for _, o := range options {
		items = append(items, o.Item)
	}
	return items, min(l.chosen, len(options)-1)
}

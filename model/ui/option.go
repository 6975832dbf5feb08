package ui

import (
	"caicai/views"
	"caicai/views/text"
)

// An Option is a line of a menu or a form, with what it does.
type Option struct {
	views.Item
	Choose func()
	// Verb says what Enter does.
	Verb text.ID
	// Extra holds the keys that only work on this line.
	Extra []Action
}

// Button returns an option that does something when it is chosen.
func (c *Context) Button(label, about text.ID, choose func()) Option {
	return Option{Item: views.Item{Label: c.Say(label), About: c.Say(about)}, Choose: choose, Verb: "help.choose"}
}

// Link returns an option that leaves a request when it is chosen.
func (c *Context) Link(label, about text.ID, to Request) Option {
	return c.Button(label, about, c.Sender(to))
}

// Select returns an option whose value left and right change. Enter changes it
// too, unless the form has something better for Enter to do.
func (c *Context) Select(label, about text.ID, value string, change func(by int)) Option {
	o := c.Button(label, about, func() { change(1) })
	o.Value = value
	o.Adjustable = true
	o.Extra = []Action{On("left/right", "help.change", func(pressed string) { change(Direction(pressed)) })}
	return o
}

// Toggle returns an option that is on or off.
func (c *Context) Toggle(label, about text.ID, value bool, set func(bool)) Option {
	word := text.ID("setup.off")
	if value {
		word = "setup.on"
	}
	return c.Select(label, about, c.Say(word), func(int) { set(!value) })
}

// A List is the pointer in a list of options.
type List struct{ Chosen int }

// Actions returns the keys that move the pointer, and those of the chosen option.
func (l *List) Actions(options []Option) []Action {
	return append([]Action{l.MoveAction(options), l.ChooseAction(options)}, l.chosenOf(options).Extra...)
}

// MoveAction moves the pointer.
func (l *List) MoveAction(options []Option) Action {
	move := func(pressed string) {
		switch pressed {
		case "home":
			l.Chosen = 0
		case "end":
			l.Chosen = len(options) - 1
		default:
			l.Chosen = Cycle(l.Chosen, len(options), pressed)
		}
	}
	return On("up/down", "help.move", move).Or("k", "j", "home", "end").Obvious().Harmless()
}

// ChooseAction is Enter on the chosen option.
func (l *List) ChooseAction(options []Option) Action {
	chosen := l.chosenOf(options)
	return Do("enter", chosen.Verb, chosen.Choose).Or(" ")
}

// chosenOf returns the option at the pointer. It first brings the pointer back into a list that has become shorter.
func (l *List) chosenOf(options []Option) Option {
	l.Chosen = min(l.Chosen, len(options)-1)
	return options[l.Chosen]
}

// View returns the options for drawing.
func (l *List) View(options []Option) (items []views.Item, chosen int) {
	for _, o := range options {
		items = append(items, o.Item)
	}
	return items, min(l.Chosen, len(options)-1)
}

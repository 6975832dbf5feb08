package ui

import (
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/store"
	"caicai/views"
	"caicai/views/text"
)

// A Form is a screen that lists options under a title.
type Form struct {
	c       *Context
	title   text.ID
	options func() []Option
	list    List
}

// NewForm returns a form. options is called for every key and frame, so the
// lines may depend on one another's values.
func (c *Context) NewForm(title text.ID, options func() []Option) *Form {
	return &Form{c: c, title: title, options: options}
}

// NewSetupForm returns a form in which Enter, on any line, starts the game.
func (c *Context) NewSetupForm(title text.ID, options func() []Option, start func()) *Form {
	return c.NewForm(title, func() []Option { return Starting(start, options()...) })
}

// Starting has Enter on some options start the game.
func Starting(start func(), options ...Option) []Option {
	for i := range options {
		options[i].Choose = start
		options[i].Verb = "help.start"
	}
	return options
}

// PointAt puts the pointer on a line, counted from 0.
func (f *Form) PointAt(line int) { f.list.Chosen = line }

// Page implements Screen.
func (f *Form) Page() views.Page {
	items, chosen := f.list.View(f.options())
	return f.c.Look.Form(f.c.Say(f.title), items, chosen)
}

// Actions implements Screen.
func (f *Form) Actions() []Action { return append(f.list.Actions(f.options()), f.c.BackAction()) }

// NameOptions returns the lines on which two friends give their names.
func (c *Context) NameOptions() (options []Option) {
	for side, name := range c.Player.Settings.Friends {
		ask := Name{Prompt: "name.prompt", Side: side, Value: name}
		o := c.Link("setup.name_"+text.ID(strconv.Itoa(side)), "setup.name_about", ask)
		o.Value = name
		o.Verb = "help.edit"
		options = append(options, o)
	}
	return options
}

// Receive keeps a name that was given on one of NameOptions.
func (f *Form) Receive(msg tea.Msg) {
	if given, ok := msg.(NameGiven); ok {
		f.c.Player.Change(func(s *store.Settings) { s.Friends[given.Side] = given.Name })
		// The pointer moves on, so that Enter does not ask for the same name again.
		f.list.Chosen = (f.list.Chosen + 1) % len(f.options())
	}
}

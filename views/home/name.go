package home

import (
	"caicai/views"
	"caicai/views/layout"
)

// Name draws the screen on which a name is typed.
func Name(l *views.Look, prompt string, e views.Entry) views.Page {
	return views.Page{Title: l.Text.Say("name.title"), Body: layout.Fit(l.Height,
		layout.Required(l.CentredText(l.Plain, prompt)...),
		layout.Gap(1),
		layout.Required(l.CentredLines(l.EntryLine(e, l.Width, views.InBoxes)...)...),
	)}
}

package views

import "caicai/views/layout"

// Name draws the screen on which a name is typed.
func (l *Look) Name(prompt string, e Entry) Page {
	return Page{title: l.Text.Say("name.title"), body: layout.Fit(l.height,
		layout.Required(l.say(l.plain, prompt)...),
		layout.Gap(1),
		layout.Required(l.centred(l.entryLine(e, l.width, true)...)...),
	)}
}

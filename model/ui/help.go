package ui

import (
	"cmp"
	"slices"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"caicai/views"
)

// HelpLine lists a screen's keys, and always "?". The keys that scroll are listed only if the page scrolls.
func HelpLine(look *views.Look, page views.Page, actions []Action) string {
	_, limit := look.Scrolling(page)
	listed := slices.DeleteFunc(actions, func(a Action) bool {
		return a.minor && (a.role != scrollRole || limit == 0)
	})
	return drawHelp(look, listed)
}

// drawHelp leaves out the obvious keys where the line is too short, and then the last ones.
func drawHelp(look *views.Look, actions []Action) string {
	keyStyle, descriptionStyle, separator := look.HelpStyle()
	var bindings []key.Binding
	var widths []int
	used := -lipgloss.Width(separator)
	for _, a := range append(actions, Describe("?", "help.keys")) {
		label := look.KeyLabel(a.Label)
		description := cmp.Or(a.says, look.Text.Say(a.Help))
		bindings = append(bindings, key.NewBinding(key.WithKeys(a.Label), key.WithHelp(label, description)))
		widths = append(widths, lipgloss.Width(separator+label+" "+description))
		used += widths[len(widths)-1]
	}
	drop := func(i int) {
		if used > look.Width && bindings[i].Enabled() {
			bindings[i].SetEnabled(false)
			used -= widths[i]
		}
	}
	for i, a := range actions {
		if a.obvious {
			drop(i)
		}
	}
	for i := range slices.Backward(actions) {
		drop(i)
	}
	line := help.Model{
		ShortSeparator: separator,
		Styles:         help.Styles{ShortKey: keyStyle, ShortDesc: descriptionStyle, ShortSeparator: descriptionStyle},
	}
	return line.ShortHelpView(bindings)
}

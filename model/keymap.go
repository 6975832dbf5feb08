package model

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"caicai/views"
	"caicai/views/text"
)

// An action is one line of a key map.
type action struct {
	keys  []string
	label string
	help  text.ID
	// run is nil where the keys are only described here, and handled by a typist.
	run func(pressed string)
	// minor actions are left out of the help line.
	minor bool
	// obvious actions are the first to leave a help line that is too short.
	obvious bool
}

// on binds keys, written as they are shown: "left/right".
func on(label string, help text.ID, run func(pressed string)) action {
	return action{keys: strings.Split(label, "/"), label: label, help: help, run: run}
}

// do is on for an action that does not care which of its keys was pressed.
func do(label string, help text.ID, run func()) action {
	return on(label, help, func(string) { run() })
}

func described(label string, help text.ID) action { return action{label: label, help: help} }

// or adds keys that the label does not show.
func (a action) or(keys ...string) action {
	a.keys = append(a.keys, keys...)
	return a
}

func (a action) hidden() action {
	a.minor = true
	return a
}

func (a action) plain() action {
	a.obvious = true
	return a
}

func perform(actions []action, k tea.KeyMsg) bool {
	pressed := k.String()
	for _, a := range actions {
		if slices.Contains(a.keys, pressed) {
			a.run(pressed)
			return true
		}
	}
	return false
}

// direction is -1 for the keys that go up or left, and 1 for the others.
func direction(pressed string) int {
	switch pressed {
	case "up", "k", "left", "pgup", "home", "shift+tab":
		return -1
	}
	return 1
}

// cycle moves a choice among count by one key press, wrapping round.
func cycle(chosen, count int, pressed string) int {
	return (chosen + direction(pressed) + count) % count
}

// commonActions work on every screen that does not take their keys itself.
func (a *app) commonActions() []action {
	return []action{
		do("esc", "help.back", a.back),
		do("?", "help.all_keys", a.toggleKeys),
		on("pgup/pgdown", "help.page", a.scroll),
		described("ctrl+z", "help.suspend"),
		described("ctrl+c", "help.quit"),
	}
}

// scrollActions are for screens that have no other use for up and down.
func (a *app) scrollActions() []action {
	return []action{
		on("up/down", "help.scroll", a.scroll).or("k", "j").hidden(),
		on("home/end", "help.ends", a.scroll).hidden(),
	}
}

func (a *app) scroll(pressed string) { a.tryScroll(pressed) }

// tryScroll reports whether the page is long enough to scroll at all.
func (a *app) tryScroll(pressed string) bool {
	top := a.top()
	visible, limit := a.look.Scrolling(top.page())
	top.scroll = max(min(min(top.scroll, limit)+stride(pressed, visible, limit), limit), 0)
	return limit > 0
}

// stride is how far a key moves through a list that shows a page at a time.
func stride(pressed string, page, length int) int {
	switch pressed {
	case "pgup", "pgdown":
		return max(page-1, 1) * direction(pressed)
	case "home", "end":
		return length * direction(pressed)
	}
	return direction(pressed)
}

// helpLine lists the top screen's keys, and always "?". Where the line is too
// short, the obvious ones go, and then the last ones.
func (a *app) helpLine(page views.Page) string {
	_, limit := a.look.Scrolling(page)
	actions := slices.DeleteFunc(a.top().actions(), func(act action) bool {
		return act.minor && (act.help != "help.scroll" || limit == 0)
	})
	keyStyle, descriptionStyle, separator := a.look.HelpStyle()
	var bindings []key.Binding
	var widths []int
	used := -lipgloss.Width(separator)
	for _, act := range append(actions, described("?", "help.keys")) {
		label, description := a.look.KeyLabel(act.label), a.look.Say(act.help)
		bindings = append(bindings, key.NewBinding(key.WithKeys(act.label), key.WithHelp(label, description)))
		widths = append(widths, lipgloss.Width(separator+label+" "+description))
		used += widths[len(widths)-1]
	}
	drop := func(i int) {
		if used > a.look.Width() && bindings[i].Enabled() {
			bindings[i].SetEnabled(false)
			used -= widths[i]
		}
	}
	for i, act := range actions {
		if act.obvious {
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

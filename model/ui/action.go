package ui

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/views/text"
)

// An Action is one line of a key map.
type Action struct {
	// Label is the keys as they are shown: "left/right".
	Label string
	Help  text.ID
	// says, if it is set, stands for Help in the help line.
	says string
	keys []string
	// run is nil where the keys are only described here, and handled by a KeyHandler.
	run func(pressed string)
	// A minor action is left out of the help line. An obvious one is the first to
	// leave a line that is too short.
	minor, obvious bool
	role           role
	// harmless holds the keys that work even while the screen is guarded.
	harmless []string
}

// A role marks the few actions that other code has to find among a screen's.
type role uint8

const (
	noRole role = iota
	backRole
	scrollRole
)

// GoesBack reports whether the action is a BackAction.
func (a Action) GoesBack() bool { return a.role == backRole }

func (a Action) withRole(r role) Action {
	a.role = r
	return a
}

// On binds the keys of a label.
func On(label string, help text.ID, run func(pressed string)) Action {
	return Action{Label: label, Help: help, keys: strings.Split(label, "/"), run: run}
}

// Do is On for an action that does not care which of its keys was pressed.
func Do(label string, help text.ID, run func()) Action {
	return On(label, help, func(string) { run() })
}

// Describe lists keys that are handled elsewhere.
func Describe(label string, help text.ID) Action { return Action{Label: label, Help: help} }

// Or adds keys that the label does not show.
func (a Action) Or(keys ...string) Action {
	a.keys = append(a.keys, keys...)
	return a
}

// Minor leaves the action out of the help line.
func (a Action) Minor() Action {
	a.minor = true
	return a
}

// MinorUnless leaves out of the help line every action but those with some labels.
func MinorUnless(actions []Action, labels ...string) []Action {
	for i, a := range actions {
		actions[i].minor = !slices.Contains(labels, a.Label)
	}
	return actions
}

// Obvious makes the action the first to leave a help line that is too short.
func (a Action) Obvious() Action {
	a.obvious = true
	return a
}

// Harmless lets the action's keys so far pass a Guard, since they destroy nothing.
func (a Action) Harmless() Action {
	a.harmless = a.keys
	return a
}

// PassesGuard reports whether the first action that binds a key takes it for harmless.
func PassesGuard(actions []Action, k tea.KeyMsg) bool {
	i := slices.IndexFunc(actions, func(a Action) bool { return a.Binds(k.String()) })
	return i >= 0 && slices.Contains(actions[i].harmless, k.String())
}

// Binds reports whether a key runs the action.
func (a Action) Binds(pressed string) bool { return slices.Contains(a.keys, pressed) }

// Perform runs the first action that binds a key, and reports whether there was one.
func Perform(actions []Action, k tea.KeyMsg) bool {
	pressed := k.String()
	for _, a := range actions {
		if a.Binds(pressed) {
			a.run(pressed)
			return true
		}
	}
	return false
}

// CommonActions work on every screen that does not take their keys itself.
func (c *Context) CommonActions(s Screen) []Action {
	actions := []Action{
		c.BackAction(),
		Do("?", "help.all_keys", c.Sender(Keys{Of: s})).Harmless(),
		On("pgup/pgdown", "help.page", c.scroller(s)).Harmless(),
	}
	if c.Abilities.Suspend {
		actions = append(actions, Describe("ctrl+z", "help.suspend"))
	}
	return append(actions, Describe("ctrl+c", "help.quit"))
}

// BackAction is Esc.
func (c *Context) BackAction() Action {
	return Do("esc", "help.back", c.Back).Harmless().withRole(backRole)
}

// ScrollActions are for screens that have no other use for up and down.
func (c *Context) ScrollActions(s Screen) []Action {
	byLine := On("up/down", "help.scroll", c.scroller(s))
	if _, takesLetters := s.(KeyHandler); !takesLetters { // There a j may be meant as a throw, and needs an answer.
		byLine = byLine.Or("k", "j")
	}
	return []Action{
		byLine.Minor().Harmless().withRole(scrollRole),
		On("home/end", "help.ends", c.scroller(s)).Minor().Harmless(),
	}
}

func (c *Context) scroller(s Screen) func(pressed string) {
	return func(pressed string) { c.Scroll(s.Page(), pressed) }
}

// Direction is -1 for the keys that go up or left, and 1 for the others.
func Direction(pressed string) int {
	switch pressed {
	case "up", "k", "left", "h", "pgup", "home", "shift+tab":
		return -1
	}
	return 1
}

// Stride is how far a key moves through a list that shows a page at a time.
func Stride(pressed string, page, length int) int {
	switch pressed {
	case "pgup", "pgdown":
		return max(page-1, 1) * Direction(pressed)
	case "home", "end":
		return length * Direction(pressed)
	}
	return Direction(pressed)
}

// Cycle moves a choice among count by one key press, wrapping round.
func Cycle(chosen, count int, pressed string) int {
	return (chosen + Direction(pressed) + count) % count
}

// CycleWithNone is Cycle for a choice that may also be -1, which comes before the first.
func CycleWithNone(chosen, count int, pressed string) int {
	return Cycle(chosen+1, count+1, pressed) - 1
}

// Next returns the value some steps along from the current one, wrapping round.
func Next[T comparable](values []T, current T, by int) T {
	return values[(max(slices.Index(values, current), 0)+by+len(values))%len(values)]
}

// Saying has the help line show words that are in no catalog.
func (a Action) Saying(words string) Action {
	a.says = words
	return a
}

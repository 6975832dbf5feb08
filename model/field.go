package model

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine"
	"caicai/views"
)

const (
	// fieldLimit holds a challenge code. It is twice the longest number, so a
	// guess that is too long stays too long and is never cut down to another.
	fieldLimit = 12
	// pasteLimit leaves room for spaces round a full field.
	pasteLimit = 64
)

// A field is one line of typed text, without spaces.
type field struct {
	app   *app
	input textinput.Model
}

func (a *app) newField() field {
	input := textinput.New()
	input.KeyMap.Paste = key.Binding{} // it would run a clipboard program
	input.Cursor.SetMode(cursor.CursorStatic)
	input.Focus()
	return field{a, input}
}

func (f *field) value() string { return f.input.Value() }

func (f *field) clear() { f.input.Reset() }

func (f *field) typed(k tea.KeyMsg) {
	switch k.Type {
	case tea.KeySpace:
	case tea.KeyCtrlU:
		f.clear()
	case tea.KeyRunes:
		f.paste(string(k.Runes))
	default:
		f.input, _ = f.input.Update(k)
	}
}

// paste inserts all of the text or, with a notice, none of it.
func (f *field) paste(typed string) {
	if utf8.RuneCountInString(f.value()+typed) > fieldLimit {
		f.app.tell(f.app.look.Say("paste.too_long", fieldLimit))
		return
	}
	// As a paste, text such as "home" cannot be taken for a key.
	f.input, _ = f.input.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(typed), Paste: true})
}

func (f *field) entry() views.Entry {
	return views.Entry{Value: f.value(), Cursor: f.input.Position(), Wrong: -1}
}

func editingActions() []action {
	return []action{
		described("left/right", "help.cursor").hidden(),
		described("backspace", "help.erase").hidden(),
		described("ctrl+u", "help.clear").hidden(),
	}
}

// paste gives pasted text to a screen's field. It never runs as shortcuts.
func (a *app) paste(to screen, pasted []rune) {
	target, ok := to.(paster)
	switch {
	case !ok:
		a.tell(a.look.Say("paste.nowhere"))
	case len(pasted) > pasteLimit:
		a.tell(a.look.Say("paste.too_long", fieldLimit))
	case strings.ContainsAny(strings.TrimSpace(string(pasted)), "\r\n"):
		a.tell(a.look.Say("paste.lines"))
	default:
		target.paste(engine.Squeeze(string(pasted)))
	}
}

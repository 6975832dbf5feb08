package ui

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

// A Field is one line of typed text, without spaces.
type Field struct {
	c     *Context
	input textinput.Model
}

// NewField returns an empty field.
func (c *Context) NewField() *Field {
	input := textinput.New()
	input.KeyMap.Paste = key.Binding{} // it would run a clipboard program
	input.Cursor.SetMode(cursor.CursorStatic)
	input.Focus()
	return &Field{c, input}
}

// Value returns the text.
func (f *Field) Value() string { return f.input.Value() }

// Clear empties the field.
func (f *Field) Clear() { f.input.Reset() }

// HandleKey types or edits.
func (f *Field) HandleKey(k tea.KeyMsg) {
	switch k.Type {
	case tea.KeySpace:
	case tea.KeyCtrlU:
		f.Clear()
	case tea.KeyRunes:
		f.insert(string(k.Runes))
	default:
		f.input, _ = f.input.Update(k)
	}
}

// Paste inserts all of the text or, with a notice, none of it.
func (f *Field) Paste(pasted string) {
	switch {
	case utf8.RuneCountInString(pasted) > pasteLimit:
		f.c.Tell("paste.too_long", fieldLimit)
	case strings.ContainsAny(strings.TrimSpace(pasted), "\r\n"):
		f.c.Tell("paste.lines")
	default:
		f.insert(engine.Squeeze(pasted))
	}
}

func (f *Field) insert(typed string) {
	if utf8.RuneCountInString(f.Value()+typed) > fieldLimit {
		f.c.Tell("paste.too_long", fieldLimit)
		return
	}
	// As a paste, text such as "home" cannot be taken for a key.
	f.input, _ = f.input.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(typed), Paste: true})
}

// Entry returns the field for drawing.
func (f *Field) Entry() views.Entry {
	return views.Entry{Value: f.Value(), Cursor: f.input.Position(), Wrong: -1}
}

// EditingActions describe the keys of a field.
func EditingActions() []Action {
	return []Action{
		Describe("left/right", "help.cursor").Minor(),
		Describe("backspace", "help.erase").Minor(),
		Describe("ctrl+u", "help.clear").Minor(),
	}
}

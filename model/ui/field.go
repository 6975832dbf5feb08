package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/room"
	"caicai/model/terminal/input"
	"caicai/views"
)

const (
	// fieldLimit is twice the longest number, so a
	// guess that is too long stays too long and is never cut down to another.
	fieldLimit = 12
	// clueFieldLimit holds a guess and its clue in words.
	clueFieldLimit = 80
	// pasteLimit leaves room for spaces round a full field.
	pasteLimit = 96
)

// A Field is one line of typed text.
type Field struct {
	c     *Context
	input textinput.Model
	limit int
	// clean turns what was typed into what the field holds.
	clean func(string) string
	// spent is set once the whole text has been refused, until the next key.
	spent bool
	// nameWidth is above 0 in a field for a name, which keeps characters as they were typed.
	nameWidth int
}

// NewField returns an empty field for a number or a short answer. It holds no spaces.
func (c *Context) NewField() *Field { return c.newField(fieldLimit, engine.FoldNumber) }

// NewClueField returns an empty field for a clue in any of its forms.
func (c *Context) NewClueField() *Field {
	fold := func(typed string) string { return strings.Map(engine.FoldNumeral, engine.Fold(typed)) }
	return c.newField(clueFieldLimit, fold)
}

// NewNameField returns a field that holds a name. Typing straight away replaces it.
func (c *Context) NewNameField(name string) *Field { return c.newNameField(name, engine.MaxNameWidth) }

// NewFullNameField is NewNameField for a name on a teacher's register.
func (c *Context) NewFullNameField(name string) *Field {
	return c.newNameField(name, engine.MaxFullNameWidth)
}

func (c *Context) newNameField(name string, width int) *Field {
	f := c.newField(pasteLimit, func(typed string) string {
		return strings.Map(func(r rune) rune {
			if !unicode.IsPrint(r) {
				return -1
			}
			return r
		}, typed)
	})
	f.insert(name)
	f.nameWidth = width
	f.spent = true
	return f
}

func (c *Context) newField(limit int, clean func(string) string) *Field {
	input := textinput.New()
	input.KeyMap.Paste = key.Binding{} // It would run a clipboard program.
	input.Cursor.SetMode(cursor.CursorStatic)
	input.Focus()
	return &Field{c: c, input: input, limit: limit, clean: clean}
}

// Value returns the text.
func (f *Field) Value() string { return f.input.Value() }

// Clear empties the field.
func (f *Field) Clear() {
	f.input.Reset()
	f.spent = false
}

// Offer replaces the text with one that Enter takes, and that typing replaces in turn.
func (f *Field) Offer(offered string) {
	f.Clear()
	f.insert(offered)
	f.spent = true
}

// Refuse says that Enter did not take the text. If it is at least as long as was
// wanted, typing straight away starts afresh, while editing still works.
func (f *Field) Refuse(wanted int) { f.spent = utf8.RuneCountInString(f.Value()) >= wanted }

// HandleKey types or edits.
func (f *Field) HandleKey(k input.Key) {
	switch k.Type {
	case tea.KeyCtrlU:
		f.Clear()
	case tea.KeyRunes, tea.KeySpace:
		if f.nameWidth > 0 {
			f.insert(string(k.Typed))
		} else {
			f.insert(string(k.Runes))
		}
	default:
		f.input, _ = f.input.Update(k.KeyMsg)
		f.spent = false
	}
}

// Paste inserts all of the text or, with a notice, none of it.
func (f *Field) Paste(pasted string) {
	trimmed := strings.TrimSpace(pasted)
	switch {
	case utf8.RuneCountInString(pasted) > pasteLimit:
		f.c.Tell("paste.too_long", f.limit)
	case strings.ContainsAny(trimmed, "\r\n"):
		f.c.Tell("paste.lines")
	default:
		f.insert(trimmed)
	}
}

func (f *Field) insert(typed string) {
	typed = f.clean(typed)
	if f.spent && strings.TrimSpace(typed) != "" {
		f.Clear()
	}
	_, fits := engine.FitName(f.Value()+typed, f.nameWidth)
	switch {
	case strings.TrimSpace(f.Value()+typed) == "":
	case f.nameWidth > 0 && !fits:
		f.c.Tell("name.too_long", f.nameWidth, f.nameWidth/2)
	case utf8.RuneCountInString(f.Value()+typed) > f.limit:
		f.c.Tell("paste.too_long", f.limit)
	default: // Sent as a paste, text such as "home" cannot be taken for a key.
		f.input, _ = f.input.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(typed), Paste: true})
	}
}

// Name returns the clean name that a field for one holds.
func (f *Field) Name() string {
	name, _ := engine.FitName(f.Value(), f.nameWidth)
	return name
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

// NewCodeField returns an empty field for a challenge code.
func (c *Context) NewCodeField() *Field { return c.newField(guess.LongCodeLength, engine.FoldNumber) }

// NewRoomCodeField returns an empty field for a room's code, or for a rejoin code and its dash.
func (c *Context) NewRoomCodeField() *Field {
	return c.newField(room.RejoinCodeLength+1, engine.FoldNumber)
}

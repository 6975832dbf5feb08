package ui

import (
	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/model/internal/input"
	"caicai/views"
)

// A Notebook is whatever keeps the notes: a game or a puzzle.
type Notebook interface {
	SetNotes(guess.Grid)
	UndoNotes()
}

// A NotesEditor changes notes by keys, while it is open.
type NotesEditor struct {
	book   Notebook
	rules  guess.Rules
	grid   func() guess.Grid
	Open   bool
	Cursor guess.Cell
}

// NewNotesEditor returns a closed editor. grid gives the notes as they stand.
func NewNotesEditor(book Notebook, rules guess.Rules, grid func() guess.Grid) *NotesEditor {
	return &NotesEditor{book: book, rules: rules, grid: grid}
}

// OpenAction starts on the row of whole digits, which is the simplest to use.
func (e *NotesEditor) OpenAction() Action {
	return Do("n", "help.notes", func() {
		e.Open = true
		e.Cursor = guess.Cell{Place: views.Whole, Digit: max(e.Cursor.Digit, e.rules.Range.Lowest())}
	})
}

// Actions returns the keys of an open editor.
func (e *NotesEditor) Actions() []Action {
	return []Action{
		Describe(e.rules.Range.String(), "help.mark"),
		Do("enter", "help.done", func() { e.Open = false }).Or("n", "esc"),
		On("up/down/left/right", "help.move", e.move),
		Do("u", "help.undo", e.book.UndoNotes),
		Do("space", "help.strike", e.toggle).Or(" "),
		Do("+", "help.mark_in", e.toggleIn).Or("="),
	}
}

// move wraps round. It passes over the corner, which is neither a digit nor a place, and digits outside the range.
func (e *NotesEditor) move(pressed string) {
	for {
		if pressed == "up" || pressed == "down" {
			e.Cursor.Place = CycleWithNone(e.Cursor.Place, e.rules.Digits, pressed)
		} else {
			e.Cursor.Digit = CycleWithNone(e.Cursor.Digit, guess.AllDigits.Len(), pressed)
		}
		if e.rules.Range.Has(e.Cursor.Digit) || e.Cursor.Digit == views.Whole && e.Cursor.Place != views.Whole {
			return
		}
	}
}

// HandleKey takes a digit.
func (e *NotesEditor) HandleKey(k input.Key) {
	if k.Type != tea.KeyRunes {
		return
	}
	if digit := int(engine.FoldNumeral(k.Runes[0]) - '0'); e.rules.Range.Has(digit) {
		e.Cursor.Digit = digit
		e.toggle()
	}
}

func (e *NotesEditor) toggle() {
	c := e.Cursor
	switch {
	case c.Place == views.Whole:
		e.book.SetNotes(e.grid().CycleMark(c.Digit, e.rules))
	case c.Digit == views.Whole:
		e.book.SetNotes(e.grid().TogglePlace(c.Place, e.rules))
	default:
		e.book.SetNotes(e.grid().ToggleCell(c))
	}
}

func (e *NotesEditor) toggleIn() {
	digit, mark := e.Cursor.Digit, guess.MarkedIn
	if digit != views.Whole {
		if e.grid().Mark(digit, e.rules) == guess.MarkedIn {
			mark = guess.Unmarked
		}
		e.book.SetNotes(e.grid().WithMark(digit, mark, e.rules))
	}
}

package guess

import (
	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/model/internal/input"
	"caicai/model/internal/ui"
	"caicai/views"
)

// A notebook is whatever keeps the notes: a game or a puzzle.
type notebook interface {
	SetNotes(guess.Grid)
	UndoNotes()
}

// A notesEditor changes notes by keys, while it is open.
type notesEditor struct {
	book   notebook
	rules  guess.Rules
	grid   func() guess.Grid
	open   bool
	cursor guess.Cell
}

func newNotesEditor(book notebook, rules guess.Rules, grid func() guess.Grid) *notesEditor {
	return &notesEditor{book: book, rules: rules, grid: grid}
}

// openAction starts on the row of whole digits, which is the simplest to use.
func (e *notesEditor) openAction() ui.Action {
	return ui.Do("n", "help.notes", func() { e.open, e.cursor.Place, e.cursor.Digit = true, views.Whole, max(e.cursor.Digit, 0) })
}

func (e *notesEditor) actions() []ui.Action {
	return []ui.Action{
		ui.Describe("0-9", "help.mark"),
		ui.Do("enter", "help.done", func() { e.open = false }).Or("n", "esc"),
		ui.On("up/down/left/right", "help.move", e.move),
		ui.Do("u", "help.undo", e.book.UndoNotes),
		ui.Do("space", "help.strike", e.toggle).Or(" "),
		ui.Do("+", "help.mark_in", e.toggleIn).Or("="),
	}
}

// move wraps round. The corner, which is neither a digit nor a place, is passed over.
func (e *notesEditor) move(pressed string) {
	for {
		if pressed == "up" || pressed == "down" {
			e.cursor.Place = ui.Cycle(e.cursor.Place+1, e.rules.Digits+1, pressed) - 1
		} else {
			e.cursor.Digit = ui.Cycle(e.cursor.Digit+1, 11, pressed) - 1
		}
		if e.cursor != (guess.Cell{Digit: views.Whole, Place: views.Whole}) {
			return
		}
	}
}

func (e *notesEditor) handleKey(k input.Key) {
	if k.Type != tea.KeyRunes {
		return
	}
	if digit := int(engine.FoldNumeral(k.Runes[0]) - '0'); digit >= 0 && digit <= 9 {
		e.cursor.Digit = digit
		e.toggle()
	}
}

func (e *notesEditor) toggle() {
	switch c := e.cursor; views.Whole {
	case c.Place:
		e.book.SetNotes(e.grid().CycleMark(c.Digit, e.rules))
	case c.Digit:
		e.book.SetNotes(e.grid().TogglePlace(c.Place, e.rules))
	default:
		e.book.SetNotes(e.grid().ToggleCell(c))
	}
}

func (e *notesEditor) toggleIn() {
	if digit, mark := e.cursor.Digit, guess.MarkedIn; digit != views.Whole {
		if e.grid().Mark(digit, e.rules) == guess.MarkedIn {
			mark = guess.Unmarked
		}
		e.book.SetNotes(e.grid().WithMark(digit, mark, e.rules))
	}
}

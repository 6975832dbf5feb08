package ui

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/model/terminal/input"
	"caicai/views/board"
)

// A Notebook is whatever keeps the notes: a game or a puzzle.
type Notebook interface {
	SetNotes(guess.Grid)
	ChangeCase(guess.CaseMove)
	UndoNotes()
}

// A NotesEditor changes notes by keys, while it is open.
type NotesEditor struct {
	book   Notebook
	rules  guess.Rules
	board  func() guess.Board
	Open   bool
	Cursor guess.Cell
}

// NewNotesEditor returns a closed editor. board gives the notes as they stand.
func NewNotesEditor(book Notebook, rules guess.Rules, board func() guess.Board) *NotesEditor {
	return &NotesEditor{book: book, rules: rules, board: board}
}

func (e *NotesEditor) grid() guess.Grid { return e.board().Grid }

// OpenAction starts on the row of whole digits, which is the simplest to use.
func (e *NotesEditor) OpenAction() Action {
	return Do("n", "help.notes", func() {
		e.Open = true
		e.Cursor = guess.Cell{Place: board.Whole, Digit: max(e.Cursor.Digit, e.rules.Range.Lowest())}
	})
}

// Actions returns the keys of an open editor.
func (e *NotesEditor) Actions() []Action {
	change := func(m guess.CaseMove) func() { return func() { e.book.ChangeCase(m) } }
	cases := []Action{Do("s", "help.suppose", change(guess.OpenCase))}
	if e.board().Supposing {
		cases = []Action{
			Do("d", "help.drop_case", change(guess.DropCase)),
			Do("k", "help.keep_case", change(guess.KeepCase)),
		}
	}
	return slices.Concat([]Action{
		Describe(e.rules.Range.String(), "help.mark"),
		Do("enter", "help.done", func() { e.Open = false }).Or("n", "esc"),
		On("up/down/left/right", "help.move", e.move),
	}, cases, []Action{
		Do("u", "help.undo", e.book.UndoNotes),
		Do("space", "help.strike", e.toggle).Or(" "),
		Do("+", "help.mark_in", e.toggleIn).Or("="),
	})
}

// move wraps round. It passes over the corner, which is neither a digit nor a place, and digits outside the range.
func (e *NotesEditor) move(pressed string) {
	for {
		if pressed == "up" || pressed == "down" {
			e.Cursor.Place = CycleWithNone(e.Cursor.Place, e.rules.Digits, pressed)
		} else {
			e.Cursor.Digit = CycleWithNone(e.Cursor.Digit, guess.AllDigits.Len(), pressed)
		}
		if e.rules.Range.Has(e.Cursor.Digit) || e.Cursor.Digit == board.Whole && e.Cursor.Place != board.Whole {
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
	case c.Place == board.Whole:
		e.book.SetNotes(e.grid().CycleMark(c.Digit, e.rules))
	case c.Digit == board.Whole:
		e.book.SetNotes(e.grid().TogglePlace(c.Place, e.rules))
	default:
		e.book.SetNotes(e.grid().ToggleCell(c))
	}
}

// toggleIn marks a digit as in or, in the row of a place, as the only one there.
func (e *NotesEditor) toggleIn() {
	digit := e.Cursor.Digit
	place := e.Cursor.Place
	switch {
	case digit == board.Whole:
	case place != board.Whole:
		grid := e.grid().WithMark(digit, guess.MarkedIn, e.rules)
		if !e.rules.Repeats {
			for other := range e.rules.Digits {
				grid.Struck[other] |= guess.DigitsOf(digit)
			}
		}
		grid.Struck[place] = guess.AllDigits &^ guess.DigitsOf(digit)
		e.book.SetNotes(grid)
	case e.grid().Mark(digit, e.rules) == guess.MarkedIn:
		e.book.SetNotes(e.grid().WithMark(digit, guess.Unmarked, e.rules))
	default:
		e.book.SetNotes(e.grid().WithMark(digit, guess.MarkedIn, e.rules))
	}
}

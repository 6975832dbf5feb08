package board

import (
	"slices"

	"caicai/engine/guess"
	"caicai/views"
	"caicai/views/layout"
	"caicai/views/text"
)

// NoClue is the Clue of an Editing whose cursor is in the grid.
const NoClue = -1

// Editing is the state of the notes while keys go to them.
type Editing struct {
	Cursor guess.Cell
	// Clue is the row that the cursor is on, while it is among the clues.
	Clue int
	// Remark says what the last key did, where the grid alone would not show that.
	Remark text.ID
}

// ShowEditing puts the cursor on a layout that has notes. On a clue, the notes show what that would write.
// Call it before ShowStep, whose clues and marks take the place of those.
func (lay *Layout) ShowEditing(side int, e *Editing) {
	if e == nil {
		return
	}
	history := &lay.Histories[side]
	lay.NotesFirst = true
	lay.Notes.editing = e
	if e.Clue != NoClue {
		history.chosen = &e.Clue
		lay.Notes.chosenClue = history.Turns[e.Clue]
		lay.Notes.Change = history.Turns[e.Clue].Marks(lay.Notes.Rules).Grid(lay.Notes.Rules)
	}
}

// drawHelp says what matters most about the notes as they stand, and then names the keys that the help line lacks.
func (n Notes) drawHelp(l *views.Look, width int) []string {
	more := l.Muted.PaintAll(layout.Wrap(l.Text.Say("notes.more_keys"), width))
	return layout.Fit(sidePanelLines-editingLines,
		layout.Required(layout.Wrap(n.help(l), width)...),
		layout.Optional(1, more),
	)
}

func (n Notes) help(l *views.Look) string {
	t := l.Text
	known := n.With(n.Rules.Grid())
	emptyPlace := slices.Index(known.Struck[:n.Rules.Digits], guess.AllDigits)
	spelled, isSpelled := known.Number(n.Rules.Digits)
	switch {
	case n.editing.Remark != "":
		return t.Say(n.editing.Remark)
	case n.clashing() != 0:
		return t.Say("notes.both_in_and_out", n.clashing().List()[0])
	case n.editing.Clue != NoClue:
		return t.Outright(n.chosenClue, n.Rules)
	case emptyPlace >= 0 && !n.isCase:
		return t.Say("notes.empty_place", t.Ordinal(emptyPlace))
	case isSpelled:
		return t.Say("notes.spelled", spelled)
	case n.isCase:
		return t.Say("notes.how_case")
	case n.editing.Cursor.Place == guess.AnyPlace:
		return t.Say("notes.how_digits")
	}
	return t.Say("notes.how_places", t.Ordinal(n.editing.Cursor.Place))
}

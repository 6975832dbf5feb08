package board

import (
	"caicai/engine/guess"
	"caicai/views"
	"caicai/views/layout"
)

// NoClue is the Clue of an Editing whose cursor is in the grid.
const NoClue = -1

// Editing is the state of the notes while keys go to them.
type Editing struct {
	Cursor guess.Cell
	// Clue is the row that the cursor is on, while it is among the clues.
	Clue int
	// Remark says what the last key did, where the grid alone would not show that.
	Remark string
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
	lay.Notes.clues = history.Turns
	if e.Clue != NoClue {
		history.chosen = &e.Clue
		lay.Notes.Change = history.Turns[e.Clue].Marks(lay.Notes.Rules).Grid(lay.Notes.Rules)
	}
}

// drawHelp says what matters most about the notes as they stand, and then names the keys that the help line lacks.
func (n Notes) drawHelp(l *views.Look, width int) []string {
	var more []string
	if !n.isCase {
		more = l.Muted.PaintAll(layout.Wrap(l.Text.Say("notes.more_keys"), width))
	}
	return layout.Fit(sidePanelLines-editingLines,
		layout.Required(layout.Wrap(n.help(l), width)...),
		layout.Optional(1, more),
	)
}

func (n Notes) help(l *views.Look) string {
	t := l.Text
	noted := guess.Board{Turns: n.clues, Grid: n.Grid}
	spelled, isSpelled := noted.Spelled(n.Rules)
	fault := t.NotesFault(noted, n.Rules)
	switch {
	case n.editing.Remark != "":
		return n.editing.Remark
	case fault != "" && n.isCase:
		return t.Say("join.sentences", fault, t.Say("notes.case_fails"))
	case fault != "":
		return t.Say("join.sentences", fault, t.Say("notes.how_mend"))
	case n.editing.Clue != NoClue:
		return t.Outright(n.clues[n.editing.Clue], n.Rules)
	case isSpelled:
		return t.Say("notes.spelled", spelled)
	case n.isCase:
		return t.Say("notes.how_case")
	case n.editing.Cursor.Place == guess.AnyPlace:
		return t.Say("notes.how_digits")
	}
	return t.Say("notes.how_places", t.Ordinal(n.editing.Cursor.Place))
}

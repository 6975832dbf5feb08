package guess

import "slices"

// A Notebook is whatever keeps a player's notes: a game, a puzzle or a seat in a room.
// It does nothing with a change that cannot be made now.
type Notebook interface {
	Board() Board
	SetNotes(Marks)
	ChangeCase(CaseMove)
	UndoNotes()
	RedoNotes()
}

// Notes are a player's marks, with their earlier states so that changes can be undone.
// They can hold a case: marks that are only supposed, and are dropped or kept together.
type Notes struct {
	states []notesState
	// undone holds the states that can be redone, the next one last.
	undone []notesState
}

type notesState struct {
	marks Marks
	// firm holds the marks as they were when the case was opened.
	firm      Marks
	supposing bool
}

// A CaseMove opens or closes a case in the notes. Its values are a saved format.
type CaseMove string

// The moves.
const (
	OpenCase CaseMove = "open"
	DropCase CaseMove = "drop"
	KeepCase CaseMove = "keep"
)

func (n Notes) now() notesState {
	if len(n.states) == 0 {
		return notesState{}
	}
	return n.states[len(n.states)-1]
}

func (n *Notes) change(next notesState) {
	n.states = append(n.states, next)
	n.undone = nil
}

// Marks returns the notes as they stand, with any marks that are supposed.
func (n Notes) Marks() Marks { return n.now().marks }

// FirmMarks returns the notes without any marks that are only supposed.
func (n Notes) FirmMarks() Marks {
	if n.now().supposing {
		return n.now().firm
	}
	return n.now().marks
}

// On returns a board with these notes on it.
func (n Notes) On(b Board, rules Rules) Board {
	now := n.now()
	if !now.marks.Equal(b.Marks) {
		b.Marks = now.marks
		b.Grid = now.marks.Grid(rules)
		b.Notes = b.Grid.Marks(rules)
	}
	b.Firm = now.firm.Grid(rules)
	b.Supposing = now.supposing
	return b
}

// Set changes the notes.
func (n *Notes) Set(m Marks) {
	next := n.now()
	next.marks = m
	n.change(next)
}

// SetSaved is Set for a saved event. That has marks only where its grid alone would not tell them.
func (n *Notes) SetSaved(grid Grid, marks *Marks) {
	if marks == nil {
		n.Set(MarksOf(grid))
	} else {
		n.Set(*marks)
	}
}

// Saved returns marks as an event holds them, for SetSaved.
func (m Marks) Saved(rules Rules) (*Grid, *Marks) {
	grid := m.Grid(rules)
	if MarksOf(grid).Equal(m) {
		return &grid, nil
	}
	return &grid, &m
}

// Learn adds what is certain, so that it outlasts an open case.
func (n *Notes) Learn(facts Grid) {
	next := n.now()
	next.marks = next.marks.With(MarksOf(facts))
	next.firm = next.firm.With(MarksOf(facts))
	n.change(next)
}

// Allows reports whether a move can be made now. Cases do not nest.
func (n Notes) Allows(m CaseMove) bool {
	if n.now().supposing {
		return m == DropCase || m == KeepCase
	}
	return m == OpenCase
}

// ChangeCase makes a move that the notes allow.
func (n *Notes) ChangeCase(m CaseMove) {
	next := notesState{marks: n.Marks()}
	switch m {
	case OpenCase:
		next.firm = next.marks
		next.supposing = true
	case DropCase:
		next.marks = n.now().firm
	case KeepCase:
	}
	n.change(next)
}

// CanUndo reports whether there is a change to undo.
func (n Notes) CanUndo() bool { return len(n.states) > 0 }

// Undo takes the last change back.
func (n *Notes) Undo() {
	n.undone = append(slices.Clip(n.undone), n.now())
	n.states = slices.Clip(n.states[:len(n.states)-1])
}

// CanRedo reports whether a change has been undone, and none made since.
func (n Notes) CanRedo() bool { return len(n.undone) > 0 }

// Redo makes the change again that was undone last.
func (n *Notes) Redo() {
	last := len(n.undone) - 1
	n.states = append(n.states, n.undone[last])
	n.undone = n.undone[:last]
}

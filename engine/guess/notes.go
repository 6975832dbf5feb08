package guess

import "slices"

// Notes is a player's grid, with its earlier states so that changes can be undone.
// It can hold a case: marks that are only supposed, and are dropped or kept together.
type Notes struct{ states []notesState }

type notesState struct {
	grid Grid
	// firm is the grid as it was when the case was opened.
	firm      Grid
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

// Grid returns the notes as they stand, with any marks that are supposed.
func (n Notes) Grid() Grid { return n.now().grid }

// On returns a board with these notes on it.
func (n Notes) On(b Board, rules Rules) Board {
	now := n.now()
	if now.grid != b.Grid {
		b.Grid = now.grid
		b.Notes = now.grid.Marks(rules)
	}
	b.Firm = now.firm
	b.Supposing = now.supposing
	return b
}

// CanUndo reports whether there is a change to undo.
func (n Notes) CanUndo() bool { return len(n.states) > 0 }

// Set changes the notes.
func (n *Notes) Set(g Grid) {
	next := n.now()
	next.grid = g
	n.states = append(n.states, next)
}

// Learn adds what is certain, so that it outlasts an open case.
func (n *Notes) Learn(facts Grid) {
	next := n.now()
	next.grid = next.grid.With(facts)
	next.firm = next.firm.With(facts)
	n.states = append(n.states, next)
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
	next := notesState{grid: n.Grid()}
	switch m {
	case OpenCase:
		next.firm = next.grid
		next.supposing = true
	case DropCase:
		next.grid = n.now().firm
	case KeepCase:
	}
	n.states = append(n.states, next)
}

// Undo takes the last change back.
func (n *Notes) Undo() { n.states = slices.Clip(n.states[:len(n.states)-1]) }

// ToggleCell strikes a cell, or restores it.
func (g Grid) ToggleCell(c Cell) Grid {
	g.Struck[c.Place] ^= 1 << c.Digit
	return g
}

// TogglePlace strikes every digit from a place or, if all are struck, restores them.
func (g Grid) TogglePlace(place int, rules Rules) Grid {
	if g.With(rules.Grid()).Open(place) == 0 {
		g.Struck[place] = 0
	} else {
		g.Struck[place] = AllDigits
	}
	return g
}

// Mark returns the note on a whole digit.
func (g Grid) Mark(digit int, rules Rules) Mark {
	switch {
	case g.With(rules.Grid()).Out(rules.Digits).Has(digit):
		return MarkedOut
	case g.In.Has(digit):
		return MarkedIn
	}
	return Unmarked
}

// WithMark changes the note on a whole digit. Its cells stay as they are, unless
// it is out or was.
func (g Grid) WithMark(digit int, mark Mark, rules Rules) Grid {
	set := DigitsOf(digit)
	wasOut := g.Mark(digit, rules) == MarkedOut
	for place := range rules.Digits {
		if mark == MarkedOut {
			g.Struck[place] |= set
		} else if wasOut {
			g.Struck[place] &^= set
		}
	}
	g.In &^= set
	if mark == MarkedIn {
		g.In |= set
	}
	return g
}

// CycleMark moves the note on a whole digit on: to out, to in, to neither.
func (g Grid) CycleMark(digit int, rules Rules) Grid {
	return g.WithMark(digit, (g.Mark(digit, rules)+1)%(MarkedIn+1), rules)
}

// Marks returns the note on each whole digit.
func (g Grid) Marks(rules Rules) (marks [10]Mark) {
	for digit := range marks {
		marks[digit] = g.Mark(digit, rules)
	}
	return marks
}

// SetNotes changes the notes of whoever is to guess.
func (g *Game) SetNotes(grid Grid) { g.setNotes(GridSet, grid) }

// Learn writes what a hint has shown into the notes, outside any open case.
func (g *Game) Learn(facts Grid) {
	board := g.Board()
	if !board.Supposing {
		g.SetNotes(board.Grid.With(facts))
	} else if g.Phase() == AwaitGuess && !board.Firm.Holds(facts) {
		g.play(Event{Kind: FactsNoted, Grid: &facts})
	}
}

// ChangeCase opens or closes a case in the notes of whoever is to guess.
func (g *Game) ChangeCase(m CaseMove) {
	if g.Phase() == AwaitGuess && g.sides[g.Side()].notes.Allows(m) {
		g.play(Event{Kind: CaseChanged, Case: m})
	}
}

// AutoNote adds what the program has worked out to the notes. If that is
// anything new, it marks the game as assisted.
func (g *Game) AutoNote(known Grid) {
	g.setNotes(AutoNoted, g.Board().Grid.With(known.Without(g.Setup().Grid())))
}

func (g *Game) setNotes(kind EventKind, grid Grid) {
	if g.Phase() == AwaitGuess && grid != g.Board().Grid {
		g.play(Event{Kind: kind, Grid: &grid})
	}
}

// UndoNotes takes the last change to the notes back.
func (g *Game) UndoNotes() {
	if g.Phase() == AwaitGuess && g.sides[g.Side()].notes.CanUndo() {
		g.play(Event{Kind: NotesUndone})
	}
}

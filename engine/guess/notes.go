package guess

import "slices"

// Notes is a player's grid, with its earlier states so that changes can be undone.
type Notes struct{ states []Grid }

// Grid returns the notes as they stand.
func (n Notes) Grid() Grid {
	if len(n.states) == 0 {
		return Grid{}
	}
	return n.states[len(n.states)-1]
}

// CanUndo reports whether there is a change to undo.
func (n Notes) CanUndo() bool { return len(n.states) > 0 }

// Set changes the notes.
func (n *Notes) Set(g Grid) { n.states = append(n.states, g) }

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
	set, wasOut := DigitsOf(digit), g.Mark(digit, rules) == MarkedOut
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

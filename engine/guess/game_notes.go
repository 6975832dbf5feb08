package guess

// SetNotes changes the notes of whoever is to guess.
func (g *Game) SetNotes(m Marks) { g.setNotes(GridSet, m) }

// Learn writes what a hint has shown into the notes, outside any open case.
func (g *Game) Learn(facts Grid) {
	board := g.Board()
	if !board.Supposing {
		g.SetNotes(board.Marks.With(MarksOf(facts)))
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
	board := g.Board()
	news := known.Without(g.Setup().Grid()).Without(board.Grid)
	g.setNotes(AutoNoted, board.Marks.With(MarksOf(news)))
}

func (g *Game) setNotes(kind EventKind, m Marks) {
	if g.Phase() == AwaitGuess && !m.Equal(g.Board().Marks) {
		e := Event{Kind: kind}
		e.Grid, e.Marks = m.Saved(g.Setup().Rules)
		g.play(e)
	}
}

// UndoNotes takes the last change to the notes back.
func (g *Game) UndoNotes() {
	if g.Phase() == AwaitGuess && g.sides[g.Side()].notes.CanUndo() {
		g.play(Event{Kind: NotesUndone})
	}
}

// RedoNotes makes the change again that was undone last.
func (g *Game) RedoNotes() {
	if g.Phase() == AwaitGuess && g.sides[g.Side()].notes.CanRedo() {
		g.play(Event{Kind: NotesRedone})
	}
}

// cycled returns the notes after a Noted event, which only version 1 of the saved format wrote.
// The mark on the digit moves on: to out, to in, and then to neither.
func cycled(g Grid, digit int, rules Rules) Marks {
	whole := Cell{digit, AnyPlace}
	marks := MarksOf(g)
	switch g.Mark(digit, rules) {
	case Unmarked:
		return marks.CrossOut(whole)
	case MarkedOut:
		return marks.Restore(whole, rules).MarkIn(whole)
	default:
		return marks.Restore(whole, rules)
	}
}

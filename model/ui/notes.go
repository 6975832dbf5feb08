package ui

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/model/terminal/input"
	"caicai/views/board"
)

// A NotesEditor changes notes by keys, while it is open.
type NotesEditor struct {
	Open bool
	// WholeOnly keeps the cursor in the row of whole digits, for notes that show no other.
	WholeOnly bool

	c     *Context
	book  guess.Notebook
	rules guess.Rules
	// answer is where the number goes that the notes leave.
	answer *NumberField
	state  board.Editing
	// hasPointed is set once the player has put the cursor somewhere, since the editor was opened.
	hasPointed bool
	// run holds the digits that the latest keys have crossed out, and runBefore those up to the key before this one.
	run, runBefore digitRun
	// doubted is a run that looked like an answer, for the one key in which the player is asked about it.
	doubted, doubtedBefore digitRun
}

// NewNotesEditor returns a closed editor.
func (c *Context) NewNotesEditor(book guess.Notebook, rules guess.Rules, answer *NumberField) *NotesEditor {
	return &NotesEditor{c: c, book: book, rules: rules, answer: answer}
}

// View returns the editor for drawing, or nil if it is closed.
func (e *NotesEditor) View() *board.Editing {
	if !e.Open {
		return nil
	}
	return new(e.state)
}

// ClearTransient implements TransientClearer, for the answer too. Any key but a digit ends a run.
func (e *NotesEditor) ClearTransient() {
	e.answer.ClearTransient()
	e.state.Remark = ""
	e.runBefore = e.run
	e.run = nil
	e.doubtedBefore = e.doubted
	e.doubted = nil
}

// OpenAction starts on the row of whole digits, which is the simplest to use.
func (e *NotesEditor) OpenAction() Action {
	return Do("n", "help.notes", func() { e.OpenAt(guess.AnyPlace) })
}

// OpenAt opens the editor with its cursor in a row.
func (e *NotesEditor) OpenAt(place int) {
	e.Open = true
	e.hasPointed = false
	e.answer.Refuse(e.rules.Digits) // What is typed after the notes replaces a full entry, and does not lengthen it.
	digit := max(e.state.Cursor.Digit, e.rules.Range.Lowest())
	e.state = board.Editing{Cursor: guess.Cell{Digit: digit, Place: place}, Clue: board.NoClue}
}

// Actions returns the keys of an open editor. A help line that is too short loses the last ones.
func (e *NotesEditor) Actions() []Action {
	marking := e.gridActions()
	if e.IsOnClue() {
		marking = e.clueActions()
	}
	done := Do("enter", "help.done", e.finish)
	if _, isSpelled := e.book.Board().Spelled(e.rules); isSpelled {
		done.Help = "help.use_number"
	}
	actions := slices.Concat(marking, []Action{done, Do("u", "help.undo", e.book.UndoNotes)})
	if e.book.Board().Supposing { // The ways out of a case must stay on the help line.
		actions = slices.Concat(e.caseActions(), actions)
	} else {
		actions = slices.Concat(actions, e.caseActions())
	}
	return slices.Concat(actions, []Action{
		On("up/down/left/right", "help.move", e.move).Or("h", "j", "k", "l").Obvious(),
		Do("y", "help.redo", e.yesOrRedo).Or("ctrl+y").Minor(),
		Do("ctrl+u", "help.clear_notes", e.clear).Minor(),
		Do("esc", "help.close_notes", func() { e.Open = false }).Or("n").Minor(),
	})
}

func (e *NotesEditor) gridActions() []Action {
	cursor := e.state.Cursor
	marks := e.book.Board().Marks
	set := func(changed guess.Marks) func() { return func() { e.book.SetNotes(changed) } }
	actions := []Action{
		Describe(e.rules.Range.String(), "help.cross_out"),
		Do("+", "help.mark_in", e.markIn).Or("="),
		Do("r", "help.restore", set(marks.Restore(cursor, e.rules))).Or("backspace", "delete"),
		Do("space", "help.cross_out_here", set(marks.CrossOut(cursor))).Or(" ", "x", "-").Minor(),
	}
	if len(e.book.Board().Turns) > 0 {
		actions = append(actions, Do("c", "help.clues", e.enterClues))
	}
	return actions
}

func (e *NotesEditor) clueActions() []Action {
	tick := func() { e.book.SetNotes(e.book.Board().Marks.ToggleTick(e.state.Clue)) }
	return []Action{
		On("up/down", "help.pick_clue", e.move),
		Do("space", "help.write_clue", e.WriteClue).Or(" "),
		Do("t", "help.tick", tick),
		Do("c", "help.to_grid", func() { e.state.Clue = board.NoClue }),
		Describe(e.rules.Range.String(), "help.cross_out").Minor(),
	}
}

func (e *NotesEditor) caseActions() []Action {
	change := func(m guess.CaseMove) func() { return func() { e.book.ChangeCase(m) } }
	if !e.book.Board().Supposing {
		return []Action{Do("s", "help.suppose", change(guess.OpenCase))}
	}
	return []Action{
		Do("d", "help.drop_case", change(guess.DropCase)),
		Do("a", "help.keep_case", change(guess.KeepCase)),
	}
}

// enterClues goes to the first clue that is not ticked off. Digits that are typed there cross out whole digits.
func (e *NotesEditor) enterClues() {
	current := e.book.Board()
	e.state.Cursor.Place = guess.AnyPlace
	e.state.Clue = 0
	for row := range slices.Backward(current.Turns) {
		if !current.Marks.IsTicked(row) {
			e.state.Clue = row
		}
	}
}

// move wraps round. The clues are like one more column, between the last digit and the first.
func (e *NotesEditor) move(pressed string) {
	e.hasPointed = true
	clues := len(e.book.Board().Turns)
	cursor := &e.state.Cursor
	isOnClue := e.IsOnClue()
	isVertical := slices.Contains([]string{"up", "down", "k", "j"}, pressed)
	next := cursor.Digit + Direction(pressed)
	switch {
	case isVertical && isOnClue:
		e.state.Clue = Cycle(e.state.Clue, clues, pressed)
	case isVertical && e.WholeOnly:
	case isVertical:
		cursor.Place = CycleWithNone(cursor.Place, e.rules.Digits, pressed)
	case !isOnClue && e.rules.Range.Has(next):
		cursor.Digit = next
	case !isOnClue && clues > 0:
		e.enterClues()
	case Direction(pressed) > 0:
		e.state.Clue = board.NoClue
		cursor.Digit = e.rules.Range.Lowest()
	default:
		e.state.Clue = board.NoClue
		cursor.Digit = e.rules.Range.Highest()
	}
}

// IsOnClue reports whether the cursor is among the clues.
func (e *NotesEditor) IsOnClue() bool { return e.state.Clue != board.NoClue }

// WriteClue writes what the clue at the cursor says all alone, as far as the notes have rows for it.
func (e *NotesEditor) WriteClue() {
	current := e.book.Board()
	clue := current.Turns[e.state.Clue]
	says := clue.Marks(e.rules)
	if e.WholeOnly {
		says.Crossed = guess.Layer{Whole: says.Crossed.Whole}
	}
	if says.IsEmpty() {
		e.state.Remark = e.c.Say("notes.nothing_outright", clue.Guess)
		return
	}
	e.book.SetNotes(current.Marks.With(says))
	e.state.Remark = e.c.Say("notes.written")
}

func (e *NotesEditor) clear() {
	if !e.book.Board().Marks.IsEmpty() {
		e.book.SetNotes(guess.Marks{})
		e.state.Remark = e.c.Say("notes.cleared")
	}
}

// markIn marks the cell at the cursor. Straight after a digit, the two keys together mean that it is in, and not out.
func (e *NotesEditor) markIn() {
	cursor := e.state.Cursor
	if !e.hasPointed { // The player means the digit that they will type next.
		e.state.Remark = e.c.Say("notes.digit_first")
		return
	}
	if last := len(e.runBefore) - 1; last >= 0 && !e.runBefore[last].before.Equal(e.book.Board().Marks) {
		e.book.UndoNotes()
	}
	if cursor.Place != guess.AnyPlace && !e.rules.Grid().Open(cursor.Place).Has(cursor.Digit) {
		e.state.Remark = e.c.Say("notes.never_first")
		return
	}
	e.book.SetNotes(e.book.Board().Marks.MarkIn(cursor))
}

// finish goes back to the answer. It asks first if the digits just crossed out look like one.
func (e *NotesEditor) finish() {
	answer := e.runBefore.answer(e.rules, e.book.Board().Turns)
	if e.state.Cursor.Place == guess.AnyPlace && answer != nil {
		e.doubted = answer
		e.state.Remark = e.c.Say("notes.meant_answer", answer)
		return
	}
	e.Open = false
	e.offerNumber()
}

func (e *NotesEditor) yesOrRedo() {
	if e.doubtedBefore == nil {
		e.book.RedoNotes()
		return
	}
	e.book.SetNotes(e.doubtedBefore[0].before)
	e.answer.Offer(e.doubtedBefore.String())
	e.Open = false
}

// OfferIfEmpty is for Enter outside the notes. It reports whether it has filled an empty entry with their number.
func (e *NotesEditor) OfferIfEmpty() bool { return e.answer.Value() == "" && e.offerNumber() }

// offerNumber puts the number that the notes leave into the entry, and reports whether there is one.
func (e *NotesEditor) offerNumber() bool {
	spelled, isSpelled := e.book.Board().Spelled(e.rules)
	if isSpelled {
		e.answer.Offer(spelled.String())
		e.c.Send(Guard{}) // An Enter that was pressed twice must not give an answer that nobody has seen.
	}
	return isSpelled
}

// HandleKey gives a key to the notes while they are open, and else to the answer.
func (e *NotesEditor) HandleKey(k input.Key) {
	if e.Open {
		e.crossOut(k)
	} else {
		e.answer.HandleKey(k)
	}
}

// Paste always goes to the answer, so it closes the notes.
func (e *NotesEditor) Paste(text string) {
	e.Open = false
	e.answer.Paste(text)
}

// crossOut takes a digit, and moves the cursor to it so that a slip can be restored at once.
func (e *NotesEditor) crossOut(k input.Key) {
	if k.Type != tea.KeyRunes {
		return
	}
	digit := int(engine.FoldNumeral(k.Runes[0]) - '0')
	if !e.rules.Range.Has(digit) {
		return
	}
	marks := e.book.Board().Marks
	e.run = append(slices.Clip(e.runBefore), typedDigit{digit, marks})
	e.hasPointed = true
	e.state.Cursor.Digit = digit
	e.state.Clue = board.NoClue
	crossed := marks.CrossOut(e.state.Cursor)
	if crossed.Equal(marks) {
		e.state.Remark = e.c.Say("notes.crossed_already", digit)
	}
	e.book.SetNotes(crossed)
}

// IsAtFirstDigit reports whether the cursor is in the first column of the grid.
func (e *NotesEditor) IsAtFirstDigit() bool {
	return !e.IsOnClue() && e.state.Cursor.Digit == e.rules.Range.Lowest()
}

package ui

import (
	"errors"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/reason"
	"caicai/model/play"
	"caicai/model/terminal/input"
	"caicai/views/text"

	puzzleview "caicai/views/puzzle"
)

// A PuzzleInput is the entry, the notes and the hints of a puzzle, alone or in a room.
type PuzzleInput struct {
	Field *NumberField

	c      *Context
	puzzle *puzzle.Puzzle
	notes  *NotesEditor
	// hint is nil unless one is on show.
	hint *play.PuzzleHint
	// hintedOn is the notes that it was asked for.
	hintedOn guess.Grid
}

// hintFound is the result of FindHint.
type hintFound struct {
	input *PuzzleInput
	hint  play.PuzzleHint
}

// NewPuzzleInput returns the desk for a puzzle.
func (c *Context) NewPuzzleInput(p *puzzle.Puzzle) *PuzzleInput {
	return &PuzzleInput{c: c, puzzle: p, Field: c.NewNumberField(), notes: NewNotesEditor(p, p.Setup().Rules, p.Board)}
}

// step returns the step on show, or nil.
func (d *PuzzleInput) step() *reason.Step {
	if d.hint == nil || !d.hint.Told {
		return nil
	}
	return d.hint.Step
}

// Sync puts a hint away once the notes hold its step, or no longer have the fault.
func (d *PuzzleInput) Sync() {
	if d.hint == nil {
		return
	}
	notes := d.puzzle.Board().FirmNotes()
	isNoted := d.hint.Step != nil && notes.Holds(d.hint.Step.Learned)
	isMended := d.hint.WrongNote != nil && notes != d.hintedOn
	if isNoted || isMended {
		d.hint = nil
	}
}

// View returns the desk for drawing. The advice is shown while no hint is.
func (d *PuzzleInput) View(advice string) puzzleview.Puzzle {
	view := puzzleview.Puzzle{Puzzle: d.puzzle, Step: d.step(), Advice: advice}
	switch {
	case d.hint == nil:
	case d.hint.Told:
		view.Advice = d.hintAdvice()
		view.HiddenLines = d.hint.HiddenLines
		view.WrongNote = d.hint.WrongNote
	default:
		view.Advice = d.hintAdvice()
		view.Lead = d.hint.Step
	}
	if d.notes.Open {
		view.Cursor = &d.notes.Cursor
	}
	_, problem := d.puzzle.Setup().Parse(d.Field.Value())
	view.Entry, _ = d.Field.Marked(problem)
	if refusal, ok := errors.AsType[*guess.Refusal](d.Field.Refusal); ok && refusal.Reason == guess.AgainstClue {
		view.Misfit = refusal
	}
	return view
}

func (d *PuzzleInput) hintAdvice() string {
	look := d.c.Look
	switch {
	case d.hint.WrongNote != nil && !d.hint.Told:
		return look.Text.Say("hint.notes_wrong")
	case d.hint.WrongNote != nil:
		return look.Text.Say("hint.mend_note")
	case d.hint.Step == nil:
		return look.Text.Say("puzzle.done")
	}
	return ""
}

// ActionsWith returns the desk's actions, and then a screen's own. askForHint
// is called when the next hint is wanted, and is nil where there are none.
func (d *PuzzleInput) ActionsWith(submit, askForHint func(), own ...Action) []Action {
	var hinting []Action
	if askForHint != nil {
		hinting = append(hinting, Do("tab", d.tabHelp(), func() { d.tellMore(askForHint) }))
	}
	if d.step() != nil && d.hint.HiddenLines == 0 {
		hinting = append(hinting, Do("w", "help.write", d.writeStep))
	}
	if d.notes.Open {
		return append(d.notes.Actions(), hinting...)
	}
	typing := TypingActions(guess.ZeroToNine, "help.answer_puzzle", submit)
	return slices.Concat(typing, hinting, []Action{d.notes.OpenAction()}, own, EditingActions())
}

// RulesAction shows the rules of the number that is sought.
func (d *PuzzleInput) RulesAction() Action {
	setup := guess.Setup{Mode: guess.ClassicMode, Rules: d.puzzle.Setup().Rules}
	return Do("i", "help.rules", d.c.Sender(GuessRules{Setup: setup}))
}

// tabHelp says what Tab will show next.
func (d *PuzzleInput) tabHelp() text.ID {
	h := d.hint
	switch {
	case h == nil || h.Told && h.Step == nil:
		return "help.hint"
	case h.Step == nil:
		return "help.show_which"
	case !h.Told:
		return "help.show_step"
	case h.HiddenLines > 0:
		return "help.next_line"
	}
	return "help.next_step"
}

func (d *PuzzleInput) writeStep() { d.hint.Note(d.puzzle) }

// tellMore tells more of the hint on show or, once all is told, notes its step and asks for the next.
func (d *PuzzleInput) tellMore(askForHint func()) {
	if d.hint != nil && d.hint.TellMore() {
		return
	}
	if d.step() != nil {
		d.writeStep()
	}
	d.hint = nil
	askForHint()
}

// FindHint starts the search for the next hint. The screen passes the result on to Receive.
func (d *PuzzleInput) FindHint() {
	d.hintedOn = d.puzzle.Board().FirmNotes()
	find := play.FindPuzzleHint(d.puzzle)
	d.c.AwaitSolver(d.puzzle.Setup().Rules, func() tea.Msg { return hintFound{d, find()} })
}

// Receive shows a hint that this desk has asked for, and counts it.
func (d *PuzzleInput) Receive(msg tea.Msg) {
	if found, ok := msg.(hintFound); ok && found.input == d {
		d.hint = &found.hint
		d.hint.Count(d.puzzle)
	}
}

// ClearTransient implements TransientClearer.
func (d *PuzzleInput) ClearTransient() { d.Field.ClearTransient() }

// HandleKey implements KeyHandler.
func (d *PuzzleInput) HandleKey(k input.Key) {
	if d.notes.Open {
		d.notes.HandleKey(k)
	} else {
		d.Field.HandleKey(k)
	}
}

// Paste implements Paster.
func (d *PuzzleInput) Paste(text string) {
	d.notes.Open = false
	d.Field.Paste(text)
}

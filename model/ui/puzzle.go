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
	puzzleview "caicai/views/puzzle"
	"caicai/views/text"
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

// NewPuzzleInput returns the input for a puzzle.
func (c *Context) NewPuzzleInput(p *puzzle.Puzzle) *PuzzleInput {
	field := c.NewNumberField()
	return &PuzzleInput{c: c, puzzle: p, Field: field, notes: c.NewNotesEditor(p, p.Setup().Rules, field)}
}

// IsNoting reports whether keys go to the notes.
func (in *PuzzleInput) IsNoting() bool { return in.notes.Open }

// step returns the step on show, or nil.
func (in *PuzzleInput) step() *reason.Step {
	if in.hint == nil || !in.hint.Told {
		return nil
	}
	return in.hint.Step
}

// Sync puts a hint away once the notes hold its step, or no longer have the fault.
func (in *PuzzleInput) Sync() {
	if in.hint == nil {
		return
	}
	notes := in.puzzle.Board().FirmNotes()
	isNoted := in.hint.Step != nil && notes.Holds(in.hint.Step.Learned)
	isMended := in.hint.WrongNote != nil && notes != in.hintedOn
	if isNoted || isMended {
		in.hint = nil
	}
}

// View returns the input for drawing. The advice is shown while no hint is.
func (in *PuzzleInput) View(advice string) puzzleview.Puzzle {
	view := puzzleview.Puzzle{Puzzle: in.puzzle, Step: in.step(), Advice: advice}
	switch {
	case in.hint == nil:
	case in.hint.Told:
		view.Advice = in.hintAdvice()
		view.HiddenLines = in.hint.HiddenLines
		view.WrongNote = in.hint.WrongNote
	default:
		view.Advice = in.hintAdvice()
		view.Lead = in.hint.Step
	}
	view.Editing = in.notes.View()
	_, problem := in.puzzle.Setup().Parse(in.Field.Value())
	view.Entry, _ = in.Field.Marked(problem)
	if refusal, ok := errors.AsType[*guess.Refusal](in.Field.Refusal); ok && refusal.Reason == guess.AgainstClue {
		view.Misfit = refusal
	}
	return view
}

func (in *PuzzleInput) hintAdvice() string {
	look := in.c.Look
	switch {
	case in.hint.WrongNote != nil && !in.hint.Told:
		return look.Text.Say("hint.notes_wrong")
	case in.hint.WrongNote != nil:
		return look.Text.Say("hint.mend_note")
	case in.hint.Step == nil:
		return look.Text.Say("puzzle.done")
	}
	return ""
}

// ActionsWith returns the input's actions, and then a screen's own. askForHint
// is called when the next hint is wanted, and is nil where there are none.
func (in *PuzzleInput) ActionsWith(submit, askForHint func(), own ...Action) []Action {
	var hinting []Action
	if askForHint != nil {
		hinting = append(hinting, Do("tab", in.tabHelp(), func() { in.tellMore(askForHint) }))
	}
	if in.step() != nil && in.hint.HiddenLines == 0 {
		hinting = append(hinting, Do("w", "help.write", in.writeStep))
	}
	if in.hint != nil && in.hint.Told && in.hint.WrongNote != nil {
		hinting = append(hinting, Do("w", "help.mend", func() { in.hint.Mend(in.puzzle) }))
	}
	if in.notes.Open && in.hint != nil { // The keys of a hint on show must stay on the help line.
		return append(hinting, in.notes.Actions()...)
	}
	if in.notes.Open {
		return append(in.notes.Actions(), hinting...)
	}
	typing := TypingActions(guess.ZeroToNine, "help.answer_puzzle", func() {
		if !in.notes.OfferIfEmpty() {
			submit()
		}
	})
	return slices.Concat(typing, hinting, []Action{in.notes.OpenAction()}, own, EditingActions())
}

// RulesAction shows the rules of the number that is sought.
func (in *PuzzleInput) RulesAction() Action {
	setup := guess.Setup{Mode: guess.ClassicMode, Rules: in.puzzle.Setup().Rules}
	return Do("i", "help.rules", in.c.Sender(GuessRules{Setup: setup}))
}

// tabHelp says what Tab will show next.
func (in *PuzzleInput) tabHelp() text.ID {
	h := in.hint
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

func (in *PuzzleInput) writeStep() { in.hint.Note(in.puzzle) }

// tellMore tells more of the hint on show or, once all is told, acts on it and asks for the next.
func (in *PuzzleInput) tellMore(askForHint func()) {
	if in.hint != nil && in.hint.TellMore() {
		return
	}
	if in.step() != nil {
		in.writeStep()
	} else if in.hint != nil && in.hint.WrongNote != nil {
		in.hint.Mend(in.puzzle)
	}
	in.hint = nil
	askForHint()
}

// FindHint starts the search for the next hint. The screen passes the result on to Receive.
func (in *PuzzleInput) FindHint() {
	in.hintedOn = in.puzzle.Board().FirmNotes()
	find := play.FindPuzzleHint(in.puzzle)
	in.c.AwaitSolver(in.puzzle.Setup().Rules, func() tea.Msg { return hintFound{in, find()} })
}

// Receive shows a hint that this input has asked for, and counts it.
func (in *PuzzleInput) Receive(msg tea.Msg) {
	if found, ok := msg.(hintFound); ok && found.input == in {
		in.hint = &found.hint
		in.hint.Count(in.puzzle)
	}
}

// ClearTransient implements TransientClearer.
func (in *PuzzleInput) ClearTransient() { in.notes.ClearTransient() }

// HandleKey implements KeyHandler.
func (in *PuzzleInput) HandleKey(k input.Key) { in.notes.HandleKey(k) }

// Paste implements Paster.
func (in *PuzzleInput) Paste(text string) { in.notes.Paste(text) }

package puzzle

import (
	"caicai/engine/guess"
	"caicai/engine/reason"
	"caicai/views"
	"caicai/views/board"
)

// Reasons is the state of the screen that steps through what follows from some clues.
type Reasons struct {
	Rules guess.Rules
	Turns []guess.Turn
	// Steps is nil until they are worked out. At may be one past the last.
	Steps []reason.Step
	At    int
	// HiddenLines is how many lines of that step's supposition are still to come.
	HiddenLines int
}

// Page draws one step, or where they all lead.
func (r Reasons) Page(l *views.Look) views.Page {
	p := views.Page{Title: l.Text.Say("title.reasons")}
	d := board.Layout{Notes: &board.Notes{Rules: r.Rules}}
	for _, step := range r.Steps[:min(r.At, len(r.Steps))] {
		d.Notes.Grid = d.Notes.With(step.Learned)
	}
	d.Histories = []board.History{board.ClueHistory(r.Rules, r.Turns, d.Notes.Grid)}
	answer, isKnown := d.Notes.With(r.Rules.Grid()).Number(r.Rules.Digits)
	switch {
	case r.Steps == nil:
		d.Messages = []string{l.Text.Say("hint.thinking")}
	case r.At < len(r.Steps):
		p.Status = l.Dotted(techniqueName(l, r.Steps[r.At]), l.Text.Say("puzzle.step", r.At+1, len(r.Steps)))
		board.ShowStep(l, &d, 0, r.Steps[r.At], r.HiddenLines)
	case isKnown:
		d.Messages = []string{l.Text.Say("puzzle.end", answer)}
		d.NotesFirst = true
	default:
		d.Messages = []string{l.Text.Say("puzzle.end_open")}
		d.NotesFirst = true
	}
	p.Body = d.Draw(l)
	return p
}

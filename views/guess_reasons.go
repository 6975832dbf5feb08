package views

import (
	"caicai/engine/guess"
	"caicai/engine/reason"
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

// Reasons draws one step, or where they all lead.
func (l *Look) Reasons(r Reasons) Page {
	p := Page{title: l.Text.Say("title.reasons")}
	d := desk{notes: &notesGrid{rules: r.Rules}}
	for _, step := range r.Steps[:min(r.At, len(r.Steps))] {
		d.notes.Grid = d.notes.With(step.Learned)
	}
	d.sheets = []sheet{clueSheet(r.Rules, r.Turns, d.notes.Grid)}
	answer, isKnown := d.notes.With(r.Rules.Grid()).Number(r.Rules.Digits)
	switch {
	case r.Steps == nil:
		d.messages = []string{l.Text.Say("hint.thinking")}
	case r.At < len(r.Steps):
		p.status = l.Dotted(l.technique(r.Steps[r.At]), l.Text.Say("puzzle.step", r.At+1, len(r.Steps)))
		l.showStep(&d, 0, r.Steps[r.At], r.HiddenLines)
	case isKnown:
		d.messages = []string{l.Text.Say("puzzle.end", answer)}
		d.notesFirst = true
	default:
		d.messages = []string{l.Text.Say("puzzle.end_open")}
		d.notesFirst = true
	}
	p.body = l.deskBody(d)
	return p
}

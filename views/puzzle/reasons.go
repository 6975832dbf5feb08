package puzzle

import (
	"caicai/engine/guess"
	"caicai/engine/puzzle"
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
	// Wrong is the player's wrong answer, if they gave one.
	Wrong guess.Number
}

// Page draws one step, or where they all lead.
func (r Reasons) Page(l *views.Look) views.Page {
	p := views.Page{Title: l.Text.Say("title.reasons")}
	if len(r.Steps) > 0 && r.Steps[len(r.Steps)-1].Answer.Len() > 0 {
		p.Title = l.Text.Say("title.solution")
	}
	lay := board.Layout{Notes: &board.Notes{Rules: r.Rules}}
	for _, step := range r.Steps[:min(r.At, len(r.Steps))] {
		lay.Notes.Grid = lay.Notes.With(step.Learned)
	}
	lay.Histories = []board.History{board.ClueHistory(r.Rules, r.Turns, lay.Notes.Grid)}
	answer, isKnown := lay.Notes.With(r.Rules.Grid()).Number(r.Rules.Digits)
	switch {
	case r.Steps == nil:
		lay.Messages = []string{l.Text.Say("hint.thinking")}
	case r.At < len(r.Steps):
		p.Status = l.Dotted(l.Text.CaseName(r.Steps[r.At].Case()), l.Text.Say("puzzle.step", r.At+1, len(r.Steps)))
		board.ShowStep(l, &lay, 0, r.Steps[r.At], r.HiddenLines)
		if r.Wrong.Len() > 0 && r.HiddenLines == 0 && r.At == puzzle.RulingStep(r.Steps, r.Wrong) {
			lay.Advice = l.Text.Say("misses.ruled_out", r.Wrong)
		}
	case isKnown:
		lay.Messages = []string{l.Text.Say("puzzle.end", answer)}
		lay.NotesFirst = true
	default:
		lay.Messages = []string{l.Text.Say("puzzle.end_open")}
		lay.NotesFirst = true
	}
	p.Body = lay.Draw(l)
	return p
}

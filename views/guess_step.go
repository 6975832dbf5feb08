package views

import (
	"slices"

	"caicai/engine/guess"
	"caicai/engine/reason"
	"caicai/views/layout"
)

// showStep puts a step on a desk that has notes: its words, its clues with the digits that it
// counts, and what it adds. Of a supposition the last few lines may still be hidden, and the
// desk then shows the latest link, on notes that hold what has been supposed so far.
func (l *Look) showStep(d *desk, side int, step reason.Step, hidden int) {
	lines := l.explainer.ReasonLines(step)
	hidden = min(hidden, len(step.Then))
	d.reasoning = lines[:len(lines)-hidden]
	if hidden > 0 {
		step = step.Then[len(step.Then)-hidden]
	}
	if hidden > 0 && d.notes.cursor == nil { // Notes that are being edited show only the player's own marks.
		firm := d.notes.firmGrid()
		d.notes.firm = &firm
		d.notes.Grid = firm.With(step.Known)
	}
	d.notes.change = step.Learned
	d.sheets[side].cited = step.Clues
	d.sheets[side].lit = step.Counted()
	d.sheets[side].Notes = d.notes.Marks(d.notes.rules)
}

// reasoningLines wraps the lines of a step. If they are too many for a height, the earliest links give way.
func (l *Look) reasoningLines(reasoning []string, width, height int) []string {
	if len(reasoning) == 0 {
		return nil
	}
	head := l.explain(width, reasoning[0])
	var links [][]string
	for _, link := range reasoning[1:] {
		links = append(links, layout.Beside(1, []string{l.muted.paint("-")}, l.explain(width-2, link)))
	}
	lines := slices.Concat(head, slices.Concat(links...))
	for len(lines) > height && len(links) > 1 {
		links = links[1:]
		lines = slices.Concat(head, slices.Concat(links...))
		lines[len(head)-1] = layout.PadRight(lines[len(head)-1], min(layout.Width(lines[len(head)-1])+1, width-1)) + l.muted.paint(l.more)
	}
	return lines
}

// notesOn returns a board's notes, ready to be drawn.
func notesOn(b guess.Board, rules guess.Rules) *notesGrid {
	n := &notesGrid{Grid: b.Grid, rules: rules}
	if b.Supposing {
		n.firm = &b.Firm
		n.isCase = true
	}
	return n
}

package board

import (
	"slices"

	"caicai/engine/guess"
	"caicai/engine/reason"
	"caicai/views"
	"caicai/views/layout"
)

// ShowStep puts a step on a layout that has notes: its words, its clues with the digits that it
// counts, and what it adds. Of a supposition the last few lines may still be hidden, and the
// layout then shows the latest link, on notes that hold what has been supposed so far.
func ShowStep(l *views.Look, lay *Layout, side int, step reason.Step, hidden int) {
	lines := l.Explainer.ReasonLines(step)
	hidden = min(hidden, len(step.Links()))
	lay.Reasoning = lines[:len(lines)-hidden]
	if hidden > 0 {
		step = step.Links()[len(step.Links())-hidden]
	}
	if hidden > 0 && lay.Notes.editing == nil { // Notes that are being edited show only the player's own marks.
		firm := lay.Notes.firmGrid()
		lay.Notes.firm = &firm
		lay.Notes.Grid = firm.With(step.Known)
	}
	lay.Notes.Change = step.Learned
	lay.Histories[side].Cited = step.Clues
	lay.Histories[side].Lit = step.Counted()
	lay.Histories[side].Notes = lay.Notes.Marks(lay.Notes.Rules)
}

// ReasoningLines wraps the lines of a step. If they are too many for a height, the earliest links give way.
func ReasoningLines(l *views.Look, reasoning []string, width, height int) []string {
	if len(reasoning) == 0 {
		return nil
	}
	head := l.Explain(width, reasoning[0])
	var links [][]string
	for _, link := range reasoning[1:] {
		bullet := []string{l.Muted.Paint("-")}
		links = append(links, layout.Beside(1, bullet, l.Explain(width-len("- "), link)))
	}
	lines := slices.Concat(head, slices.Concat(links...))
	for len(lines) > height && len(links) > 1 {
		links = links[1:]
		lines = slices.Concat(head, slices.Concat(links...))
		// A mark after the first sentence shows that links are left out.
		last := len(head) - 1
		markColumn := min(layout.Width(lines[last])+1, width-1)
		lines[last] = layout.PadRight(lines[last], markColumn) + l.Muted.Paint(l.Glyphs.More)
	}
	return lines
}

// NotesOn returns a board's notes, ready to be drawn.
func NotesOn(b guess.Board, rules guess.Rules) *Notes {
	n := &Notes{Grid: b.Grid, Rules: rules}
	if b.Supposing {
		n.firm = &b.Firm
		n.isCase = true
	}
	return n
}

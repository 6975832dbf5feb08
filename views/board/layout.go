// Package board draws what every screen of guess the number has: the history of
// guesses and clues, the notes, and their places round the prompt.
package board

import (
	"slices"

	"caicai/views"
	"caicai/views/layout"
)

// A Layout is the layout that the board, puzzles and reasons share: the clues, a
// panel that asks for something, the notes, and a message across the foot.
type Layout struct {
	Histories []History
	// Captions stand over the sheets, if there are two.
	Captions     []string
	ScrolledBack int
	// A desk asks for a guess, or else has a panel, or asks for nothing.
	Prompt *Prompt
	Panel  func(width int, boxed bool) []string
	// Notes is nil while they stay out of the way. With notesFirst they take the
	// panel's place where there is no room for both.
	Notes      *Notes
	NotesFirst bool
	// Messages are paragraphs for explain, of which the last matters most.
	Messages []string
	// Reasoning holds the lines of a step. It comes after the messages, and before the advice on what to do next.
	Reasoning []string
	Advice    string
	// Standings, in a race, draws as many of them as fit a space.
	Standings func(width, height int) []string
}

// Prompt is a request for a number.
type Prompt struct {
	Text  string
	Entry views.Entry
	// History is the one that the number is the next guess on, or noSheet.
	History int
}

const NoHistory = -1

const (
	// sideWidth holds the notes, or a prompt on one line.
	sideWidth = 38
	// largeSideWidth keeps the lines of an explanation easy to follow.
	largeSideWidth = 54
	// MaxGap is between a history and what stands beside it.
	MaxGap = 6
)

// drawPanel draws what a desk asks for. It leaves out an entry that is typed among the tiles.
func (d Layout) drawPanel(l *views.Look, width int, boxed bool) []string {
	switch {
	case d.Notes != nil && d.Notes.Cursor != nil:
		return notesHelp(l, d.Notes, width)
	case d.Prompt != nil:
		var entry []string
		if d.Prompt.History == NoHistory || d.Histories[d.Prompt.History].entry == nil {
			entry = l.EntryCells(d.Prompt.Entry, d.Histories[0].Digits, width, boxed)
		}
		return slices.Concat(layout.Wrap(d.Prompt.Text, width), entry, l.ProblemLines(d.Prompt.Entry.Problem, width))
	case d.Panel != nil:
		return d.Panel(width, boxed)
	}
	return nil
}

// withEntryInTiles moves the entry to its sheet, if that is drawn in tiles and its next row is in view.
func (d Layout) withEntryInTiles(l *views.Look) Layout {
	if d.Prompt == nil || d.Prompt.History == NoHistory || d.ScrolledBack > 0 {
		return d
	}
	moved := d
	moved.Histories = slices.Clone(d.Histories)
	moved.Histories[d.Prompt.History].entry = &d.Prompt.Entry
	if sharedForm(l, d.Histories, 0, l.Height-len(moved.drawBelow(l))).tiled {
		return moved
	}
	return d
}

// sideGap is between one ruled history and its panel.
func (d Layout) sideGap(l *views.Look) int {
	return min(l.Width-d.Histories[0].TableWidth(l)-sideWidth, MaxGap)
}

// sideMargin is left of one ruled history and its panel.
func (d Layout) sideMargin(l *views.Look) int {
	return (l.Width - d.Histories[0].TableWidth(l) - d.sideGap(l) - sideWidth) / 2
}

// SideBySide reports whether the panel has room beside the history.
func (d Layout) SideBySide(l *views.Look) bool {
	return len(d.Histories) == 1 && l.Height >= 13 && l.Width-d.Histories[0].TableWidth(l) >= sideWidth+1
}

// drawMessages draws all that a desk says. Where a height is too short for that, only what matters most stays.
func (d Layout) drawMessages(l *views.Look, width, height int) []string {
	messages := l.Explain(width, d.Messages...)
	advice := l.Explain(width, layout.NonEmpty([]string{d.Advice})...)
	reasoning := ReasoningLines(l, d.Reasoning, width, height-len(messages)-len(advice))
	if reasoning == nil && len(messages) > height {
		messages = l.Explain(width, d.Messages[len(d.Messages)-1])
	}
	if reasoning == nil {
		return slices.Concat(messages, advice)
	}
	return layout.Fit(height, layout.Optional(2, messages), layout.Required(reasoning...), layout.Optional(1, advice))
}

// drawBelow returns what stands under the histories.
func (d Layout) drawBelow(l *views.Look) []string {
	room := l.Height - 5 // The rest is for the entry, and a few rows of the history.
	switch {
	case l.Tall():
		room = l.Height - 11
	case d.NotesFirst:
		room = 2
	}
	message := d.drawMessages(l, min(l.Width, views.MaxContentWidth), room)
	var notes []string
	if d.Notes != nil {
		notes = d.Notes.Draw(l)
	}
	switch {
	case d.SideBySide(l) && l.Large:
		return nil
	case d.SideBySide(l):
		margin := d.sideMargin(l)
		// It is padded, so that the rest stays put while the words change.
		return layout.AtLeast(min(6, l.Height-14), layout.Indent(d.drawMessages(l, l.Width-margin, room), margin))
	case l.Tall() && notes != nil && l.Width >= NotesWidth+sideWidth+1:
		panel := layout.AtLeast(5, d.drawPanel(l, sideWidth, true))
		panel[0] = layout.PadRight(panel[0], sideWidth)
		return l.CentredBlock(slices.Concat(layout.Beside(1, panel, notes), layout.AtLeast(2, message)))
	case l.Tall():
		panel := l.CentredLines(d.drawPanel(l, l.Width, true)...)
		if len(panel)+len(notes)+len(message) <= l.Height-5 {
			panel = append(panel, l.CentredBlock(notes)...)
		} else if d.NotesFirst && notes != nil {
			panel = l.CentredBlock(notes)
		}
		return layout.AtLeast(7, append(panel, l.CentredBlock(message)...))
	case d.NotesFirst && notes != nil:
		return layout.Fit(l.Height-2, layout.Required(l.CentredBlock(notes)...), layout.Optional(1, message))
	}
	panel := d.drawPanel(l, l.Width, false)
	if panel == nil && d.Notes != nil && len(notes)+len(message) <= l.Height-2 { // The reasons ask for nothing.
		return append(l.CentredBlock(notes), l.CentredBlock(message)...)
	}
	return layout.AtLeast(4, append(l.CentredLines(panel...), l.CentredBlock(message)...))
}

// Draw draws a desk.
func (d Layout) Draw(l *views.Look) []string {
	d = d.withEntryInTiles(l)
	if l.Large && d.SideBySide(l) {
		return d.DrawLarge(l)
	}
	under := d.drawBelow(l)
	height := l.Height - len(under)
	if !d.SideBySide(l) {
		return layout.Fit(l.Height, layout.Required(DrawCentred(l, d.Histories, d.Captions, height, d.ScrolledBack)...), layout.Gap(1), layout.Required(under...))
	}
	history := d.Histories[0].Draw(l, sharedForm(l, d.Histories, 0, height), d.ScrolledBack)
	side := d.drawSidePanel(l, height, min(height, max(len(history), 14)))
	top := layout.Indent(layout.Beside(d.sideGap(l), history, side[:min(len(side), height)]), d.sideMargin(l))
	if len(top) < height {
		top = append(top, "")
	}
	return slices.Concat(top, under)
}

// drawSidePanel draws the panel and the notes beside a ruled history. The legends stay within the wanted height.
func (d Layout) drawSidePanel(l *views.Look, height, wanted int) []string {
	var notes []string
	if d.Notes != nil {
		notes = d.Notes.Draw(l)
	}
	panel := d.drawPanel(l, sideWidth, height >= 6+len(notes))
	if panel != nil { // It is padded, so that the notes stay put while it changes.
		panel = layout.AtLeast(min(6, height-len(notes)), panel)
	}
	if d.Standings != nil && notes == nil {
		return slices.Concat(panel, d.Standings(sideWidth, wanted-len(panel)))
	}
	return layout.Fit(wanted,
		layout.Required(panel...),
		layout.Required(layout.AtLeast(min(5, height-len(panel)), notes)...),
		layout.Optional(1, NotesLegend(l, d.Notes, sideWidth)),
		layout.Optional(2, layout.AtLeast(3, append([]string{""}, d.Histories[0].legend(l)...))),
	)
}

// DrawLarge draws one sheet down the left, and all the rest of a desk beside it.
func (d Layout) DrawLarge(l *views.Look) []string {
	const minHeight = 9 * TileLines
	history := d.Histories[0].Draw(l, sharedForm(l, d.Histories, 0, l.Height), d.ScrolledBack)
	width := min(l.Width-layout.Widest(history)-MaxGap, largeSideWidth)
	height := max(len(history), minHeight)
	side := []string{layout.Spaces(width)}
	if panel := d.drawPanel(l, width, true); panel != nil { // It is padded, so that the notes stay put while it changes.
		side = append(side, layout.AtLeast(6, panel)...)
	}
	if d.Notes != nil {
		side = slices.Concat(side, d.Notes.Draw(l), layout.AtLeast(1, NotesLegend(l, d.Notes, width)), []string{""})
	}
	if words := d.drawMessages(l, width, l.Height-len(side)-1); len(words) > 0 {
		side = slices.Concat(side, words, []string{""})
	}
	legend := d.Histories[0].legend(l)
	if d.Standings != nil {
		side = append(side, d.Standings(width, height-len(side)-len(legend)-1)...)
	}
	side = layout.Fit(l.Height, layout.Required(layout.AtLeast(height-len(legend), side)...), layout.Optional(1, legend))
	return l.CentredBlock(layout.Beside(MaxGap, history, side))
}

// HasEarlierRows reports whether a desk's history can be scrolled further back.
func (d Layout) HasEarlierRows(l *views.Look) bool {
	d = d.withEntryInTiles(l)
	form := sharedForm(l, d.Histories, 0, l.Height-len(d.drawBelow(l))) // The first board has the most turns.
	first, _ := d.Histories[0].visible(form.rows*form.columns, d.ScrolledBack)
	return first > 0
}

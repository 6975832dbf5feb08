// Package board draws what every screen of guess the number has: the history of
// guesses and clues, the notes, and their places round the prompt.
package board

import (
	"slices"

	"caicai/views"
	"caicai/views/layout"
)

// A Layout places what the board, puzzles and reasons all have: the clues, a
// panel that asks for something, the notes, and a message across the foot.
type Layout struct {
	Histories []History
	// Captions stand over the histories, if there are two.
	Captions     []string
	ScrolledBack int
	// Prompt asks for a number. Without one, Panel draws whatever else is asked. Both are nil if nothing is.
	Prompt *Prompt
	Panel  func(width int, boxed bool) []string
	// Notes is nil while the notes are hidden. With NotesFirst they take the
	// panel's place where there is no room for both.
	Notes      *Notes
	NotesFirst bool
	// KeepsLegend puts what A and B mean under the clues, where nothing pushes it out.
	KeepsLegend bool
	// Messages are paragraphs for Look.Explain, of which the last matters most.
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
	// History is the one that the number is the next guess on, or NoHistory.
	History int
}

// NoHistory is the History of a prompt whose number is not the next guess on any.
const NoHistory = -1

const (
	// sideWidth holds the notes, or a prompt on one line.
	sideWidth = 38
	// largeSideWidth keeps the lines of an explanation easy to follow.
	largeSideWidth = 54
	// MaxGap is between a history and what stands beside it.
	MaxGap = 6
	// minGap is the least that parts the panel from its neighbour.
	minGap = 1
)

// The heights that parts are padded to, so that what follows them stays put while they change.
const (
	// sidePanelLines holds a prompt, a boxed entry and a problem, beside the history.
	sidePanelLines = 6
	// editingLines is how much taller the notes are while they are edited.
	editingLines = 1
	// sideNotesLines holds the notes on four digits: a row for whole digits, and one for each place.
	sideNotesLines = 5
	// sideLegendLines holds an empty line, and what A and B mean.
	sideLegendLines = 3
	// footMessageLines holds the messages under a history and its side panel.
	footMessageLines = 6
	// lowerPanelLines holds a prompt, a boxed entry and a problem, under the history.
	lowerPanelLines = 5
	// lowerMessageLines holds the messages under such a panel.
	lowerMessageLines = 2
	// shortBelowLines holds all that is under the history in a short window.
	shortBelowLines = 4
)

// The heights that decide how a page is shared between the history and the rest.
const (
	// minSideBySideHeight is the lowest page on which the panel stands beside the history.
	minSideBySideHeight = 13
	// sideLines is the height of a side panel with all its parts.
	sideLines = sidePanelLines + sideNotesLines + sideLegendLines
	// tallKeptLines and shortKeptLines are what the messages leave for the entry and a few rows
	// of the history, in a tall window and in a short one.
	tallKeptLines  = 11
	shortKeptLines = 5
	// tallHistoryLines and shortHistoryLines are what the notes leave for the history.
	tallHistoryLines  = 5
	shortHistoryLines = 2
)

func (lay Layout) isEditing() bool { return lay.Notes != nil && lay.Notes.editing != nil }

// panelLines returns the height of the panel over the notes. It gives up a line while they
// are edited, so that the grid stays put.
func (lay Layout) panelLines() int {
	if lay.isEditing() {
		return sidePanelLines - editingLines
	}
	return sidePanelLines
}

// drawPanel draws what the layout asks for. It leaves out an entry that is typed among the tiles.
func (lay Layout) drawPanel(l *views.Look, width int, boxed bool) []string {
	switch {
	case lay.isEditing():
		return lay.Notes.drawHelp(l, width)
	case lay.Prompt != nil:
		var entry []string
		if lay.Prompt.History == NoHistory || lay.Histories[lay.Prompt.History].entry == nil {
			entry = l.EntryCells(lay.Prompt.Entry, lay.Histories[0].Digits, width, boxed)
		}
		problem := l.ProblemLines(lay.Prompt.Entry.Problem, width)
		return slices.Concat(layout.Wrap(lay.Prompt.Text, width), entry, problem)
	case lay.Panel != nil:
		return lay.Panel(width, boxed)
	}
	return nil
}

// withEntryInTiles moves the entry to its history, if that is drawn in tiles and its next row is in view.
func (lay Layout) withEntryInTiles(l *views.Look) Layout {
	if lay.Prompt == nil || lay.Prompt.History == NoHistory || lay.ScrolledBack > 0 {
		return lay
	}
	moved := lay
	moved.Histories = slices.Clone(lay.Histories)
	moved.Histories[lay.Prompt.History].entry = &lay.Prompt.Entry
	if formOnPage(l, lay.Histories, 0, l.Height-len(moved.drawBelow(l))).tiled {
		return moved
	}
	return lay
}

// sideGap is between one ruled history and its panel.
func (lay Layout) sideGap(l *views.Look) int {
	return min(l.Width-lay.Histories[0].TableWidth(l)-sideWidth, MaxGap)
}

// sideMargin is left of one ruled history and its panel.
func (lay Layout) sideMargin(l *views.Look) int {
	return (l.Width - lay.Histories[0].TableWidth(l) - lay.sideGap(l) - sideWidth) / 2
}

// SideBySide reports whether the panel has room beside the history.
func (lay Layout) SideBySide(l *views.Look) bool {
	if len(lay.Histories) != 1 || l.Height < minSideBySideHeight {
		return false
	}
	return l.Width-lay.Histories[0].TableWidth(l) >= sideWidth+minGap
}

// drawMessages draws the messages, the reasoning and the advice. Where a height is too short for
// them all, only what matters most stays.
func (lay Layout) drawMessages(l *views.Look, width, height int) []string {
	messages := l.Explain(width, lay.Messages...)
	advice := l.Explain(width, layout.NonEmpty([]string{lay.Advice})...)
	reasoning := ReasoningLines(l, lay.Reasoning, width, height-len(messages)-len(advice))
	if reasoning == nil && len(messages) > height {
		messages = l.Explain(width, lay.Messages[len(lay.Messages)-1])
	}
	if reasoning == nil {
		return slices.Concat(messages, advice)
	}
	const (
		dropAdvice = iota + 1
		dropMessages
	)
	return layout.Fit(height,
		layout.Optional(dropMessages, messages),
		layout.Required(reasoning...),
		layout.Optional(dropAdvice, advice),
	)
}

// drawBelow returns what stands under the histories.
func (lay Layout) drawBelow(l *views.Look) []string {
	room := l.Height - shortKeptLines
	switch {
	case l.Tall() && lay.KeepsLegend:
		room = l.Height - max(tallKeptLines, lay.Histories[0].Slots+tableBorderLines+len(Legend(l)))
	case l.Tall():
		room = l.Height - tallKeptLines
	case lay.NotesFirst:
		room = lowerMessageLines
	}
	message := lay.drawMessages(l, min(l.Width, views.MaxContentWidth), room)
	var notes []string
	if lay.Notes != nil {
		notes = lay.Notes.Draw(l)
	}
	switch {
	case lay.SideBySide(l) && l.Large:
		return nil
	case lay.SideBySide(l):
		margin := lay.sideMargin(l)
		message = layout.Indent(lay.drawMessages(l, l.Width-margin, room), margin)
		return layout.AtLeast(min(footMessageLines, l.Height-sideLines), message)
	case l.Tall() && notes != nil && l.Width >= NotesWidth+sideWidth+minGap:
		panel := layout.AtLeast(lowerPanelLines, lay.drawPanel(l, sideWidth, views.InBoxes))
		panel[0] = layout.PadRight(panel[0], sideWidth)
		message = layout.AtLeast(lowerMessageLines, message)
		return l.CentredBlock(slices.Concat(layout.Beside(minGap, panel, notes), message))
	case l.Tall():
		panel := l.CentredLines(lay.drawPanel(l, l.Width, views.InBoxes)...)
		if len(panel)+len(notes)+len(message) <= l.Height-tallHistoryLines {
			panel = append(panel, l.CentredBlock(notes)...)
		} else if lay.NotesFirst && notes != nil {
			panel = l.CentredBlock(notes)
		}
		return layout.AtLeast(lowerPanelLines+lowerMessageLines, append(panel, l.CentredBlock(message)...))
	case lay.NotesFirst && notes != nil:
		return layout.Fit(l.Height-shortHistoryLines,
			layout.Required(l.CentredBlock(notes)...),
			layout.Optional(1, message),
		)
	}
	panel := lay.drawPanel(l, l.Width, views.NoBoxes)
	// The reasons ask for nothing, which leaves room for their notes.
	if panel == nil && lay.Notes != nil && len(notes)+len(message) <= l.Height-shortHistoryLines {
		return append(l.CentredBlock(notes), l.CentredBlock(message)...)
	}
	return layout.AtLeast(shortBelowLines, append(l.CentredLines(panel...), l.CentredBlock(message)...))
}

// Draw draws the body of the page, in the arrangement that suits the window.
func (lay Layout) Draw(l *views.Look) []string {
	lay = lay.withEntryInTiles(l)
	if l.Large && lay.SideBySide(l) {
		return lay.DrawLarge(l)
	}
	under := lay.drawBelow(l)
	height := l.Height - len(under)
	if !lay.SideBySide(l) {
		histories := DrawCentred(l, lay.Histories, lay.Captions, height, lay.ScrolledBack)
		return layout.Fit(l.Height, layout.Required(histories...), layout.Gap(1), layout.Required(under...))
	}
	history := lay.Histories[0].Draw(l, formOnPage(l, lay.Histories, 0, height), lay.ScrolledBack)
	gap := lay.sideGap(l)
	if legend := Legend(l); lay.KeepsLegend && len(history)+len(legend) <= height {
		gap = max(gap-max(layout.Widest(legend)-layout.Widest(history), 0), minGap)
		history = append(history, legend...)
	} else {
		lay.KeepsLegend = false
	}
	side := lay.drawSidePanel(l, height, min(height, max(len(history), sideLines)))
	top := layout.Indent(layout.Beside(gap, history, side[:min(len(side), height)]), lay.sideMargin(l))
	if len(top) < height {
		top = append(top, "")
	}
	return slices.Concat(top, under)
}

// drawSidePanel draws the panel and the notes beside a ruled history. The legends stay within the wanted height.
func (lay Layout) drawSidePanel(l *views.Look, height, wanted int) []string {
	var notes []string
	if lay.Notes != nil {
		notes = lay.Notes.Draw(l)
	}
	boxed := height >= sidePanelLines+len(notes)
	panel := lay.drawPanel(l, sideWidth, boxed)
	if panel != nil { // It is padded, so that the notes stay put while it changes.
		panel = layout.AtLeast(min(lay.panelLines(), height-len(notes)), panel)
	}
	if lay.Standings != nil && notes == nil {
		return slices.Concat(panel, lay.Standings(sideWidth, wanted-len(panel)))
	}
	const (
		dropNotesLegend = iota + 1
		dropClueLegend
	)
	var clueLegend []string
	if !lay.KeepsLegend {
		clueLegend = layout.AtLeast(sideLegendLines, append([]string{""}, lay.Histories[0].drawLegend(l)...))
	}
	return layout.Fit(wanted,
		layout.Required(panel...),
		layout.Required(layout.AtLeast(min(sideNotesLines, height-len(panel)), notes)...),
		layout.Optional(dropNotesLegend, NotesLegend(l, lay.Notes, sideWidth)),
		layout.Optional(dropClueLegend, clueLegend),
	)
}

// DrawLarge draws one history down the left, and all the rest beside it.
func (lay Layout) DrawLarge(l *views.Look) []string {
	const minHeight = UnlimitedRows * TileLines
	history := lay.Histories[0].Draw(l, formOnPage(l, lay.Histories, 0, l.Height), lay.ScrolledBack)
	width := min(l.Width-layout.Widest(history)-MaxGap, largeSideWidth)
	height := max(len(history), minHeight)
	side := []string{layout.Spaces(width)}
	if panel := lay.drawPanel(l, width, views.InBoxes); panel != nil {
		side = append(side, layout.AtLeast(lay.panelLines(), panel)...)
	}
	if lay.Notes != nil {
		notesLegend := layout.AtLeast(1, NotesLegend(l, lay.Notes, width))
		side = slices.Concat(side, lay.Notes.Draw(l), notesLegend, []string{""})
	}
	if words := lay.drawMessages(l, width, l.Height-len(side)-1); len(words) > 0 {
		side = slices.Concat(side, words, []string{""})
	}
	legend := lay.Histories[0].drawLegend(l)
	if lay.Standings != nil {
		side = append(side, lay.Standings(width, height-len(side)-len(legend)-1)...)
	}
	side = layout.AtLeast(height-len(legend), side) // The legend ends level with the history.
	side = layout.Fit(l.Height, layout.Required(side...), layout.Optional(1, legend))
	return l.CentredBlock(layout.Beside(MaxGap, history, side))
}

// HasEarlierRows reports whether the history can be scrolled further back.
func (lay Layout) HasEarlierRows(l *views.Look) bool {
	lay = lay.withEntryInTiles(l)
	form := formOnPage(l, lay.Histories, 0, l.Height-len(lay.drawBelow(l))) // The first board has the most turns.
	first, _ := lay.Histories[0].visibleRows(form.rows*form.columns, lay.ScrolledBack)
	return first > 0
}

package views

import (
	"slices"

	"caicai/views/layout"
)

// A desk is the layout that the board, puzzles and reasons share: the clues, a
// panel that asks for something, the notes, and a message across the foot.
type desk struct {
	sheets []sheet
	// captions stand over the sheets, if there are two.
	captions []string
	back     int
	// A desk asks for a guess, or else has a panel, or asks for nothing.
	asking *asking
	panel  func(width int, boxed bool) []string
	// notes is nil while they stay out of the way. With notesFirst they take the
	// panel's place where there is no room for both.
	notes      *notesGrid
	notesFirst bool
	// messages are paragraphs for explain, of which the last matters most.
	messages []string
	// reasoning holds the lines of a step. It comes after the messages, and before the advice on what to do next.
	reasoning []string
	advice    string
	// standings, in a race, draws as many of them as fit a space.
	standings func(width, height int) []string
}

// asking is a request for a number.
type asking struct {
	prompt string
	entry  Entry
	// sheet is the one that the number is the next guess on, or noSheet.
	sheet int
}

const noSheet = -1

const (
	// sideWidth holds the notes, or a prompt on one line.
	sideWidth = 38
	// largeSideWidth keeps the lines of an explanation easy to follow.
	largeSideWidth = 54
	// maxGapWidth is between a history and what stands beside it.
	maxGapWidth = 6
)

// panelOf draws what a desk asks for. It leaves out an entry that is typed among the tiles.
func (l *Look) panelOf(d desk, width int, boxed bool) []string {
	switch {
	case d.notes != nil && d.notes.cursor != nil:
		return l.notesHelp(d.notes, width)
	case d.asking != nil:
		var entry []string
		if d.asking.sheet == noSheet || d.sheets[d.asking.sheet].entry == nil {
			entry = l.entry(d.asking.entry, d.sheets[0].digits, width, boxed)
		}
		return slices.Concat(layout.Wrap(d.asking.prompt, width), entry, l.problem(d.asking.entry.Problem, width))
	case d.panel != nil:
		return d.panel(width, boxed)
	}
	return nil
}

// withEntryInTiles moves the entry to its sheet, if that is drawn in tiles and its next row is in view.
func (l *Look) withEntryInTiles(d desk) desk {
	if d.asking == nil || d.asking.sheet == noSheet || d.back > 0 {
		return d
	}
	moved := d
	moved.sheets = slices.Clone(d.sheets)
	moved.sheets[d.asking.sheet].entry = &d.asking.entry
	if l.sharedForm(d.sheets, 0, l.height-len(l.under(moved))).tiled {
		return moved
	}
	return d
}

// sideGap is between one ruled history and its panel.
func (l *Look) sideGap(d desk) int {
	return min(l.width-l.tableWidth(d.sheets[0])-sideWidth, maxGapWidth)
}

// sideMargin is left of one ruled history and its panel.
func (l *Look) sideMargin(d desk) int {
	return (l.width - l.tableWidth(d.sheets[0]) - l.sideGap(d) - sideWidth) / 2
}

// sideBySide reports whether the panel has room beside the history.
func (l *Look) sideBySide(d desk) bool {
	return len(d.sheets) == 1 && l.height >= 13 && l.width-l.tableWidth(d.sheets[0]) >= sideWidth+1
}

// words draws all that a desk says. Where a height is too short for that, only what matters most stays.
func (l *Look) words(d desk, width, height int) []string {
	messages := l.explain(width, d.messages...)
	advice := l.explain(width, nonEmpty([]string{d.advice})...)
	reasoning := l.reasoningLines(d.reasoning, width, height-len(messages)-len(advice))
	if reasoning == nil && len(messages) > height {
		messages = l.explain(width, d.messages[len(d.messages)-1])
	}
	if reasoning == nil {
		return slices.Concat(messages, advice)
	}
	return layout.Fit(height, layout.Optional(2, messages), layout.Required(reasoning...), layout.Optional(1, advice))
}

// under returns what stands under the histories.
func (l *Look) under(d desk) []string {
	room := l.height - 5 // The rest is for the entry, and a few rows of the history.
	switch {
	case l.tall():
		room = l.height - 11
	case d.notesFirst:
		room = 2
	}
	message := l.words(d, min(l.width, maxContentWidth), room)
	var notes []string
	if d.notes != nil {
		notes = l.notes(*d.notes)
	}
	switch {
	case l.sideBySide(d) && l.large:
		return nil
	case l.sideBySide(d):
		margin := l.sideMargin(d)
		// It is padded, so that the rest stays put while the words change.
		return layout.AtLeast(min(6, l.height-14), layout.Indent(l.words(d, l.width-margin, room), margin))
	case l.tall() && notes != nil && l.width >= notesWidth+sideWidth+1:
		panel := layout.AtLeast(5, l.panelOf(d, sideWidth, true))
		panel[0] = layout.PadRight(panel[0], sideWidth)
		return l.block(slices.Concat(layout.Beside(1, panel, notes), layout.AtLeast(2, message)))
	case l.tall():
		panel := l.centred(l.panelOf(d, l.width, true)...)
		if len(panel)+len(notes)+len(message) <= l.height-5 {
			panel = append(panel, l.block(notes)...)
		} else if d.notesFirst && notes != nil {
			panel = l.block(notes)
		}
		return layout.AtLeast(7, append(panel, l.block(message)...))
	case d.notesFirst && notes != nil:
		return layout.Fit(l.height-2, layout.Required(l.block(notes)...), layout.Optional(1, message))
	}
	panel := l.panelOf(d, l.width, false)
	if panel == nil && d.notes != nil && len(notes)+len(message) <= l.height-2 { // The reasons ask for nothing.
		return append(l.block(notes), l.block(message)...)
	}
	return layout.AtLeast(4, append(l.centred(panel...), l.block(message)...))
}

// deskBody draws a desk.
func (l *Look) deskBody(d desk) []string {
	d = l.withEntryInTiles(d)
	if l.large && l.sideBySide(d) {
		return l.largeDesk(d)
	}
	under := l.under(d)
	height := l.height - len(under)
	if !l.sideBySide(d) {
		return layout.Fit(l.height, layout.Required(l.histories(d.sheets, d.captions, height, d.back)...), layout.Gap(1), layout.Required(under...))
	}
	history := l.history(d.sheets[0], l.sharedForm(d.sheets, 0, height), d.back)
	side := l.side(d, height, min(height, max(len(history), 14)))
	top := layout.Indent(layout.Beside(l.sideGap(d), history, side[:min(len(side), height)]), l.sideMargin(d))
	if len(top) < height {
		top = append(top, "")
	}
	return slices.Concat(top, under)
}

// side draws the panel and the notes beside a ruled history. The legends stay within the wanted height.
func (l *Look) side(d desk, height, wanted int) []string {
	var notes []string
	if d.notes != nil {
		notes = l.notes(*d.notes)
	}
	panel := l.panelOf(d, sideWidth, height >= 6+len(notes))
	if panel != nil { // It is padded, so that the notes stay put while it changes.
		panel = layout.AtLeast(min(6, height-len(notes)), panel)
	}
	if d.standings != nil && notes == nil {
		return slices.Concat(panel, d.standings(sideWidth, wanted-len(panel)))
	}
	return layout.Fit(wanted,
		layout.Required(panel...),
		layout.Required(layout.AtLeast(min(5, height-len(panel)), notes)...),
		layout.Optional(1, l.notesLegend(d.notes, sideWidth)),
		layout.Optional(2, layout.AtLeast(3, append([]string{""}, l.legendFor(d.sheets[0])...))),
	)
}

// largeDesk draws one sheet down the left, and all the rest of a desk beside it.
func (l *Look) largeDesk(d desk) []string {
	const minHeight = 9 * tileLines
	history := l.history(d.sheets[0], l.sharedForm(d.sheets, 0, l.height), d.back)
	width := min(l.width-layout.Widest(history)-maxGapWidth, largeSideWidth)
	height := max(len(history), minHeight)
	side := []string{layout.Spaces(width)}
	if panel := l.panelOf(d, width, true); panel != nil { // It is padded, so that the notes stay put while it changes.
		side = append(side, layout.AtLeast(6, panel)...)
	}
	if d.notes != nil {
		side = slices.Concat(side, l.notes(*d.notes), layout.AtLeast(1, l.notesLegend(d.notes, width)), []string{""})
	}
	if words := l.words(d, width, l.height-len(side)-1); len(words) > 0 {
		side = slices.Concat(side, words, []string{""})
	}
	legend := l.legendFor(d.sheets[0])
	if d.standings != nil {
		side = append(side, d.standings(width, height-len(side)-len(legend)-1)...)
	}
	side = layout.Fit(l.height, layout.Required(layout.AtLeast(height-len(legend), side)...), layout.Optional(1, legend))
	return l.block(layout.Beside(maxGapWidth, history, side))
}

// hasEarlierRows reports whether a desk's history can be scrolled further back.
func (l *Look) hasEarlierRows(d desk) bool {
	d = l.withEntryInTiles(d)
	form := l.sharedForm(d.sheets, 0, l.height-len(l.under(d))) // The first board has the most turns.
	first, _ := d.sheets[0].visible(form.rows*form.columns, d.back)
	return first > 0
}

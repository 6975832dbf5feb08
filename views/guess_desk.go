package views

import (
	"slices"
	"strings"

	"caicai/views/internal/layout"
)

// A desk is the layout that the board, puzzles and reasons share: the clues, a
// panel that asks for something, the notes, and a message across the foot.
type desk struct {
	sheets []sheet
	// captions stand over the sheets, if there are two.
	captions []string
	back     int
	panel    func(width int, boxed bool) []string
	// notes is nil while they stay out of the way. With notesFirst they take the
	// panel's place where there is no room for both.
	notes      *notesGrid
	notesFirst bool
	// messages are paragraphs, of which the last matters most.
	messages []string
	tone     style
	// invitation stands in for the messages where their place would be empty.
	invitation string
	// standings, in a race, draws as many of them as fit a space.
	standings func(width, height int) []string
}

// sideWidth holds the notes, or a prompt on one line.
const sideWidth = 38

// sideBySide reports whether the panel has room beside the history.
func (l *Look) sideBySide(d desk) bool {
	return len(d.sheets) == 1 && l.height >= 13 && l.width-l.tableWidth(d.sheets[0]) >= sideWidth+1
}

// under returns what stands under the histories.
func (l *Look) under(d desk) []string {
	messages := d.messages
	if !l.tall() && len(messages) > 1 && (d.notesFirst || len(layout.Wrap(strings.Join(messages, "\n"), l.width)) > l.height-5) {
		messages = messages[len(messages)-1:]
	}
	message := d.tone.paintAll(layout.Wrap(strings.Join(messages, "\n"), l.width))
	if len(messages) == 0 {
		message = nil
	}
	var notes []string
	if d.notes != nil {
		notes = l.notes(*d.notes)
	}
	switch {
	case l.sideBySide(d) && l.large:
		return nil
	case l.sideBySide(d):
		return layout.AtLeast(min(4, l.height-13), message)
	case l.tall() && notes != nil && l.width >= notesWidth+sideWidth+2:
		return slices.Concat(l.block(layout.Beside(2, layout.AtLeast(5, d.panel(sideWidth, true)), notes)), layout.AtLeast(2, message))
	case l.tall():
		panel := l.centred(d.panel(l.width, true)...)
		if len(panel)+len(notes)+len(message) <= l.height-5 {
			panel = append(panel, l.block(notes)...)
		} else if d.notesFirst && notes != nil {
			panel = l.block(notes)
		}
		return layout.AtLeast(7, append(panel, l.centred(message...)...))
	case d.notesFirst && notes != nil:
		return layout.Fit(l.height-2, layout.Required(l.block(notes)...), layout.Optional(1, message))
	}
	panel := d.panel(l.width, false)
	if panel == nil && len(notes)+len(message) <= l.height-2 { // The reasons ask for nothing.
		return append(l.block(notes), l.centred(message...)...)
	}
	return layout.AtLeast(4, l.centred(append(panel, message...)...))
}

// deskBody draws a desk.
func (l *Look) deskBody(d desk) []string {
	if l.large && l.sideBySide(d) {
		return l.largeDesk(d)
	}
	under := l.under(d)
	height := l.height - len(under)
	if !l.sideBySide(d) {
		return layout.Fit(l.height, layout.Required(l.histories(d.sheets, d.captions, height, d.back)...), layout.Gap(1), layout.Required(under...))
	}
	history := l.history(d.sheets[0], l.sharedForm(d.sheets, 0, height), d.back)
	gap := min(l.width-layout.Widest(history)-sideWidth, 6)
	var notes []string
	if d.notes != nil {
		notes = l.notes(*d.notes)
	}
	panel := d.panel(sideWidth, height >= 6+len(notes))
	if panel != nil { // It is padded, so that the notes stay put while it changes.
		panel = layout.AtLeast(min(6, height-len(notes)), panel)
	}
	side := layout.Fit(min(height, max(len(history), 14)),
		layout.Required(panel...),
		layout.Required(layout.AtLeast(min(5, height-len(panel)), notes)...),
		layout.Optional(1, l.notesLegend(notes)),
		layout.Optional(2, append([]string{""}, l.legend()...)),
	)
	if d.standings != nil && notes == nil {
		side = slices.Concat(panel, d.standings(sideWidth, min(height, max(len(history), 14))-len(panel)))
	}
	side[0] = layout.PadRight(side[0], sideWidth)
	top := l.block(layout.Beside(gap, history, side[:min(len(side), height)]))
	if len(top) < height {
		top = append(top, "")
	}
	return slices.Concat(top, l.block(under))
}

// hasEarlierRows reports whether a desk's history can be scrolled further back.
func (l *Look) hasEarlierRows(d desk) bool {
	form := l.sharedForm(d.sheets, 0, l.height-len(l.under(d))) // The first board has the most turns.
	first, _ := d.sheets[0].visible(form.rows*form.columns, d.back)
	return first > 0
}

// sharedForm is formFor one of the sheets that share the page's width.
func (l *Look) sharedForm(sheets []sheet, side, height int) historyForm {
	// The first sheet has the most turns, and so decides for both.
	if form, fits := l.largeForm(sheets[0], (l.width-2)/len(sheets), height+1-len(sheets)); fits {
		return form
	}
	if len(sheets) > 1 {
		return l.formFor(sheets[side], (l.width-2)/2, height-1) // Its caption takes a line.
	}
	if l.sideBySide(desk{sheets: sheets}) {
		return historyForm{ruled: true, rows: max(height-tableChrome, 1), columns: 1}
	}
	return l.formFor(sheets[side], l.width, height)
}

// histories centres the sheets. A long caption may stick out, and moves nothing.
func (l *Look) histories(sheets []sheet, captions []string, height, back int) []string {
	lines := l.sheetsBeside(sheets, captions, height, back)
	margin := (l.width - layout.Width(lines[len(lines)-1])) / 2
	return layout.Indent(lines, min(margin, l.width-layout.Widest(lines)))
}

func (l *Look) sheetsBeside(sheets []sheet, captions []string, height, back int) []string {
	first := l.history(sheets[0], l.sharedForm(sheets, 0, height), back)
	if len(sheets) == 1 {
		return first
	}
	second := l.history(sheets[1], l.sharedForm(sheets, 1, height), back)
	gap := max(min(l.width-layout.Widest(first)-layout.Widest(second), 6), layout.Width(captions[0])-layout.Widest(first)+1)
	return append([]string{layout.PadRight(captions[0], layout.Widest(first)+gap) + captions[1]}, layout.Beside(gap, first, second)...)
}

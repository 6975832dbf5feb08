package views

import (
	"slices"

	"caicai/views/layout"
)

// wholeHistories draws every row, in the best form that fits a height. If none does, the page scrolls.
func (l *Look) wholeHistories(sheets []sheet, captions []string, height int) []string {
	const headingLines = 2 // A table's heading, and the rule under it.
	captionLines := len(sheets) - 1
	form := l.sharedForm(sheets, 0, height)
	if form.tiled || form.ruled {
		return l.sheetsBeside(sheets, captions, height, 0)
	}
	if l.sharedForm(sheets, 0, height+headingLines).ruled {
		lines := l.sheetsBeside(sheets, captions, height+headingLines, 0)
		return slices.Delete(lines, captionLines+1, captionLines+1+headingLines)
	}
	for i := range sheets { // A bare list has no room for marks between its digits.
		sheets[i].credited = false
	}
	columns := l.sharedForm(sheets, 0, height).columns
	return l.sheetsBeside(sheets, captions, (sheets[0].slots+columns-1)/columns+captionLines, 0)
}

// sharedForm is formFor one of the sheets that share the page's width.
func (l *Look) sharedForm(sheets []sheet, side, height int) historyForm {
	// The first sheet has the most turns, and so decides for both.
	if form, fits := l.tileForm(sheets[0], (l.width-2)/len(sheets), height+1-len(sheets)); fits {
		return form
	}
	if len(sheets) > 1 {
		return l.formFor(sheets[side], (l.width-2)/2, height-1) // Its caption takes a line.
	}
	fitsRuled := !sheets[0].whole || sheets[0].slots+tableChrome <= height
	alone := desk{sheets: sheets}
	if l.sideBySide(alone) && fitsRuled {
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
	gap := max(min(l.width-layout.Widest(first)-layout.Widest(second), maxGapWidth), layout.Width(captions[0])-layout.Widest(first)+1)
	return append([]string{layout.PadRight(captions[0], layout.Widest(first)+gap) + captions[1]}, layout.Beside(gap, first, second)...)
}

package board

import (
	"slices"

	"caicai/views"
	"caicai/views/layout"
)

// DrawWhole draws every row, in the best form that fits a height. If none does, the page scrolls.
func DrawWhole(l *views.Look, sheets []History, captions []string, height int) []string {
	const headingLines = 2 // A table's heading, and the rule under it.
	captionLines := len(sheets) - 1
	form := sharedForm(l, sheets, 0, height)
	if form.tiled || form.ruled {
		return drawSideBySide(l, sheets, captions, height, 0)
	}
	if sharedForm(l, sheets, 0, height+headingLines).ruled {
		lines := drawSideBySide(l, sheets, captions, height+headingLines, 0)
		return slices.Delete(lines, captionLines+1, captionLines+1+headingLines)
	}
	for i := range sheets { // A bare list has no room for marks between its digits.
		sheets[i].credited = false
	}
	columns := sharedForm(l, sheets, 0, height).columns
	return drawSideBySide(l, sheets, captions, (sheets[0].Slots+columns-1)/columns+captionLines, 0)
}

// sharedForm is formFor one of the sheets that share the page's width.
func sharedForm(l *views.Look, sheets []History, side, height int) Form {
	// The first sheet has the most turns, and so decides for both.
	if form, fits := sheets[0].tileForm(l, (l.Width-2)/len(sheets), height+1-len(sheets)); fits {
		return form
	}
	if len(sheets) > 1 {
		return sheets[side].BestForm(l, (l.Width-2)/2, height-1) // Its caption takes a line.
	}
	fitsRuled := !sheets[0].whole || sheets[0].Slots+tableBorderLines <= height
	alone := Layout{Histories: sheets}
	if alone.SideBySide(l) && fitsRuled {
		return Form{ruled: true, rows: max(height-tableBorderLines, 1), columns: 1}
	}
	return sheets[side].BestForm(l, l.Width, height)
}

// DrawCentred centres the sheets. A long caption may stick out, and moves nothing.
func DrawCentred(l *views.Look, sheets []History, captions []string, height, back int) []string {
	lines := drawSideBySide(l, sheets, captions, height, back)
	margin := (l.Width - layout.Width(lines[len(lines)-1])) / 2
	return layout.Indent(lines, min(margin, l.Width-layout.Widest(lines)))
}

func drawSideBySide(l *views.Look, sheets []History, captions []string, height, back int) []string {
	first := sheets[0].Draw(l, sharedForm(l, sheets, 0, height), back)
	if len(sheets) == 1 {
		return first
	}
	second := sheets[1].Draw(l, sharedForm(l, sheets, 1, height), back)
	gap := max(min(l.Width-layout.Widest(first)-layout.Widest(second), MaxGap), layout.Width(captions[0])-layout.Widest(first)+1)
	return append([]string{layout.PadRight(captions[0], layout.Widest(first)+gap) + captions[1]}, layout.Beside(gap, first, second)...)
}

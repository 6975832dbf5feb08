package board

import (
	"slices"

	"caicai/views"
	"caicai/views/layout"
)

// pairGap is the least room that is kept between two histories when their form is chosen.
const pairGap = 2

// DrawWhole draws every row, in the best form that fits a height. If none does, the page scrolls.
func DrawWhole(l *views.Look, histories []History, captions []string, height int) []string {
	const headingLines = 2 // A table's heading, and the rule under it.
	captionLines := len(histories) - 1
	form := formOnPage(l, histories, 0, height)
	if form.tiled || form.ruled {
		return drawSideBySide(l, histories, captions, height, 0)
	}
	if formOnPage(l, histories, 0, height+headingLines).ruled {
		lines := drawSideBySide(l, histories, captions, height+headingLines, 0)
		return slices.Delete(lines, captionLines+1, captionLines+1+headingLines)
	}
	for i := range histories { // A bare list has no room for marks between its digits.
		histories[i].credited = false
	}
	columns := formOnPage(l, histories, 0, height).columns
	return drawSideBySide(l, histories, captions, (histories[0].Slots+columns-1)/columns+captionLines, 0)
}

// formOnPage returns the best form for one of the histories that share the page's width.
func formOnPage(l *views.Look, histories []History, side, height int) Form {
	captionLines := len(histories) - 1 // Only a pair has captions.
	widthEach := (l.Width - pairGap) / len(histories)
	// The first history has the most turns, and so decides for both.
	if form, fits := histories[0].tileForm(l, widthEach, height-captionLines); fits {
		return form
	}
	if len(histories) > 1 {
		return histories[side].BestForm(l, widthEach, height-captionLines)
	}
	fitsRuled := !histories[0].whole || histories[0].Slots+tableBorderLines <= height
	alone := Layout{Histories: histories}
	if alone.SideBySide(l) && fitsRuled {
		return Form{ruled: true, rows: max(height-tableBorderLines, 1), columns: 1}
	}
	return histories[side].BestForm(l, l.Width, height)
}

// DrawCentred centres the histories. A long caption may stick out, and moves nothing.
func DrawCentred(l *views.Look, histories []History, captions []string, height, back int) []string {
	lines := drawSideBySide(l, histories, captions, height, back)
	margin := (l.Width - layout.Width(lines[len(lines)-1])) / 2
	return layout.Indent(lines, min(margin, l.Width-layout.Widest(lines)))
}

func drawSideBySide(l *views.Look, histories []History, captions []string, height, back int) []string {
	first := histories[0].Draw(l, formOnPage(l, histories, 0, height), back)
	if len(histories) == 1 {
		return first
	}
	second := histories[1].Draw(l, formOnPage(l, histories, 1, height), back)
	firstWidth := layout.Widest(first)
	gap := min(l.Width-firstWidth-layout.Widest(second), MaxGap)
	gap = max(gap, layout.Width(captions[0])-firstWidth+1) // The captions must not touch.
	captionLine := layout.PadRight(captions[0], firstWidth+gap) + captions[1]
	return append([]string{captionLine}, layout.Beside(gap, first, second)...)
}

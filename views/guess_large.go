package views

import (
	"slices"
	"strconv"
	"strings"

	"caicai/views/internal/layout"
)

const (
	// largeClueWidth is what a clue in large figures adds to a row.
	largeClueWidth = 2*(figureWidth+2) + 7
	deskGap        = 3
)

// largeWidth is the width of a sheet in large figures.
func (s sheet) largeWidth() int {
	return 5 + s.digits*(figureWidth+2) + 1 + max(s.digits+6, 3*s.digits)
}

// largeForm returns the form with large figures, if every row in use fits a space that way.
func (l *Look) largeForm(s sheet, width, height int) (historyForm, bool) {
	rows := min(height/figureLines, s.slots)
	form := historyForm{large: true, spaced: rows*(figureLines+1)-1 <= height, rows: rows, columns: 1}
	form.largeClues = s.largeWidth()+largeClueWidth+deskGap+sideWidth <= width
	return form, l.large && s.largeWidth() <= width && min(len(s.Turns)+1, s.slots) <= rows
}

// largeSheet draws each guess in large figures, with the same in text and its clue beside it.
func (l *Look) largeSheet(s sheet, form historyForm) (lines []string) {
	for i := range form.rows {
		if i > 0 && form.spaced {
			lines = append(lines, "")
		}
		label := " " + layout.PadLeft(l.rowNumber(s, i, 0, form.rows), 2)
		if slices.Contains(s.cited, i) {
			label = l.accent.paint(l.pointer) + label[1:]
		}
		played, clue, pegs := l.cellsOf(s, i, " ")
		blocks := [][]string{{"", label}}
		for place := range s.digits {
			blocks = append(blocks, l.largeDigit(s, i, place))
		}
		if form.largeClues {
			blocks = append(blocks, l.largeClue(s, i))
		}
		lines = append(lines, layout.Beside(2, append(blocks, []string{" " + played, " " + clue + "  " + pegs})...)...)
	}
	width := s.largeWidth()
	if form.largeClues {
		width += largeClueWidth
	}
	return each(lines, func(line string) string { return layout.PadRight(line, width) })
}

func (l *Look) largeClue(s sheet, row int) []string {
	if row >= len(s.Turns) {
		return []string{layout.Spaces(largeClueWidth - 2)}
	}
	half := func(tone style, count uint8, letter string) []string {
		if count == 0 {
			tone = l.line
		}
		return layout.Beside(1, l.figures(tone, strconv.Itoa(int(count))), []string{"", tone.paint(letter)})
	}
	clue := s.Turns[row].Clue
	return layout.Indent(layout.Beside(2, half(l.good, clue.A, "A"), half(l.near, clue.B, "B")), 3)
}

func (l *Look) largeDigit(s sheet, row, place int) []string {
	next := row == len(s.Turns)
	switch {
	case row < len(s.Turns):
		tone, _ := l.digitStyle(s, s.Turns[row].Guess, place)
		return l.figures(tone, strconv.Itoa(s.Turns[row].Guess.Digit(place)))
	case next && s.Proposed.Len() > 0:
		return l.figures(l.accent, strconv.Itoa(s.Proposed.Digit(place)))
	case next && place < len(s.typed) && strings.Trim(s.typed, "0123456789") == "":
		return l.figures(l.accent, s.typed[place:place+1])
	case next:
		return []string{"", l.muted.paint(strings.Repeat(l.track, figureWidth)), ""}
	}
	return []string{"", layout.Centre(l.line.paint(l.miss), figureWidth), ""}
}

// largeDesk draws one sheet down the left, and all the rest of a desk beside it.
func (l *Look) largeDesk(d desk) []string {
	history := l.history(d.sheets[0], l.sharedForm(d.sheets, 0, l.height), d.back)
	left := max(layout.Widest(history), d.sheets[0].largeWidth()) // A history too long for large figures takes the same width.
	width := l.width - left - deskGap
	var side []string
	if panel := d.panel(width, true); panel != nil { // It is padded, so that the notes stay put while it changes.
		side = layout.AtLeast(8, append([]string{""}, panel...))
	}
	if d.notes != nil {
		notes := l.notes(*d.notes)
		side = slices.Concat(side, []string{l.ruledHeading(l.Say("title.notes"), width)}, notes, l.notesLegend(notes), []string{""})
	}
	message := d.tone.paintAll(layout.Wrap(strings.Join(d.messages, "\n"), width))
	if len(d.messages) == 0 {
		message = l.muted.paintAll(layout.Wrap(d.invitation, width))
	}
	if d.standings != nil {
		side = slices.Concat(side, []string{l.ruledHeading(l.Say("title.standings"), width)}, message)
		side = append(side, d.standings(width, l.height-len(side)-len(l.legend())-1)...)
	} else if len(d.messages) > 0 || d.invitation != "" {
		side = slices.Concat(side, []string{l.ruledHeading(l.Say("title.reasons"), width)}, message)
	}
	legend := append([]string{l.line.paint(strings.Repeat(l.track, width))}, l.legend()...)
	side = layout.Fit(l.height, layout.Required(layout.AtLeast(max(len(history), 28)-len(legend), side)...), layout.Optional(1, legend))
	return layout.Beside(deskGap, each(history, func(line string) string { return layout.Centre(line, left) }), side)
}

package views

import (
	"strconv"
	"strings"

	"caicai/engine/guess"
	"caicai/views/internal/layout"
)

// Whole stands in a cursor for a whole digit's place, or a whole place's digit.
const Whole = -1

// notesWidth is a pointer, a label, and three cells for each digit.
const notesWidth = 1 + 5 + 30

// A notesGrid is a grid ready to be drawn.
type notesGrid struct {
	guess.Grid
	rules guess.Rules
	// change is what a step would add.
	change guess.Grid
	// cursor is nil unless the notes are being edited.
	cursor *guess.Cell
}

// notes draws a row for whole digits, and one for each place.
func (l *Look) notes(n notesGrid) (lines []string) {
	n.Grid = n.With(n.rules.Grid())
	n.change = n.change.Without(n.Grid)
	for place := Whole; place < n.rules.Digits; place++ {
		label, tone := " "+l.Lines("notes.rows")[place+1], l.muted
		if n.cursor != nil && n.cursor.Place == place {
			label, tone = l.pointer+label[1:], l.accent
			if n.cursor.Digit == Whole {
				label = "[" + label[len(l.pointer):] + "]"
			}
		}
		row := []string{layout.PadRight(tone.paint(label), notesWidth-30)}
		for _, digit := range n.rules.Range.Digits().List() {
			row = append(row, l.noteCell(n, guess.Cell{Digit: digit, Place: place}))
		}
		lines = append(lines, layout.PadRight(strings.Join(row, ""), notesWidth))
	}
	return lines
}

func (l *Look) notesLegend(notes []string) []string {
	if notes == nil {
		return nil
	}
	return []string{l.muted.paint(" " + l.Say("notes.legend", l.in, l.miss, l.out))}
}

func (l *Look) noteCell(n notesGrid, c guess.Cell) string {
	struck := n.Out(n.rules.Digits)
	striking := n.With(n.change).Out(n.rules.Digits)
	if c.Place != Whole {
		struck, striking = n.Struck[c.Place], n.change.Struck[c.Place]
	}
	before := " "
	char := strconv.Itoa(c.Digit)
	after := " "
	tone := l.plain
	switch {
	case struck.Has(c.Digit):
		char, tone = l.miss, l.line
	case striking.Has(c.Digit):
		after, tone = l.out, l.bad
	case c.Place == Whole && n.change.In.Has(c.Digit):
		after, tone = l.in, l.near
	case c.Place == Whole && n.In.Has(c.Digit):
		after, tone = l.in, l.good
	case c.Place == Whole:
		tone = l.muted
	case n.Open(c.Place).Len() == 1:
		tone = l.good
	}
	if n.cursor != nil && *n.cursor == c {
		if after == " " {
			after = "]"
		}
		return l.accent.paint("[") + cursorMark + l.accent.paint(char+after)
	}
	if tone == l.plain {
		return before + char + after
	}
	return tone.paint(before + char + after)
}

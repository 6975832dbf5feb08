package views

import (
	"strconv"
	"strings"

	"caicai/engine/guess"
	"caicai/views/internal/layout"
)

// Whole stands in a cursor for a whole digit's place, or a whole place's digit.
const Whole = -1

const (
	// notesLabelWidth holds a pointer and the name of a row.
	notesLabelWidth = 7
	// notesWidth has three cells for each digit.
	notesWidth = notesLabelWidth + 3*10
)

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
	for place := Whole; place < n.rules.Digits; place++ {
		label, tone := " "+l.Lines("notes.rows")[place+1], l.muted
		if n.cursor != nil && n.cursor.Place == place {
			label, tone = l.pointer+label[1:], l.accent
			if n.cursor.Digit == Whole {
				label = "[" + label[len(l.pointer):] + "]"
			}
		}
		row := []string{layout.PadRight(tone.paint(label), notesLabelWidth)}
		for _, digit := range n.rules.Range.Digits().List() {
			row = append(row, l.noteCell(n, guess.Cell{Digit: digit, Place: place}))
		}
		lines = append(lines, layout.PadRight(strings.Join(row, ""), notesWidth))
	}
	return lines
}

// A cellState is what the notes say of one cell.
type cellState uint8

// The states, in the order that the legend lists them.
const (
	cellOpen cellState = iota
	cellOut
	cellIn
	cellStruck
	cellToStrike
)

func (n notesGrid) state(c guess.Cell) cellState {
	known := n.With(n.rules.Grid())
	after := known.With(n.change)
	goesOut := after.Out(n.rules.Digits).Has(c.Digit)
	if c.Place != Whole {
		switch {
		case known.Struck[c.Place].Has(c.Digit):
			return cellStruck
		case after.Struck[c.Place].Has(c.Digit) && !goesOut: // One mark in the top row strikes a whole digit.
			return cellToStrike
		}
		return cellOpen
	}
	switch {
	case known.Out(n.rules.Digits).Has(c.Digit):
		return cellOut
	case goesOut:
		return cellToStrike
	case after.In.Has(c.Digit):
		return cellIn
	}
	return cellOpen
}

// notesLegend explains the marks that are in the grid, and no others.
func (l *Look) notesLegend(n *notesGrid, width int) []string {
	if n == nil {
		return nil
	}
	var shown [cellToStrike + 1]bool
	for place := Whole; place < n.rules.Digits; place++ {
		for _, digit := range n.rules.Range.Digits().List() {
			shown[n.state(guess.Cell{Digit: digit, Place: place})] = true
		}
	}
	meanings := [...]string{
		cellOut:      l.Say("notes.out", l.out),
		cellIn:       l.Say("notes.in", l.in),
		cellStruck:   l.Say("notes.struck", l.miss),
		cellToStrike: l.Say("notes.to_strike"),
	}
	var entries []string
	for state, meaning := range meanings {
		if shown[state] && meaning != "" {
			entries = append(entries, " "+meaning)
		}
	}
	return l.muted.paintAll(layout.Flow(entries, " ", width))
}

// notesHelp says what a digit key does in the cursor's row.
func (l *Look) notesHelp(cursor guess.Cell, width int) []string {
	if cursor.Place == Whole {
		return layout.Wrap(l.Say("notes.how_digits", l.out, l.in), width)
	}
	return layout.Wrap(l.Say("notes.how_places", l.miss), width)
}

func (l *Look) noteCell(n notesGrid, c guess.Cell) string {
	before, after := " ", " "
	char := strconv.Itoa(c.Digit)
	tone := l.plain
	switch n.state(c) {
	case cellStruck:
		char, tone = l.miss, l.line
	case cellToStrike:
		before, after = "(", ")"
		tone = l.accent
	case cellOut:
		tone, after = l.markStyle(guess.MarkedOut)
	case cellIn:
		tone, after = l.markStyle(guess.MarkedIn)
		if !n.In.Has(c.Digit) {
			tone = l.accent
		}
	case cellOpen:
		if c.Place != Whole && n.With(n.rules.Grid()).Open(c.Place).Len() == 1 {
			tone = l.strong
		}
	}
	if n.cursor != nil && *n.cursor == c {
		if after == " " {
			after = "]"
		}
		return l.accent.paint("[") + cursorMark + l.accent.paint(char+after)
	}
	return tone.paint(before + char + after)
}

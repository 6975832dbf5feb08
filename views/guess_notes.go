package views

import (
	"strconv"
	"strings"

	"caicai/engine/guess"
	"caicai/views/layout"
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
	// firm is nil unless some marks are only supposed. It is then the grid without them.
	firm *guess.Grid
	// isCase says that it is the player who has supposed them, and not a hint.
	isCase bool
	// cursor is nil unless the notes are being edited.
	cursor *guess.Cell
}

func (n notesGrid) firmGrid() guess.Grid {
	if n.firm == nil {
		return n.Grid
	}
	return *n.firm
}

// isSupposed reports whether a cell's mark would go if the open case were dropped.
func (n notesGrid) isSupposed(c guess.Cell) bool {
	if n.firm == nil {
		return false
	}
	now := notesGrid{Grid: n.Grid, rules: n.rules}
	firm := notesGrid{Grid: *n.firm, rules: n.rules}
	return now.state(c) != firm.state(c)
}

// notes draws a row for whole digits, and one for each place.
func (l *Look) notes(n notesGrid) (lines []string) {
	for place := Whole; place < n.rules.Digits; place++ {
		label := " " + l.Text.Lines("notes.rows")[place+1]
		tone := l.muted
		if n.cursor != nil && n.cursor.Place == place {
			label = l.pointer + label[1:]
			tone = l.accent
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

// The marks of what is only supposed.
const supposedOut, supposedIn = "~", "?"

// The states.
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
	var shown, supposed [cellToStrike + 1]bool
	for place := Whole; place < n.rules.Digits; place++ {
		for _, digit := range n.rules.Range.Digits().List() {
			c := guess.Cell{Digit: digit, Place: place}
			if n.isSupposed(c) && n.state(c) != cellToStrike {
				supposed[n.state(c)] = true
			} else {
				shown[n.state(c)] = true
			}
		}
	}
	var entries []string
	list := func(applies bool, meaning string) {
		if applies {
			entries = append(entries, " "+meaning)
		}
	}
	list(supposed[cellOut] || supposed[cellStruck], l.Text.Say("notes.supposed_out", supposedOut))
	list(supposed[cellIn], l.Text.Say("notes.supposed_in", supposedIn))
	list(shown[cellOut], l.Text.Say("notes.out", l.out))
	list(shown[cellIn], l.Text.Say("notes.in", l.in))
	list(shown[cellStruck], l.Text.Say("notes.struck", l.miss))
	list(shown[cellToStrike], l.Text.Say("notes.to_strike"))
	return l.muted.paintAll(layout.Flow(entries, " ", width))
}

// notesHelp says how to close an open case, or else what a digit key does in the cursor's row.
func (l *Look) notesHelp(n *notesGrid, width int) []string {
	switch {
	case n.isCase:
		return layout.Wrap(l.Text.Say("notes.how_case"), width)
	case n.cursor.Place == Whole:
		return layout.Wrap(l.Text.Say("notes.how_digits", l.out, l.in), width)
	}
	return layout.Wrap(l.Text.Say("notes.how_places", l.miss), width)
}

func (l *Look) noteCell(n notesGrid, c guess.Cell) string {
	before := " "
	after := " "
	char := strconv.Itoa(c.Digit)
	tone := l.plain
	switch n.state(c) {
	case cellStruck:
		char = l.miss
		tone = l.line
	case cellToStrike:
		before = "("
		after = ")"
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
	switch {
	case !n.isSupposed(c):
	case n.state(c) == cellStruck:
		char = supposedOut
		tone = l.muted
	case n.state(c) == cellOut:
		after = supposedOut
	case n.state(c) == cellIn:
		after = supposedIn
	}
	if n.cursor != nil && *n.cursor == c {
		if after == " " {
			after = "]"
		}
		return l.accent.paint("[") + cursorMark + l.accent.paint(char+after)
	}
	return tone.paint(before + char + after)
}

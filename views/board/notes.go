package board

import (
	"strconv"
	"strings"

	"caicai/engine/guess"
	"caicai/views"
	"caicai/views/layout"
)

// Whole stands in a cursor for a whole digit's place, or a whole place's digit.
const Whole = -1

const (
	// notesLabelWidth holds a pointer and the name of a row.
	notesLabelWidth = 7
	// NotesWidth has three cells for each digit.
	NotesWidth = notesLabelWidth + 3*10
)

// A Notes is a grid ready to be drawn.
type Notes struct {
	guess.Grid
	Rules guess.Rules
	// Change is what a step would add.
	Change guess.Grid
	// firm is nil unless some marks are only supposed. It is then the grid without them.
	firm *guess.Grid
	// isCase says that it is the player who has supposed them, and not a hint.
	isCase bool
	// Cursor is nil unless the notes are being edited.
	Cursor *guess.Cell
}

func (n Notes) firmGrid() guess.Grid {
	if n.firm == nil {
		return n.Grid
	}
	return *n.firm
}

// isSupposed reports whether a cell's mark would go if the open case were dropped.
func (n Notes) isSupposed(c guess.Cell) bool {
	if n.firm == nil {
		return false
	}
	now := Notes{Grid: n.Grid, Rules: n.Rules}
	firm := Notes{Grid: *n.firm, Rules: n.Rules}
	return now.state(c) != firm.state(c)
}

// Draw draws a row for whole digits, and one for each place.
func (n Notes) Draw(l *views.Look) (lines []string) {
	for place := Whole; place < n.Rules.Digits; place++ {
		label := " " + l.Text.Lines("notes.rows")[place+1]
		tone := l.Muted
		if n.Cursor != nil && n.Cursor.Place == place {
			label = l.Glyphs.Pointer + label[1:]
			tone = l.Accent
			if n.Cursor.Digit == Whole {
				label = "[" + label[len(l.Glyphs.Pointer):] + "]"
			}
		}
		row := []string{layout.PadRight(tone.Paint(label), notesLabelWidth)}
		for _, digit := range n.Rules.Range.Digits().List() {
			row = append(row, n.drawCell(l, guess.Cell{Digit: digit, Place: place}))
		}
		lines = append(lines, layout.PadRight(strings.Join(row, ""), NotesWidth))
	}
	return lines
}

// A cellState is what the notes say of one cell.
type cellState uint8

// The marks of what is only supposed.
const (
	supposedOut = "~"
	supposedIn  = "?"
)

// The states.
const (
	cellOpen cellState = iota
	cellOut
	cellIn
	cellStruck
	cellToStrike
)

func (n Notes) state(c guess.Cell) cellState {
	known := n.With(n.Rules.Grid())
	after := known.With(n.Change)
	goesOut := after.Out(n.Rules.Digits).Has(c.Digit)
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
	case known.Out(n.Rules.Digits).Has(c.Digit):
		return cellOut
	case goesOut:
		return cellToStrike
	case after.In.Has(c.Digit):
		return cellIn
	}
	return cellOpen
}

// NotesLegend explains the marks that are in the grid, and no others.
func NotesLegend(l *views.Look, n *Notes, width int) []string {
	if n == nil {
		return nil
	}
	var shown, supposed [cellToStrike + 1]bool
	for place := Whole; place < n.Rules.Digits; place++ {
		for _, digit := range n.Rules.Range.Digits().List() {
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
	list(shown[cellOut], l.Text.Say("notes.out", l.Glyphs.Out))
	list(shown[cellIn], l.Text.Say("notes.in", l.Glyphs.In))
	list(shown[cellStruck], l.Text.Say("notes.struck", l.Glyphs.Miss))
	list(shown[cellToStrike], l.Text.Say("notes.to_strike"))
	return l.Muted.PaintAll(layout.Flow(entries, " ", width))
}

// drawNotesHelp says how to close an open case, or else what a digit key does in the cursor's row.
func drawNotesHelp(l *views.Look, n *Notes, width int) []string {
	switch {
	case n.isCase:
		return layout.Wrap(l.Text.Say("notes.how_case"), width)
	case n.Cursor.Place == Whole:
		return layout.Wrap(l.Text.Say("notes.how_digits", l.Glyphs.Out, l.Glyphs.In), width)
	}
	return layout.Wrap(l.Text.Say("notes.how_places", l.Glyphs.Miss), width)
}

func (n Notes) drawCell(l *views.Look, c guess.Cell) string {
	before := " "
	after := " "
	char := strconv.Itoa(c.Digit)
	tone := l.Plain
	switch n.state(c) {
	case cellStruck:
		char = l.Glyphs.Miss
		tone = l.Line
	case cellToStrike:
		before = "("
		after = ")"
		tone = l.Accent
	case cellOut:
		tone, after = l.MarkStyle(guess.MarkedOut)
	case cellIn:
		tone, after = l.MarkStyle(guess.MarkedIn)
		if !n.In.Has(c.Digit) {
			tone = l.Accent
		}
	case cellOpen:
		if c.Place != Whole && n.With(n.Rules.Grid()).Open(c.Place).Len() == 1 {
			tone = l.Strong
		}
	}
	switch {
	case !n.isSupposed(c):
	case n.state(c) == cellStruck:
		char = supposedOut
		tone = l.Muted
	case n.state(c) == cellOut:
		after = supposedOut
	case n.state(c) == cellIn:
		after = supposedIn
	}
	if n.Cursor != nil && *n.Cursor == c {
		if after == " " {
			after = "]"
		}
		return l.Accent.Paint("[") + views.CursorMark + l.Accent.Paint(char+after)
	}
	return tone.Paint(before + char + after)
}

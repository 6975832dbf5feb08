package board

import (
	"strconv"
	"strings"

	"caicai/engine/guess"
	"caicai/views"
	"caicai/views/layout"
)

const (
	// notesLabelWidth holds a pointer and the name of a row.
	notesLabelWidth = 7
	// cellWidth holds a digit, with room for a mark on each side.
	cellWidth = 3
	// NotesWidth is the width of the whole grid.
	NotesWidth = notesLabelWidth + cellWidth*10
)

// A Notes is a grid ready to be drawn.
type Notes struct {
	guess.Grid
	Rules guess.Rules
	// WholeOnly leaves out the rows of the places.
	WholeOnly bool
	// Invites has the legend say how to make a first mark.
	Invites bool
	// Change is what a step would add.
	Change guess.Grid
	// firm is nil unless some marks are only supposed. It is then the grid without them.
	firm *guess.Grid
	// isCase says that it is the player who has supposed them, and not a hint.
	isCase bool
	// editing is nil unless the notes are being edited.
	editing *Editing
	// clues are set with editing.
	clues []guess.Turn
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

// Draw draws a row for whole digits, and one for each place. Notes that are being edited have a line more on top.
func (n Notes) Draw(l *views.Look) (lines []string) {
	if n.editing != nil {
		lines = append(lines, n.drawEditingLine(l))
	}
	for place := guess.AnyPlace; place < n.Rules.Digits; place++ {
		name := l.Text.Lines("notes.rows")[place+1]
		label := l.Muted.Paint(" " + name)
		if n.editing != nil && n.editing.Cursor.Place == place && n.editing.Clue == NoClue {
			label = l.Accent.Paint(l.Glyphs.Pointer + name)
		}
		row := []string{layout.PadRight(label, notesLabelWidth)}
		for _, digit := range n.Rules.Range.Digits().List() {
			row = append(row, n.drawCell(l, guess.Cell{Digit: digit, Place: place}))
		}
		lines = append(lines, layout.PadRight(strings.Join(row, ""), NotesWidth))
		if n.WholeOnly {
			break
		}
	}
	return lines
}

// drawEditingLine shows that keys go to the notes, and points at the cursor's column. With the pointer at
// its row, that shows the cursor even without colours, and takes no room among the marks.
func (n Notes) drawEditingLine(l *views.Look) string {
	badge := l.Text.Say("notes.badge")
	if n.isCase {
		badge = l.Text.Say("notes.case_badge")
	}
	line := l.Selected.Paint(layout.Centre(badge, notesLabelWidth))
	if n.editing.Clue == NoClue {
		column := n.editing.Cursor.Digit - n.Rules.Range.Lowest()
		middle := notesLabelWidth + cellWidth*column + cellWidth/2
		line = layout.PadRight(line, middle) + l.Accent.Paint(l.Glyphs.DownPointer)
	}
	return layout.PadRight(line, NotesWidth)
}

// A cellState is what the notes say of one cell.
type cellState uint8

// The marks of what is only supposed.
const (
	supposedOut = "~"
	supposedIn  = "?"
)

const clashMark = "!"

// The states.
const (
	cellOpen cellState = iota
	cellOut
	cellIn
	// cellClash is a digit that is marked both in and out.
	cellClash
	cellStruck
	cellToMark
	cellToStrike
)

func (n Notes) state(c guess.Cell) cellState {
	known := n.With(n.Rules.Grid())
	after := known.With(n.Change)
	goesOut := after.Out(n.Rules.Digits).Has(c.Digit)
	if c.Place != guess.AnyPlace {
		switch {
		case known.Struck[c.Place].Has(c.Digit):
			return cellStruck
		case after.Struck[c.Place].Has(c.Digit) && !goesOut: // One mark in the top row strikes a whole digit.
			return cellToStrike
		}
		return cellOpen
	}
	switch {
	case n.clashing().Has(c.Digit):
		return cellClash
	case known.Out(n.Rules.Digits).Has(c.Digit):
		return cellOut
	case goesOut:
		return cellToStrike
	case n.Change.In.Has(c.Digit) && !known.In.Has(c.Digit):
		return cellToMark
	case after.In.Has(c.Digit):
		return cellIn
	}
	return cellOpen
}

// clashing returns the digits that are marked both in and out.
func (n Notes) clashing() guess.Digits { return n.In & n.With(n.Rules.Grid()).Out(n.Rules.Digits) }

// NotesLegend explains the marks that are in the grid, and no others.
func NotesLegend(l *views.Look, n *Notes, width int) []string {
	if n == nil {
		return nil
	}
	if n.Invites {
		return l.Muted.PaintAll(layout.Flow([]string{" " + l.Text.Say("notes.invitation")}, " ", width))
	}
	var shown, supposed [cellToStrike + 1]bool
	for place := guess.AnyPlace; place < n.Rules.Digits; place++ {
		for _, digit := range n.Rules.Range.Digits().List() {
			c := guess.Cell{Digit: digit, Place: place}
			if n.isSupposed(c) && n.state(c) != cellToStrike && n.state(c) != cellToMark {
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
	list(n.clashing() != 0, l.Text.Say("notes.clash", clashMark))
	list(shown[cellStruck] && !n.WholeOnly, l.Text.Say("notes.struck", l.Glyphs.Miss))
	list(shown[cellToMark], l.Text.Say("notes.to_mark"))
	list(shown[cellToStrike], l.Text.Say("notes.to_strike"))
	return l.Muted.PaintAll(layout.Flow(entries, " ", width))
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
	case cellToMark:
		before = "["
		after = "]"
		tone = l.Accent
	case cellClash:
		after = clashMark
		tone = l.Bad
	case cellOut:
		tone, after = l.MarkStyle(guess.MarkedOut)
	case cellIn:
		tone, after = l.MarkStyle(guess.MarkedIn)
	case cellOpen:
		if c.Place != guess.AnyPlace && n.With(n.Rules.Grid()).Open(c.Place).Len() == 1 {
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
	if n.editing != nil && n.editing.Clue == NoClue && n.editing.Cursor == c {
		// Only the digit is lit, so that the cursor never touches a neighbour's mark.
		return tone.Paint(before) + views.CursorMark + l.Selected.Paint(char) + tone.Paint(after)
	}
	return tone.Paint(before + char + after)
}

package views

import (
	"strings"

	"caicai/views/layout"
)

// Cursor is where the terminal's own cursor belongs, counted from 0. Input
// methods open their window there, and screen readers follow it.
type Cursor struct {
	Shown       bool
	Column, Row int
}

// CursorMark stands in a page where the cursor belongs. It has the form of a
// colour sequence, so that it takes no room however its line is laid out.
const CursorMark = "\x1b[28m"

// takeCursor removes the mark from a frame, and says where it was.
func takeCursor(frame string) (string, Cursor) {
	before, after, found := strings.Cut(frame, CursorMark)
	if !found {
		return frame, Cursor{}
	}
	column := layout.Width(before[strings.LastIndex(before, "\n")+1:])
	return before + after, Cursor{Shown: true, Column: column, Row: strings.Count(before, "\n")}
}

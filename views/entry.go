package views

import (
	"strings"

	"caicai/engine/guess"
	"caicai/views/internal/layout"
	"caicai/views/text"
)

// Entry is a field being typed in.
type Entry struct {
	Value  string
	Cursor int
	// Problem says what is wrong with it.
	Problem string
	// Wrong is the place of the character at fault, or -1.
	Wrong int
	// Masked hides the characters from whoever sits beside the typist.
	Masked bool
	notes  [10]guess.Mark
}

// entry draws one cell for each character: boxed if asked and if they fit.
func (l *Look) entry(e Entry, length, width int, boxed bool) []string {
	chars := []rune(text.Safe(strings.ToUpper(e.Value)))
	count := max(length, len(chars))
	boxed = boxed && 5*count <= width
	var boxes [][]string
	var line strings.Builder
	for place := range count {
		char, tone, edge := " ", l.strong, l.line
		if place < len(chars) {
			char, edge = string(chars[place]), l.muted
		} else if !boxed {
			char, tone = l.miss, l.line
		}
		before, after := " ", " "
		if digit := strings.Index("0123456789", char); digit >= 0 && e.notes[digit] != guess.Unmarked {
			tone, after = l.markStyle(e.notes[digit])
		}
		if e.Masked && place < len(chars) {
			char = l.hide
		}
		if place == e.Cursor {
			tone, edge = l.accent, l.accent
			if place < len(chars) {
				before, after = "[", "]"
			} else {
				char = "_"
			}
		}
		if e.Problem != "" && place < len(chars) && (place == e.Wrong || place >= length) {
			tone, edge = l.bad, l.bad
			if place != e.Cursor {
				after = "!"
			}
		}
		if layout.Width(char) > 1 {
			before = ""
		}
		cell := layout.Centre(tone.paint(before+char+after), 3)
		boxes = append(boxes, l.boxed(edge, cell))
		line.WriteString(cell)
	}
	if boxed {
		return layout.Beside(0, boxes...)
	}
	return []string{line.String()}
}

package views

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"caicai/engine/guess"
	"caicai/views/layout"
	"caicai/views/text"
)

// The values of the boxed argument of the functions that draw an entry or a question.
const (
	InBoxes = true
	NoBoxes = false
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
	Notes  [10]guess.Mark
}

// Refuse marks the entry with what is wrong with it.
func (e *Entry) Refuse(t *text.Printer, refusal *guess.Refusal) {
	e.Problem = t.Refusal(refusal)
	if refusal.Char != 0 {
		e.Wrong = refusal.Place
	}
}

// EntryLine draws an entry as running text, scrolled so that the cursor is in view.
func (l *Look) EntryLine(e Entry, width int, boxed bool) []string {
	const (
		frame         = len("|  |")
		minFieldWidth = 24
	)
	chars := []rune(text.Safe(e.Value) + " ")
	before := string(chars[:e.Cursor])
	after := string(chars[e.Cursor:])
	before = ansi.TruncateLeft(before, layout.Width(before)-(width-frame-1), "")
	if after == " " {
		after = "_"
	}
	line := ansi.Truncate(l.Strong.Paint(before)+CursorMark+l.Accent.Paint(after), width-frame, "")
	line = layout.PadRight(line, min(width-frame, minFieldWidth))
	if boxed {
		return l.Boxed(l.Accent, " "+line+" ")
	}
	return []string{line}
}

// ClueEntry draws an entry in cells, or as a line once the guess or the clue is being written out in words.
func (l *Look) ClueEntry(e Entry, length, width int, boxed bool) []string {
	if utf8.RuneCountInString(e.Value) > length || strings.Contains(e.Value, " ") {
		return l.EntryLine(e, width, boxed)
	}
	return l.EntryCells(e, length, width, boxed)
}

// EntryCells draws one cell for each character: boxed if asked and if they fit.
func (l *Look) EntryCells(e Entry, length, width int, boxed bool) []string {
	chars := []rune(text.Safe(strings.ToUpper(e.Value)))
	count := max(length, len(chars))
	const (
		cellWidth = 3
		boxWidth  = cellWidth + len("||")
	)
	boxed = boxed && boxWidth*count <= width
	var boxes [][]string
	var line strings.Builder
	for place := range count {
		char := " "
		tone := l.Strong
		edge := l.Line
		if place < len(chars) {
			char = string(chars[place])
			edge = l.Muted
		} else if !boxed {
			char = l.Glyphs.Miss
			tone = l.Line
		}
		before := " "
		after := " "
		if digit := strings.Index("0123456789", char); digit >= 0 && e.Notes[digit] != guess.Unmarked {
			tone, after = l.MarkStyle(e.Notes[digit])
		}
		if e.Masked && place < len(chars) {
			char = l.Glyphs.hide
		}
		if place == e.Cursor {
			tone = l.Accent
			edge = l.Accent
			if place < len(chars) {
				before = "["
				after = "]"
			} else {
				char = "_"
			}
		}
		if e.Problem != "" && place < len(chars) && (place == e.Wrong || place >= length) {
			tone = l.Bad
			edge = l.Bad
			if place != e.Cursor {
				after = "!"
			}
		}
		if layout.Width(char) > 1 {
			before = ""
		}
		cell := tone.Paint(before + char + after)
		switch {
		case place == e.Cursor:
			cell = tone.Paint(before) + CursorMark + tone.Paint(char+after)
		case place == count-1 && e.Cursor == count: // The entry is full.
			cell = tone.Paint(before+char) + CursorMark + tone.Paint(after)
		}
		cell = layout.Centre(cell, cellWidth)
		boxes = append(boxes, l.Boxed(edge, cell))
		line.WriteString(cell)
	}
	if boxed {
		return layout.Beside(0, boxes...)
	}
	return []string{line.String()}
}

// MarkStyle returns the style of a digit that the notes mark, and the sign that says the same without colour.
func (l *Look) MarkStyle(mark guess.Mark) (tone Style, sign string) {
	switch mark {
	case guess.MarkedOut:
		return l.Muted, l.Glyphs.Out
	case guess.MarkedIn:
		return l.Strong, l.Glyphs.In
	default:
		return l.Plain, ""
	}
}

// ProblemLines wraps and paints what is wrong with an entry. It returns no lines if nothing is.
func (l *Look) ProblemLines(problem string, width int) []string {
	if problem == "" {
		return nil
	}
	return l.Bad.PaintAll(layout.Wrap(problem, width))
}

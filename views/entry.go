package views

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"caicai/engine/guess"
	"caicai/views/layout"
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

// Refuse marks the entry with what is wrong with it.
func (e *Entry) Refuse(t *text.Printer, refusal *guess.Refusal) {
	e.Problem = t.Refusal(refusal)
	if refusal.Char != 0 {
		e.Wrong = refusal.Place
	}
}

// entryLine draws an entry as running text, scrolled so that the cursor is in view.
func (l *Look) entryLine(e Entry, width int, boxed bool) []string {
	const frame = 4
	chars := []rune(text.Safe(e.Value) + " ")
	before := string(chars[:e.Cursor])
	after := string(chars[e.Cursor:])
	before = ansi.TruncateLeft(before, layout.Width(before)-(width-frame-1), "")
	if after == " " {
		after = "_"
	}
	line := layout.PadRight(ansi.Truncate(l.strong.paint(before)+cursorMark+l.accent.paint(after), width-frame, ""), min(width-frame, 24))
	if boxed {
		return l.boxed(l.accent, " "+line+" ")
	}
	return []string{line}
}

// clueEntry is entry for a guess or a clue that may also be written out in words.
func (l *Look) clueEntry(e Entry, length, width int, boxed bool) []string {
	if utf8.RuneCountInString(e.Value) > length || strings.Contains(e.Value, " ") {
		return l.entryLine(e, width, boxed)
	}
	return l.entry(e, length, width, boxed)
}

// entry draws one cell for each character: boxed if asked and if they fit.
func (l *Look) entry(e Entry, length, width int, boxed bool) []string {
	chars := []rune(text.Safe(strings.ToUpper(e.Value)))
	count := max(length, len(chars))
	boxed = boxed && 5*count <= width
	var boxes [][]string
	var line strings.Builder
	for place := range count {
		char := " "
		tone := l.strong
		edge := l.line
		if place < len(chars) {
			char = string(chars[place])
			edge = l.muted
		} else if !boxed {
			char = l.miss
			tone = l.line
		}
		before := " "
		after := " "
		if digit := strings.Index("0123456789", char); digit >= 0 && e.notes[digit] != guess.Unmarked {
			tone, after = l.markStyle(e.notes[digit])
		}
		if e.Masked && place < len(chars) {
			char = l.hide
		}
		if place == e.Cursor {
			tone = l.accent
			edge = l.accent
			if place < len(chars) {
				before = "["
				after = "]"
			} else {
				char = "_"
			}
		}
		if e.Problem != "" && place < len(chars) && (place == e.Wrong || place >= length) {
			tone = l.bad
			edge = l.bad
			if place != e.Cursor {
				after = "!"
			}
		}
		if layout.Width(char) > 1 {
			before = ""
		}
		cell := tone.paint(before + char + after)
		switch {
		case place == e.Cursor:
			cell = tone.paint(before) + cursorMark + tone.paint(char+after)
		case place == count-1 && e.Cursor == count: // The entry is full.
			cell = tone.paint(before+char) + cursorMark + tone.paint(after)
		}
		cell = layout.Centre(cell, 3)
		boxes = append(boxes, l.boxed(edge, cell))
		line.WriteString(cell)
	}
	if boxed {
		return layout.Beside(0, boxes...)
	}
	return []string{line.String()}
}

func (l *Look) markStyle(mark guess.Mark) (tone style, sign string) {
	switch mark {
	case guess.MarkedOut:
		return l.muted, l.out
	case guess.MarkedIn:
		return l.strong, l.in
	default:
		return l.plain, ""
	}
}

func (l *Look) problem(problem string, width int) []string {
	if problem == "" {
		return nil
	}
	return l.bad.paintAll(layout.Wrap(problem, width))
}

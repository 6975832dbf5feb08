package board

import (
	"strconv"

	"github.com/charmbracelet/x/ansi"

	"caicai/views"
	"caicai/views/layout"
)

const (
	// linesAboveRows are a table's top border, its heading and the rule under that.
	linesAboveRows = 3
	// tableBorderLines is all the lines of a table that are not rows.
	tableBorderLines = linesAboveRows + 1
)

func (h History) columns(l *views.Look) (headings []string, widths []int) {
	headings = []string{"#", l.Text.Say("guess.column_guess"), l.Text.Say("guess.column_clue"), ""}
	widths = []int{
		len(strconv.Itoa(h.Slots)),
		max(2*h.Digits-1, layout.Width(headings[1])), // The digits have spaces between them.
		max(ClueLength, layout.Width(headings[2])),
		h.Digits,
	}
	if h.credited {
		widths[1] += h.Digits
	}
	if h.credited || h.NoPegs {
		const pegsColumn = 3
		return headings[:pegsColumn], widths[:pegsColumn]
	}
	return headings, widths
}

// TableWidth returns the width of the history as DrawTable draws it.
func (h History) TableWidth(l *views.Look) int {
	_, widths := h.columns(l)
	total := len("|")
	for _, width := range widths {
		total += len(" ") + width + len(" |")
	}
	return total
}

// DrawTable draws a history with borders, and at most so many rows.
func (h History) DrawTable(l *views.Look, rows, back int) []string {
	headings, widths := h.columns(l)
	for i, width := range widths { // The table keeps its width as it fills.
		headings[i] = layout.PadRight(l.Muted.Paint(headings[i]), width)
	}
	var drawnRows [][]string
	first, end := h.visibleRows(rows, back)
	for i := first; i < end; i++ {
		played, clue, pegs := h.drawCells(l, i, " ")
		cells := []string{h.drawRowNumber(l, i, first, end), played, clue, pegs}
		drawnRows = append(drawnRows, cells[:len(widths)])
	}
	lines := l.BorderedTable(headings, drawnRows)
	// A pointer takes the place of the border beside each row that a message is about.
	for i := first; i < end; i++ {
		if h.isPointedAt(i) {
			row := linesAboveRows + i - first
			lines[row] = l.Accent.Paint(l.Glyphs.Pointer) + ansi.TruncateLeft(lines[row], 1, "")
		}
	}
	return lines
}

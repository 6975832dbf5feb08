package views

import (
	"strconv"

	"github.com/charmbracelet/x/ansi"

	"caicai/views/layout"
)

const (
	// linesAboveRows are a table's top border, its heading and the rule under that.
	linesAboveRows = 3
	// tableChrome is all the lines of a table that are not rows.
	tableChrome = linesAboveRows + 1
)

func (l *Look) columns(s sheet) (headings []string, widths []int) {
	headings = []string{"#", l.Text.Say("guess.column_guess"), l.Text.Say("guess.column_clue"), ""}
	widths = []int{len(strconv.Itoa(s.slots)), max(2*s.digits-1, layout.Width(headings[1])), max(4, layout.Width(headings[2])), s.digits}
	if s.credited {
		widths[1] += s.digits
		return headings[:3], widths[:3]
	}
	return headings, widths
}

func (l *Look) tableWidth(s sheet) int {
	_, widths := l.columns(s)
	total := 1
	for _, width := range widths {
		total += width + 3
	}
	return total
}

// table draws a sheet with borders, and at most so many rows.
func (l *Look) table(s sheet, rows, back int) []string {
	headings, widths := l.columns(s)
	for i, width := range widths { // The table keeps its width as it fills.
		headings[i] = layout.PadRight(l.muted.paint(headings[i]), width)
	}
	var drawnRows [][]string
	first, end := s.visible(rows, back)
	for i := first; i < end; i++ {
		played, clue, pegs := l.cellsOf(s, i, " ")
		cells := []string{l.rowNumber(s, i, first, end), played, clue, pegs}
		drawnRows = append(drawnRows, cells[:len(widths)])
	}
	lines := l.BorderedTable(headings, drawnRows)
	// A pointer takes the place of the border beside each row that a message is about.
	for _, i := range s.cited {
		if i >= first && i < end {
			row := linesAboveRows + i - first
			lines[row] = l.accent.paint(l.pointer) + ansi.TruncateLeft(lines[row], 1, "")
		}
	}
	return lines
}

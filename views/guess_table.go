package views

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/lipgloss/table"
	"github.com/charmbracelet/x/ansi"

	"caicai/views/layout"
)

// tableChrome is the lines that a table's borders and heading take.
const tableChrome = 4

func (l *Look) columns(s sheet) (headings []string, widths []int) {
	headings = []string{"#", l.Say("guess.column_guess"), l.Say("guess.column_clue"), ""}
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
	first, end := s.visible(rows, back)
	frame := l.tableFrame(headings)
	head := frame[:tableChrome-1]
	foot := frame[len(frame)-1]
	lines := slices.Clone(head)
	edge := l.line.paint(l.border.Left)
	for i := first; i < end; i++ {
		played, clue, pegs := l.cellsOf(s, i, " ")
		parts := []string{edge}
		for column, cell := range []string{l.rowNumber(s, i, first, end), played, clue, pegs}[:len(widths)] {
			parts = append(parts, layout.PadRight(cell, widths[column]), edge)
		}
		lines = append(lines, strings.Join(parts, " "))
	}
	lines = append(lines, foot)
	for _, i := range s.cited {
		row := i - first + tableChrome - 1
		if i >= first && i < end {
			lines[row] = l.accent.paint(l.pointer) + ansi.TruncateLeft(lines[row], 1, "")
		}
	}
	return lines
}

// tableFrame draws a table that has one empty row. The real rows are set into it
// afterwards, since having lipgloss measure them all for every guess is slow.
func (l *Look) tableFrame(headings []string) []string {
	return l.tables.get(strings.Join(headings, "\t"), func() []string {
		cell := l.renderer.NewStyle().Padding(0, 1)
		empty := table.New().Border(l.border).BorderStyle(l.renderer.NewStyle()).
			StyleFunc(func(_, _ int) lipgloss.Style { return cell }).Headers(headings...).Row(make([]string, len(headings))...)
		// The borders are painted afterwards, so that the table need not measure their colours.
		return each(strings.Split(empty.String(), "\n"), func(line string) string {
			if strings.HasPrefix(line, l.border.Left) {
				return strings.ReplaceAll(line, l.border.Left, l.line.paint(l.border.Left))
			}
			return l.line.paint(line)
		})
	})
}

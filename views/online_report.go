package views

import (
	"slices"
	"strings"

	"caicai/views/layout"
)

// A Section of a report is a heading over some text and a table, whose first row names its columns.
type Section struct {
	Heading string
	Text    []string
	Table   [][]string
}

// ReportLines is a report as plain lines, for printing.
func (l *Look) ReportLines(sections []Section) (lines []string) {
	for _, s := range sections {
		lines = append(lines, l.section(s.Heading, slices.Concat(l.prose(s.Text...), l.linedUp(s.Table))...)...)
	}
	return lines[1:]
}

// linedUp draws a table, with its first column to the left and the others to the right.
func (l *Look) linedUp(table [][]string) (lines []string) {
	for i, row := range table {
		var line string
		for column, cell := range row {
			width := layout.Widest(each(table, func(row []string) string { return row[column] }))
			if column == 0 {
				line = layout.PadRight(cell, width)
			} else {
				line += layout.PadLeft(cell, width+2)
			}
		}
		line = strings.TrimRight(line, " ")
		if i == 0 {
			line = l.muted.paint(line)
		}
		lines = append(lines, line)
	}
	return lines
}

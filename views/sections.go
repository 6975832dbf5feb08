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

// SectionLines is a report as plain lines, for printing.
func (l *Look) SectionLines(sections []Section) (lines []string) {
	for _, s := range sections {
		lines = append(lines, l.Section(s.Heading, slices.Concat(l.Prose(s.Text...), l.drawTable(s.Table))...)...)
	}
	return lines[1:]
}

// drawTable draws a table, with its first column to the left and the others to the right.
func (l *Look) drawTable(table [][]string) (lines []string) {
	for i, row := range table {
		var line string
		for column, cell := range row {
			width := layout.Widest(layout.Each(table, func(row []string) string { return row[column] }))
			if column == 0 {
				line = layout.PadRight(cell, width)
			} else {
				line += layout.PadLeft(cell, width+columnGap)
			}
		}
		line = strings.TrimRight(line, " ")
		if i == 0 {
			line = l.Muted.Paint(line)
		}
		lines = append(lines, line)
	}
	return lines
}

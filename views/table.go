package views

import (
	"strings"

	"caicai/views/layout"
)

// BorderedTable draws rows under their headings, with a border round every column.
func (l *Look) BorderedTable(headings []string, rows [][]string) []string {
	return layout.Each(layout.Table(l.Glyphs.Border, headings, rows), l.paintBorders)
}

// paintBorders colours the borders in one line of a table. The table's own
// border style would send a colour for each character of a rule.
func (l *Look) paintBorders(line string) string {
	edge := l.Glyphs.Border.Left
	if strings.HasPrefix(line, edge) {
		return strings.ReplaceAll(line, edge, l.Line.Paint(edge))
	}
	return l.Line.Paint(line)
}

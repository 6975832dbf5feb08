package views

import (
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/lipgloss/table"

	"caicai/views/layout"
)

// BorderedTable draws rows under their headings, with a border round every column.
func (l *Look) BorderedTable(headings []string, rows [][]string) []string {
	plain := l.renderer.NewStyle()
	padded := plain.Padding(0, 1)
	drawn := table.New().
		Border(l.Glyphs.Border).
		BorderStyle(plain).
		StyleFunc(func(_, _ int) lipgloss.Style { return padded }).
		Headers(headings...).
		Rows(rows...)
	return layout.Each(strings.Split(drawn.String(), "\n"), l.paintBorders)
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

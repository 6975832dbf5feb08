package layout

import (
	"io"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/lipgloss/table"
)

// Table draws rows under their headings, with an unpainted border round every column.
func Table(border lipgloss.Border, headings []string, rows [][]string) []string {
	cells := Each(rows, func(row []string) string { return strings.Join(row, "\t") })
	key := border.TopLeft + strings.Join(headings, "\t") + "\n" + strings.Join(cells, "\n")
	drawn := tables.get(key, func() string {
		// The default renderer would look at the process's own terminal.
		plain := lipgloss.NewRenderer(io.Discard).NewStyle()
		padded := plain.Padding(0, 1)
		return table.New().
			Border(border).
			BorderStyle(plain).
			StyleFunc(func(_, _ int) lipgloss.Style { return padded }).
			Headers(headings...).
			Rows(rows...).
			String()
	})
	return strings.Split(drawn, "\n")
}

// Package layout measures, wraps and joins lines of terminal text. Lines may
// hold colour sequences, which take no room.
package layout

import "github.com/charmbracelet/x/ansi"

// Width returns the cells that a line takes. It is the same measure that
// lipgloss and Bubble Tea use, whatever the locale.
func Width(line string) int {
	return widths.get(line, func() int { return ansi.StringWidth(line) })
}

// Widest returns the width of the longest line.
func Widest(lines []string) int {
	width := 0
	for _, line := range lines {
		width = max(width, Width(line))
	}
	return width
}

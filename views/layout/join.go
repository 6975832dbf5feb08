package layout

import (
	"slices"
	"strings"
)

// Spaces returns n spaces, or none if n is negative.
func Spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

// PadRight fills a line out to a width, on its right.
func PadRight(s string, width int) string { return s + Spaces(width-Width(s)) }

// PadLeft fills a line out to a width, on its left.
func PadLeft(s string, width int) string { return Spaces(width-Width(s)) + s }

// Centre fills a line out to a width, on both sides.
func Centre(s string, width int) string {
	spare := width - Width(s)
	return Spaces(spare/2) + s + Spaces(spare-spare/2)
}

// Spread puts one text at each end of a line.
func Spread(left, right string, width int) string {
	return left + Spaces(max(width-Width(left)-Width(right), 1)) + right
}

// Indent moves lines to the right.
func Indent(lines []string, by int) []string {
	moved := make([]string, len(lines))
	for i, line := range lines {
		moved[i] = Spaces(by) + line
	}
	return moved
}

// Beside sets blocks side by side, aligned at the top.
func Beside(gap int, blocks ...[]string) []string {
	height := 0
	widths := make([]int, len(blocks))
	for i, block := range blocks {
		height = max(height, len(block))
		widths[i] = Widest(block)
	}
	lines := make([]string, height)
	parts := make([]string, len(blocks))
	for row := range lines {
		for i, block := range blocks {
			parts[i] = Spaces(widths[i])
			if row < len(block) {
				parts[i] = PadRight(block[row], widths[i])
			}
		}
		lines[row] = strings.Join(parts, Spaces(gap))
	}
	return lines
}

// AtLeast pads a block with empty lines, so that what follows it stays put.
func AtLeast(height int, lines []string) []string {
	return slices.Concat(lines, make([]string, max(height-len(lines), 0)))
}

// Middle pads a block above and below to a height.
func Middle(height int, lines []string) []string {
	return AtLeast(height, slices.Concat(make([]string, max(height-len(lines), 0)/2), lines))
}

// Flow sets items after one another with a gap, on as few lines of a width as it can. No item is broken.
func Flow(items []string, gap string, width int) (lines []string) {
	for _, item := range items {
		last := len(lines) - 1
		if last >= 0 && Width(lines[last]+gap+item) <= width {
			lines[last] += gap + item
		} else {
			lines = append(lines, item)
		}
	}
	return lines
}

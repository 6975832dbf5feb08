package views

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/rivo/uniseg"
)

// cells is the one measure of width, the same one that lipgloss and Bubble
// Tea use, whatever the locale.
func cells(s string) int {
	// Finding grapheme clusters is most of a frame's time, and most lines hold
	// only colours, ASCII and our own glyphs.
	width, inColour := 0, false
	for _, r := range s {
		switch {
		case r == ansi.ESC || inColour:
			inColour = r != 'm'
		case r >= ' ' && r <= '~' || r >= '─' && r <= '●' || r == '·':
			width++
		default:
			return ansi.StringWidth(s)
		}
	}
	return width
}

func widest(lines []string) int {
	width := 0
	for _, line := range lines {
		width = max(width, cells(line))
	}
	return width
}

func spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

func padRight(s string, width int) string { return s + spaces(width-cells(s)) }

func padLeft(s string, width int) string { return spaces(width-cells(s)) + s }

func centre(s string, width int) string {
	spare := width - cells(s)
	return spaces(spare/2) + s + spaces(spare-spare/2)
}

// spread puts one text at each end of a line.
func spread(left, right string, width int) string {
	return left + spaces(max(width-cells(left)-cells(right), 1)) + right
}

func each[T any](items []T, draw func(T) string) []string {
	lines := make([]string, len(items))
	for i, item := range items {
		lines[i] = draw(item)
	}
	return lines
}

func nonEmpty(parts []string) []string {
	return slices.DeleteFunc(slices.Clone(parts), func(s string) bool { return s == "" })
}

func indent(lines []string, by int) []string {
	return each(lines, func(line string) string { return spaces(by) + line })
}

// centred centres each line of a page on its own.
func (l *Look) centred(lines ...string) []string {
	return each(lines, func(line string) string { return centre(line, l.width) })
}

// block centres lines as a whole, keeping their left edges together.
func (l *Look) block(lines []string) []string { return indent(lines, (l.width-widest(lines))/2) }

// beside sets blocks side by side, aligned at the top.
func beside(gap int, blocks ...[]string) []string {
	height := 0
	for _, block := range blocks {
		height = max(height, len(block))
	}
	lines := make([]string, height)
	for i, block := range blocks {
		width := widest(block)
		for row, line := range atLeast(height, block) {
			lines[row] += spaces(min(i, 1)*gap) + padRight(line, width)
		}
	}
	return lines
}

// atLeast pads a block with empty lines, so that what follows it stays put.
func atLeast(height int, lines []string) []string {
	return slices.Concat(lines, make([]string, max(height-len(lines), 0)))
}

// middle pads a block above and below to a height.
func middle(height int, lines []string) []string {
	return atLeast(height, slices.Concat(make([]string, max(height-len(lines), 0)/2), lines))
}

// wrap breaks unstyled text by the Unicode rules, which know that Chinese
// has no spaces and that its punctuation must not start a line.
func wrap(paragraph string, width int) []string {
	if first, rest, found := strings.Cut(paragraph, "\n"); found {
		return append(wrap(first, width), wrap(rest, width)...)
	}
	if cells(paragraph) <= width {
		return []string{paragraph}
	}
	var lines []string
	line, used, state := "", 0, -1
	for paragraph != "" {
		var word string
		word, paragraph, _, state = uniseg.FirstLineSegmentInString(paragraph, state)
		if strings.Trim(paragraph, "0123456789") == "" { // a closing figure stays with its word
			word, paragraph = word+paragraph, ""
		}
		if used > 0 && used+cells(strings.TrimRight(word, " ")) > width {
			lines = append(lines, strings.TrimRight(line, " "))
			line, used = "", 0
		}
		if cells(strings.TrimRight(word, " ")) > width {
			pieces := strings.Split(ansi.Hardwrap(word, width, true), "\n")
			lines, word = append(lines, pieces[:len(pieces)-1]...), pieces[len(pieces)-1]
		}
		line, used = line+word, used+cells(word)
	}
	return append(lines, line)
}

// say wraps and centres a paragraph across the page.
func (l *Look) say(i ink, paragraph string) []string {
	return l.centred(i.paintAll(wrap(paragraph, l.width))...)
}

// A part is a run of lines. When a page is too tall, the parts with the
// highest spare go first; a part whose spare is 0 always stays.
type part struct {
	spare int
	lines []string
}

func keep(lines ...string) part { return part{lines: lines} }

func gap(spare int) part { return part{spare, []string{""}} }

// fit stacks as many parts as the height allows.
func fit(height int, parts ...part) []string {
	total := 0
	for _, p := range parts {
		total += len(p.lines)
	}
	for total > height {
		drop := 0
		for i, p := range parts {
			if p.spare >= parts[drop].spare {
				drop = i
			}
		}
		if parts[drop].spare == 0 {
			break
		}
		total -= len(parts[drop].lines)
		parts[drop] = part{}
	}
	lines := make([]string, 0, total)
	for _, p := range parts {
		lines = append(lines, p.lines...)
	}
	return lines
}

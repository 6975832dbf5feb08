package layout

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/rivo/uniseg"
)

// Wrap breaks unstyled text by the Unicode rules, which know that Chinese
// has no spaces and that its punctuation must not start a line.
func Wrap(paragraph string, width int) []string {
	if first, rest, found := strings.Cut(paragraph, "\n"); found {
		return append(Wrap(first, width), Wrap(rest, width)...)
	}
	if Width(paragraph) <= width {
		return []string{paragraph}
	}
	var lines []string
	line := ""
	used := 0
	state := -1
	for paragraph != "" {
		var word string
		word, paragraph, _, state = uniseg.FirstLineSegmentInString(paragraph, state)
		if strings.Trim(paragraph, "0123456789") == "" { // A closing figure stays with its word.
			word += paragraph
			paragraph = ""
		}
		if used > 0 && used+Width(strings.TrimRight(word, " ")) > width {
			lines = append(lines, strings.TrimRight(line, " "))
			line = ""
			used = 0
		}
		if Width(strings.TrimRight(word, " ")) > width {
			pieces := strings.Split(ansi.Hardwrap(word, width, true), "\n")
			lines = append(lines, pieces[:len(pieces)-1]...)
			word = pieces[len(pieces)-1]
		}
		line += word
		used += Width(word)
	}
	return append(lines, line)
}

package views

import (
	"regexp"
	"slices"
	"strings"

	"caicai/views/layout"
)

// Text cannot be wrapped once it is painted. So while an explanation is worded and wrapped, each
// digit that it speaks of is stood in for by a private-use character, which is just as wide.
const placeholderZero = '\uE000'

var placeholders = regexp.MustCompile("[\uE000-\uE009]+")

func fromPlaceholders(run string) string {
	return strings.Map(func(placeholder rune) rune { return placeholder - placeholderZero + '0' }, run)
}

// Explain wraps paragraphs as plain text. In those that the look's explainer has
// worded, the digits that they speak of are coloured.
func (l *Look) Explain(width int, paragraphs ...string) (lines []string) {
	paint := func(run string) string { return l.Accent.Paint(fromPlaceholders(run)) }
	for _, paragraph := range paragraphs {
		for _, line := range layout.Wrap(paragraph, width) {
			lines = append(lines, placeholders.ReplaceAllStringFunc(line, paint))
		}
	}
	return lines
}

// Wrapped breaks paragraphs for printing. The later lines of each are set in under its first.
func Wrapped(paragraphs []string, width int) (lines []string) {
	const hanging = 5
	for _, paragraph := range paragraphs {
		wrapped := layout.Wrap(paragraph, width-hanging)
		lines = slices.Concat(lines, wrapped[:1], layout.Indent(wrapped[1:], hanging))
	}
	return lines
}

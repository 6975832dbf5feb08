package views

import (
	"strings"

	"caicai/views/layout"
)

// ShareText draws a text to pass on. It stands bare at the left edge, so that
// selecting it takes nothing else along.
func (l *Look) ShareText(about, shared, advice string) Page {
	var lines []string
	for line := range strings.SplitSeq(shared, "\n") {
		lines = append(lines, layout.Wrap(line, l.Width-1)...)
	}
	const (
		dropAdvice = iota + 1
		dropAbout
		dropGaps
	)
	return Page{Title: l.Text.Say("results.share"), Body: layout.Fit(l.Height,
		layout.Optional(dropAbout, l.Prose(about)),
		layout.Gap(dropGaps),
		layout.Required(l.Strong.PaintAll(lines)...),
		layout.Gap(dropGaps),
		layout.Optional(dropAdvice, l.Muted.PaintAll(l.Prose(advice))),
	)}
}

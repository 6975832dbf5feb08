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
	return Page{Title: l.Text.Say("results.share"), Body: layout.Fit(l.Height,
		layout.Optional(2, l.Prose(about)),
		layout.Gap(3),
		layout.Required(l.Strong.PaintAll(lines)...),
		layout.Gap(3),
		layout.Optional(1, l.Muted.PaintAll(l.Prose(advice))),
	)}
}

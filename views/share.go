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
		lines = append(lines, layout.Wrap(line, l.width-1)...)
	}
	return Page{title: l.Text.Say("results.share"), body: layout.Fit(l.height,
		layout.Optional(2, l.prose(about)),
		layout.Gap(3),
		layout.Required(l.strong.paintAll(lines)...),
		layout.Gap(3),
		layout.Optional(1, l.muted.paintAll(l.prose(advice))),
	)}
}

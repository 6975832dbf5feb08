package views

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"caicai/views/layout"
)

// Page is the content of one screen. Its body scrolls between a pinned head
// and foot.
type Page struct {
	Title, Status, Warning string
	// Footnote takes the spare line over the help, where there is one.
	Footnote string
	// Detail stands before the status, as far as there is room.
	Detail           []string
	Head, Body, Foot []string
	// Aside is pinned to the left of the body.
	Aside []string
	// The body goes on with this many rows, drawn only when they are in view.
	RowCount int
	Row      func(int) string
}

// AsideGap parts a page's aside from its body.
const AsideGap = 2

// WithWarning returns the page with a few words in its header that must be seen.
func (p Page) WithWarning(warning string) Page {
	p.Warning = warning
	return p
}

func (p Page) length() int { return len(p.Body) + p.RowCount }

func (p Page) line(i int) string {
	if i < len(p.Body) {
		return p.Body[i]
	}
	return p.Row(i - len(p.Body))
}

// Scrolling returns how many lines of a page's body show at once, and how far
// it can be scrolled.
func (l *Look) Scrolling(p Page) (visible, limit int) {
	visible = max(l.Height-len(p.Head)-len(p.Foot), 1)
	return visible, max(p.length()-visible, 0)
}

// Frame draws a page under the header and over the help line, and says where the
// cursor belongs. A notice covers the last lines, but never the foot. The result is never larger than the window.
func (l *Look) Frame(p Page, scroll int, notice, help string) (string, Cursor) {
	return takeCursor(l.drawFrame(p, scroll, notice, help))
}

func (l *Look) drawFrame(p Page, scroll int, notice, help string) string {
	if l.TooSmall() {
		need := l.Text.Say("frame.too_small", minWidth, minHeight, l.windowWidth, l.windowHeight)
		lines := layout.Wrap(need, max(l.windowWidth, 2))
		return l.window(lines, layout.Widest(lines))
	}
	lines := []string{l.header(p)}
	content := l.content(p, scroll)
	if l.hasRule() {
		lines = append(lines, l.Line.Paint(strings.Repeat(l.Glyphs.Border.Top, l.Width)))
		footnote := layout.Centre(l.Muted.Paint(p.Footnote), l.Width)
		content = append(content, ansi.Truncate(footnote, l.Width, l.Glyphs.More))
	}
	content = append(content, help)
	if notice != "" {
		l.cover(content, len(p.Foot), l.CentredBlock(l.Strong.PaintAll(layout.Wrap(notice, l.Width))))
	}
	return l.window(append(lines, content...), l.Width)
}

// cover lays a notice over the lines under the page or, if it needs more, over those above the page's foot.
func (l *Look) cover(content []string, footLines int, notice []string) {
	end := len(content)
	switch {
	case len(notice) == 1 && l.hasRule():
		end-- // The spare line is enough.
	case len(notice) > len(content)-l.Height && footLines > 0:
		end = l.Height - footLines
	}
	notice = notice[:min(len(notice), end)]
	copy(content[end-len(notice):], notice)
}

func (l *Look) header(p Page) string {
	if p.Warning != "" {
		warning := l.Bad.Paint("! " + p.Warning)
		narrower := *l
		narrower.Width -= layout.Width(warning) + columnGap
		return ansi.Truncate(narrower.header(p.WithWarning("")), narrower.Width, "") + "  " + warning
	}
	name := l.Accent.Paint("caicai")
	title := l.Strong.Paint(p.Title)
	status := l.Muted.Paint(p.Status)
	if p.Title != "" {
		name += l.Muted.Paint(" "+l.Glyphs.Crumb+" ") + title
	}
	fits := func(left, right string) bool { return layout.Width(left)+columnGap+layout.Width(right) <= l.Width }
	// On a game's screen the setup tells more than the title does.
	for shown := len(p.Detail); shown > 0; shown-- {
		for _, left := range []string{name, l.Accent.Paint("caicai")} {
			if right := l.Muted.Paint(l.Dotted(append(slices.Clip(p.Detail[:shown]), p.Status)...)); fits(left, right) {
				return layout.Spread(left, right, l.Width)
			}
		}
	}
	for _, left := range []string{name, title, l.Accent.Paint("caicai")} {
		if fits(left, status) {
			return layout.Spread(left, status, l.Width)
		}
	}
	// The last part of a status matters most.
	parts := strings.Split(p.Status, " "+l.Glyphs.dot+" ")
	for len(parts) > 1 && layout.Width(l.Dotted(parts...)) > l.Width {
		parts = slices.Delete(parts, len(parts)-2, len(parts)-1)
	}
	return layout.PadLeft(l.Muted.Paint(l.Dotted(parts...)), l.Width)
}

func (l *Look) content(p Page, scroll int) []string {
	visible, limit := l.Scrolling(p)
	scroll = min(scroll, limit)
	body := make([]string, min(visible, p.length()))
	for i := range body {
		body[i] = p.line(scroll + i)
	}
	rows := len(body)
	if p.Aside != nil {
		body = layout.Beside(AsideGap, layout.AtLeast(visible, p.Aside)[:visible], body)
		body = layout.Each(body, func(line string) string { return ansi.Truncate(line, l.Width, "") })
	}
	l.MarkOverflow(body[:rows], scroll > 0, scroll < limit)
	return slices.Concat(p.Head, layout.Middle(visible, body), p.Foot)[:l.Height]
}

// MarkOverflow puts arrows at the edge of lines that go on above or below.
func (l *Look) MarkOverflow(lines []string, above, below bool) {
	mark := func(i int, arrow string) {
		lines[i] = layout.PadRight(ansi.Truncate(lines[i], l.Width-1, ""), l.Width-1) + l.Accent.Paint(arrow)
	}
	if above {
		mark(0, l.Glyphs.Up)
	}
	if below {
		mark(len(lines)-1, l.Glyphs.Down)
	}
}

// window centres lines of a given width in the window and clips them to it.
func (l *Look) window(lines []string, width int) string {
	lines = lines[:min(len(lines), l.windowHeight)]
	margin := layout.Spaces((l.windowWidth - width) / 2)
	room := l.windowWidth - len(margin)
	size := l.windowHeight
	for _, line := range lines {
		size += len(margin) + len(line)
	}
	var out strings.Builder
	out.Grow(size)
	out.WriteString(strings.Repeat("\n", (l.windowHeight-len(lines))/2))
	for i, line := range lines {
		if i > 0 {
			out.WriteByte('\n')
		}
		line = strings.TrimRight(line, " ")
		if line != "" {
			if len(line) > room && layout.Width(line) > room { // No character is wider than its bytes are many.
				line = ansi.Truncate(line, room, "")
			}
			out.WriteString(margin)
			out.WriteString(line)
		}
	}
	return out.String()
}

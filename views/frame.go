package views

import (
	"slices"
	"strings"

	"caicai/views/layout"

	"github.com/charmbracelet/x/ansi"
)

// Page is the content of one screen. Its body scrolls between a pinned head
// and foot.
type Page struct {
	title, status, warning string
	// footnote takes the spare line over the help, where there is one.
	footnote string
	// detail stands before the status, as far as there is room.
	detail           []string
	head, body, foot []string
	// aside is pinned to the left of the body.
	aside []string
	// The body goes on with this many rows, drawn only when they are in view.
	rows int
	row  func(int) string
}

// asideGap parts a page's aside from its body.
const asideGap = 2

// WithWarning returns the page with a few words in its header that must be seen.
func (p Page) WithWarning(warning string) Page {
	p.warning = warning
	return p
}

func (p Page) length() int { return len(p.body) + p.rows }

func (p Page) line(i int) string {
	if i < len(p.body) {
		return p.body[i]
	}
	return p.row(i - len(p.body))
}

// Scrolling returns how many lines of a page's body show at once, and how far
// it can be scrolled.
func (l *Look) Scrolling(p Page) (visible, limit int) {
	visible = max(l.height-len(p.head)-len(p.foot), 1)
	return visible, max(p.length()-visible, 0)
}

// FrameWithCursor draws a page under the header and over the help line, and says where the
// cursor belongs. A notice covers the last lines, but never the foot. The result is never larger than the window.
func (l *Look) FrameWithCursor(p Page, scroll int, notice, help string) (string, Cursor) {
	return takeCursor(l.frame(p, scroll, notice, help))
}

func (l *Look) frame(p Page, scroll int, notice, help string) string {
	if l.TooSmall() {
		need := l.Text.Say("frame.too_small", minWidth, minHeight, l.windowWidth, l.windowHeight)
		lines := layout.Wrap(need, max(l.windowWidth, 2))
		return l.window(lines, layout.Widest(lines))
	}
	lines := []string{l.header(p)}
	content := l.content(p, scroll)
	if l.ruled() {
		lines = append(lines, l.line.paint(strings.Repeat(l.border.Top, l.width)))
		content = append(content, ansi.Truncate(layout.Centre(l.muted.paint(p.footnote), l.width), l.width, l.more))
	}
	content = append(content, help)
	if notice != "" {
		l.cover(content, len(p.foot), l.block(l.strong.paintAll(layout.Wrap(notice, l.width))))
	}
	return l.window(append(lines, content...), l.width)
}

// cover lays a notice over the lines under the page or, if it needs more, over those above the page's foot.
func (l *Look) cover(content []string, footLines int, notice []string) {
	end := len(content)
	switch {
	case len(notice) == 1 && l.ruled():
		end-- // The spare line is enough.
	case len(notice) > len(content)-l.height && footLines > 0:
		end = l.height - footLines
	}
	notice = notice[:min(len(notice), end)]
	copy(content[end-len(notice):], notice)
}

func (l *Look) header(p Page) string {
	if p.warning != "" {
		warning := l.bad.paint("! " + p.warning)
		narrower := *l
		narrower.width -= layout.Width(warning) + 2
		return ansi.Truncate(narrower.header(p.WithWarning("")), narrower.width, "") + "  " + warning
	}
	name := l.accent.paint("caicai")
	title := l.strong.paint(p.title)
	status := l.muted.paint(p.status)
	if p.title != "" {
		name += l.muted.paint(" "+l.crumb+" ") + title
	}
	fits := func(left, right string) bool { return layout.Width(left)+2+layout.Width(right) <= l.width }
	// On a game's screen the setup tells more than the title does.
	for shown := len(p.detail); shown > 0; shown-- {
		for _, left := range []string{name, l.accent.paint("caicai")} {
			if right := l.muted.paint(l.Dotted(append(slices.Clip(p.detail[:shown]), p.status)...)); fits(left, right) {
				return layout.Spread(left, right, l.width)
			}
		}
	}
	for _, left := range []string{name, title, l.accent.paint("caicai")} {
		if fits(left, status) {
			return layout.Spread(left, status, l.width)
		}
	}
	// The last part of a status matters most.
	parts := strings.Split(p.status, " "+l.dot+" ")
	for len(parts) > 1 && layout.Width(l.Dotted(parts...)) > l.width {
		parts = slices.Delete(parts, len(parts)-2, len(parts)-1)
	}
	return layout.PadLeft(l.muted.paint(l.Dotted(parts...)), l.width)
}

func (l *Look) content(p Page, scroll int) []string {
	visible, limit := l.Scrolling(p)
	scroll = min(scroll, limit)
	body := make([]string, min(visible, p.length()))
	for i := range body {
		body[i] = p.line(scroll + i)
	}
	rows := len(body)
	if p.aside != nil {
		body = layout.Beside(asideGap, layout.AtLeast(visible, p.aside)[:visible], body)
		body = each(body, func(line string) string { return ansi.Truncate(line, l.width, "") })
	}
	l.markMore(body[:rows], scroll > 0, scroll < limit)
	return slices.Concat(p.head, layout.Middle(visible, body), p.foot)[:l.height]
}

// markMore puts arrows at the edge of lines that go on above or below.
func (l *Look) markMore(lines []string, above, below bool) {
	mark := func(i int, arrow string) {
		lines[i] = layout.PadRight(ansi.Truncate(lines[i], l.width-1, ""), l.width-1) + l.accent.paint(arrow)
	}
	if above {
		mark(0, l.up)
	}
	if below {
		mark(len(lines)-1, l.down)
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

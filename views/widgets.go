package views

import (
	"slices"
	"strings"

	"caicai/views/layout"
	"caicai/views/text"
)

const (
	// PointerWidth is what Pointed puts before a label.
	PointerWidth = 2
	// ScrollMargins keep text clear of the scroll marks, by a column on each side.
	ScrollMargins = 2
	// maxProseWidth is the longest line of running text that is easy to read.
	maxProseWidth = 68
	// minTallHeight is the lowest page that has room for boxes and pictures.
	minTallHeight = 18
	// columnGap parts two columns of text.
	columnGap = 2
)

// Boxed draws a border round one line.
func (l *Look) Boxed(edge Style, content string) []string {
	b := l.Glyphs.Border
	across := strings.Repeat(b.Top, layout.Width(content))
	return []string{
		edge.Paint(b.TopLeft + across + b.TopRight),
		edge.Paint(b.Left) + content + edge.Paint(b.Right),
		edge.Paint(b.BottomLeft + across + b.BottomRight),
	}
}

// Pointed marks a chosen label with a pointer, so that colour is not needed.
func (l *Look) Pointed(label string, chosen bool) string {
	if chosen {
		return l.Accent.Paint(l.Glyphs.Pointer + " " + label)
	}
	return "  " + label
}

// buttons draws a row of choices within a width: boxed if asked and if they
// fit, otherwise on as few lines as possible.
func (l *Look) buttons(labels []string, chosen, width int, boxed bool) []string {
	// The buttons are all as wide while there is room for that, and else each is as wide as its label.
	const (
		padding  = 6
		minInner = 12
	)
	even := max(layout.Widest(labels)+padding, minInner)
	for _, form := range []struct{ inner, gap int }{{even, 2}, {even - 2, 2}, {0, 2}, {0, 1}, {0, 0}} {
		if row := l.boxedButtons(labels, chosen, form.inner, form.gap); boxed && layout.Widest(row) <= width {
			return row
		}
	}
	bare := make([]string, len(labels))
	for i, label := range labels {
		bare[i] = l.Pointed(label, i == chosen)
	}
	return layout.Flow(bare, " ", width)
}

func (l *Look) boxedButtons(labels []string, chosen, inner, gap int) []string {
	boxes := make([][]string, len(labels))
	for i, label := range labels {
		edge := l.Line
		if i == chosen {
			edge = l.Accent
		}
		boxes[i] = l.Boxed(edge, layout.Centre(l.Pointed(label, i == chosen)+"  ", inner))
	}
	return layout.Beside(gap, boxes...)
}

// Tall reports whether the page has room for boxes and pictures.
func (l *Look) Tall() bool { return l.Height >= minTallHeight }

// ButtonRow is the row of choices at the foot of a page.
func (l *Look) ButtonRow(labels []string, chosen int) []string {
	return l.CentredBlock(l.buttons(labels, chosen, l.Width, l.Tall()))
}

// FactTable lines up labelled figures within a width.
func (l *Look) FactTable(labels Style, facts []text.Fact, width int) []string {
	column := layout.Widest(layout.Each(facts, func(f text.Fact) string { return f.Label })) + columnGap
	var lines []string
	for _, f := range facts {
		label := f.Label
		for _, value := range layout.Wrap(f.Value, width-column) {
			lines = append(lines, layout.PadRight(labels.Paint(label), column)+value)
			label = ""
		}
	}
	return lines
}

// ProseWidth keeps running text readable and clear of the scroll marks.
func (l *Look) ProseWidth() int { return min(l.Width-ScrollMargins, maxProseWidth) }

// Prose wraps paragraphs.
func (l *Look) Prose(paragraphs ...string) []string {
	var lines []string
	for _, paragraph := range paragraphs {
		lines = append(lines, layout.Wrap(paragraph, l.ProseWidth())...)
	}
	return lines
}

// Shortened drops the last parts of a dotted text until it fits, or else all of it.
func (l *Look) Shortened(dotted string, width int) string {
	for layout.Width(dotted) > width {
		dotted = dotted[:max(strings.LastIndex(dotted, " "+l.Glyphs.dot+" "), 0)]
	}
	return dotted
}

// Section is a heading over its lines, set off from what comes before.
func (l *Look) Section(heading string, lines ...string) []string {
	return slices.Concat([]string{""}, l.Accent.PaintAll(l.Prose(heading)), lines)
}

// Choices is a row of buttons.
type Choices struct {
	Labels []string
	Chosen int
}

// CentredLines centres each line of a page on its own.
func (l *Look) CentredLines(lines ...string) []string {
	return layout.Each(lines, func(line string) string { return layout.Centre(line, l.Width) })
}

// CentredBlock centres lines as a whole, keeping their left edges together.
func (l *Look) CentredBlock(lines []string) []string {
	return layout.Indent(lines, (l.Width-layout.Widest(lines))/2)
}

// CentredText wraps and centres a paragraph across the page.
func (l *Look) CentredText(tone Style, paragraph string) []string {
	return l.CentredLines(tone.PaintAll(layout.Wrap(paragraph, l.Width))...)
}

// CentredParts centres a dotted list of parts, and breaks its lines between the parts where it can.
func (l *Look) CentredParts(tone Style, parts ...string) []string {
	lines := []string{""}
	for _, part := range parts {
		if longer := l.Dotted(lines[len(lines)-1], part); layout.Width(longer) <= l.Width {
			lines[len(lines)-1] = longer
		} else {
			lines = append(lines, part)
		}
	}
	return l.CentredText(tone, strings.Join(lines, "\n"))
}

package views

import (
	"slices"
	"strings"

	"caicai/views/layout"
	"caicai/views/text"
)

// boxed draws a border round one line.
func (l *Look) boxed(edge style, content string) []string {
	b := l.border
	across := strings.Repeat(b.Top, layout.Width(content))
	return []string{
		edge.paint(b.TopLeft + across + b.TopRight),
		edge.paint(b.Left) + content + edge.paint(b.Right),
		edge.paint(b.BottomLeft + across + b.BottomRight),
	}
}

// pointed marks a chosen label with a pointer, so that colour is not needed.
func (l *Look) pointed(label string, chosen bool) string {
	if chosen {
		return l.accent.paint(l.pointer + " " + label)
	}
	return "  " + label
}

// buttons draws a row of choices within a width: boxed if asked and if they
// fit, otherwise on as few lines as possible.
func (l *Look) buttons(labels []string, chosen, width int, boxed bool) []string {
	// The buttons are all as wide while there is room for that, and else each is as wide as its label.
	even := max(layout.Widest(labels)+6, 12)
	for _, form := range []struct{ inner, gap int }{{even, 2}, {even - 2, 2}, {0, 2}, {0, 1}, {0, 0}} {
		if row := l.boxedButtons(labels, chosen, form.inner, form.gap); boxed && layout.Widest(row) <= width {
			return row
		}
	}
	bare := make([]string, len(labels))
	for i, label := range labels {
		bare[i] = l.pointed(label, i == chosen)
	}
	return layout.Flow(bare, " ", width)
}

func (l *Look) boxedButtons(labels []string, chosen, inner, gap int) []string {
	boxes := make([][]string, len(labels))
	for i, label := range labels {
		edge := l.line
		if i == chosen {
			edge = l.accent
		}
		boxes[i] = l.boxed(edge, layout.Centre(l.pointed(label, i == chosen)+"  ", inner))
	}
	return layout.Beside(gap, boxes...)
}

// tall reports whether the page has room for boxes and pictures.
func (l *Look) tall() bool { return l.height >= 18 }

// buttonRow is the row of choices at the foot of a page.
func (l *Look) buttonRow(labels []string, chosen int) []string {
	return l.block(l.buttons(labels, chosen, l.width, l.tall()))
}

// facts lines up labelled figures within a width.
func (l *Look) facts(labels style, facts []text.Fact, width int) []string {
	column := layout.Widest(each(facts, func(f text.Fact) string { return f.Label })) + 2
	var lines []string
	for _, f := range facts {
		label := f.Label
		for _, value := range layout.Wrap(f.Value, width-column) {
			lines = append(lines, layout.PadRight(labels.paint(label), column)+value)
			label = ""
		}
	}
	return lines
}

// proseWidth keeps running text readable and clear of the scroll marks.
func (l *Look) proseWidth() int { return min(l.width-2, 68) }

// prose wraps paragraphs.
func (l *Look) prose(paragraphs ...string) []string {
	var lines []string
	for _, paragraph := range paragraphs {
		lines = append(lines, layout.Wrap(paragraph, l.proseWidth())...)
	}
	return lines
}

// shortened drops the last parts of a dotted text until it fits, or else all of it.
func (l *Look) shortened(dotted string, width int) string {
	for layout.Width(dotted) > width {
		dotted = dotted[:max(strings.LastIndex(dotted, " "+l.dot+" "), 0)]
	}
	return dotted
}

// section is a heading over its lines, set off from what comes before.
func (l *Look) section(heading string, lines ...string) []string {
	return slices.Concat([]string{""}, l.accent.paintAll(l.prose(heading)), lines)
}

// Choices is a row of buttons.
type Choices struct {
	Labels []string
	Chosen int
}

// centred centres each line of a page on its own.
func (l *Look) centred(lines ...string) []string {
	return each(lines, func(line string) string { return layout.Centre(line, l.width) })
}

// block centres lines as a whole, keeping their left edges together.
func (l *Look) block(lines []string) []string {
	return layout.Indent(lines, (l.width-layout.Widest(lines))/2)
}

// say wraps and centres a paragraph across the page.
func (l *Look) say(tone style, paragraph string) []string {
	return l.centred(tone.paintAll(layout.Wrap(paragraph, l.width))...)
}

// sayDotted is say for a list of parts, none of which is broken if it can be helped.
func (l *Look) sayDotted(tone style, parts ...string) []string {
	lines := []string{""}
	for _, part := range parts {
		if longer := l.Dotted(lines[len(lines)-1], part); layout.Width(longer) <= l.width {
			lines[len(lines)-1] = longer
		} else {
			lines = append(lines, part)
		}
	}
	return l.say(tone, strings.Join(lines, "\n"))
}

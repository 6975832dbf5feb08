package views

import (
	"slices"
	"strings"

	"caicai/views/text"
)

// boxed draws a border round one line.
func (l *Look) boxed(edge ink, content string) []string {
	b := l.border
	across := strings.Repeat(b.Top, cells(content))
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
	inner := max(widest(labels)+6, 12)
	if len(labels)*(inner+4)-2 > width {
		inner -= 2
	}
	if boxed && len(labels)*(inner+4)-2 <= width {
		boxes := make([][]string, len(labels))
		for i, label := range labels {
			edge := l.line
			if i == chosen {
				edge = l.accent
			}
			boxes[i] = l.boxed(edge, centre(l.pointed(label, i == chosen)+"  ", inner))
		}
		return beside(2, boxes...)
	}
	lines := []string{""}
	for i, label := range labels {
		button := l.pointed(label, i == chosen) + " "
		if cells(lines[len(lines)-1]+button) > width+1 {
			lines = append(lines, "")
		}
		lines[len(lines)-1] += button
	}
	return each(lines, func(line string) string { return strings.TrimSuffix(line, " ") })
}

// tall reports whether the page has room for boxes and pictures.
func (l *Look) tall() bool { return l.height >= 18 }

// buttonRow is the row of choices at the foot of a page.
func (l *Look) buttonRow(labels []string, chosen int) []string {
	return l.block(l.buttons(labels, chosen, l.width, l.tall()))
}

// facts lines up labelled figures within a width.
func (l *Look) facts(labels ink, facts []text.Fact, width int) []string {
	column := widest(each(facts, func(f text.Fact) string { return f.Label })) + 2
	var lines []string
	for _, f := range facts {
		label := f.Label
		for _, value := range wrap(f.Value, width-column) {
			lines = append(lines, padRight(labels.paint(label), column)+value)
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
		lines = append(lines, wrap(paragraph, l.proseWidth())...)
	}
	return lines
}

// phrases joins short phrases into lines, without breaking any.
func (l *Look) phrases(phrases []string, width int) (lines []string) {
	for _, phrase := range phrases {
		if last := len(lines) - 1; last >= 0 && cells(l.Dotted(lines[last], phrase)) <= width {
			lines[last] = l.Dotted(lines[last], phrase)
		} else {
			lines = append(lines, phrase)
		}
	}
	return lines
}

// shortened drops the last parts of a dotted text until it fits, or else all of it.
func (l *Look) shortened(dotted string, width int) string {
	for cells(dotted) > width {
		dotted = dotted[:max(strings.LastIndex(dotted, " "+l.dot+" "), 0)]
	}
	return dotted
}

// section is a heading over its lines, set off from what comes before.
func (l *Look) section(heading string, lines ...string) []string {
	return slices.Concat([]string{""}, l.accent.paintAll(l.prose(heading)), lines)
}

// around returns the first of height rows to show so that a chosen row of a
// list is in view.
func around(chosen, length, height int) int {
	return max(min(chosen-height/2, length-height), 0)
}

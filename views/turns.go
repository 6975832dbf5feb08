package views

import (
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/lipgloss/table"

	"caicai/engine/guess"
)

// tableChrome is the lines that a table's borders and heading take.
const tableChrome = 4

// A sheet is one board's history, ready to be drawn.
type sheet struct {
	turns  []guess.Turn
	digits int
	// slots is how many rows to rule, played or not.
	slots int
}

func (l *Look) clue(c guess.Clue) string {
	half := func(i ink, count uint8, letter string) string {
		if count == 0 {
			i = l.muted
		}
		return i.paint(strconv.Itoa(int(count)) + letter)
	}
	return half(l.good, c.A, "A") + half(l.near, c.B, "B")
}

func (l *Look) pegs(t guess.Turn) string {
	a, b := int(t.Clue.A), int(t.Clue.B)
	return l.good.paint(strings.Repeat(l.inPlace, a)) + l.near.paint(strings.Repeat(l.misplaced, b)) +
		l.line.paint(strings.Repeat(l.miss, t.Guess.Len()-a-b))
}

func (l *Look) legend() []string {
	return []string{
		l.good.paint("A "+l.inPlace) + " " + l.muted.paint(l.Say("guess.legend_a")),
		l.near.paint("B "+l.misplaced) + " " + l.muted.paint(l.Say("guess.legend_b")),
	}
}

func (l *Look) digits(_ sheet, n guess.Number, between string) string {
	return strings.Join(strings.Split(n.String(), ""), between)
}

// visible returns the rows to show in a height: the latest, or those that are
// back rows earlier.
func (s sheet) visible(height, back int) (first, end int) {
	height = min(height, s.slots)
	end = max(min(len(s.turns)+1, s.slots)-back, height)
	return end - height, end
}

// rowNumber labels row i; at an edge with more guesses beyond, it is an arrow.
func (l *Look) rowNumber(s sheet, i, first, end int) string {
	label, tone := strconv.Itoa(i+1), l.muted
	switch {
	case i == first && first > 0:
		label, tone = l.up, l.accent
	case i == end-1 && end < len(s.turns):
		label, tone = l.down, l.accent
	case i > len(s.turns):
		tone = l.line
	}
	return padLeft(tone.paint(label), len(strconv.Itoa(s.slots)))
}

// table draws a sheet with borders, in at most height lines. Measuring cells
// is most of a frame's time, so lipgloss rules one empty row and the rest,
// whose widths are known, are cut to match it.
func (l *Look) table(s sheet, height, back int) []string {
	headings := []string{"#", l.Say("guess.column_guess"), l.Say("guess.column_clue"), ""}
	widths := []int{len(strconv.Itoa(s.slots)), max(2*s.digits-1, cells(headings[1])), max(4, cells(headings[2])), s.digits}
	cell := l.renderer.NewStyle().Padding(0, 1)
	ruled := strings.Split(table.New().Border(l.border).BorderStyle(l.renderer.NewStyle()).
		StyleFunc(func(_, _ int) lipgloss.Style { return cell }).
		Headers(headings...).Row(each(widths, spaces)...).String(), "\n")

	bar := l.line.paint(l.border.Left)
	row := func(values ...string) string {
		line := bar
		for i, value := range values {
			line += " " + padRight(value, widths[i]) + " " + bar
		}
		return line
	}
	lines := []string{l.line.paint(ruled[0]), row(l.muted.paintAll(headings)...), l.line.paint(ruled[2])}
	first, end := s.visible(height-tableChrome, back)
	for i := first; i < end; i++ {
		if number := l.rowNumber(s, i, first, end); i < len(s.turns) {
			turn := s.turns[i]
			lines = append(lines, row(number, l.digits(s, turn.Guess, " "), l.clue(turn.Clue), l.pegs(turn)))
		} else {
			lines = append(lines, row(number, "", "", ""))
		}
	}
	return append(lines, l.line.paint(ruled[len(ruled)-1]))
}

// list draws a sheet without borders, in columns of at most height lines.
func (l *Look) list(s sheet, height, columns, back int) []string {
	first, end := s.visible(height*columns, back)
	blocks := make([][]string, (end-first+height-1)/height)
	for i := first; i < end; i++ {
		row := l.line.paint(strings.Repeat(l.miss, s.digits)) + spaces(5)
		if i < len(s.turns) {
			row = l.digits(s, s.turns[i].Guess, "") + " " + l.clue(s.turns[i].Clue)
		}
		column := (i - first) / height
		blocks[column] = append(blocks[column], l.rowNumber(s, i, first, end)+" "+row)
	}
	return beside(2, blocks...)
}

// history draws a sheet in the best form that fits a space.
func (l *Look) history(s sheet, width, height, back int) []string {
	if height >= tableChrome+min(s.slots, 7) {
		if drawn := l.table(s, height, back); widest(drawn[:1]) <= width {
			return drawn
		}
	}
	columnWidth := len(strconv.Itoa(s.slots)) + s.digits + 6
	return l.list(s, max(height, 1), max((width+2)/(columnWidth+2), 1), back)
}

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

// table draws a sheet with borders, in at most height lines.
func (l *Look) table(s sheet, height, back int) []string {
	first, end := s.visible(height-tableChrome, back)
	// Each column goes in as one tall cell: a table costs by the cell.
	var columns [4][]string
	for i := first; i < end; i++ {
		row := [4]string{l.rowNumber(s, i, first, end), spaces(2*s.digits - 1), spaces(4), spaces(s.digits)}
		if i < len(s.turns) {
			turn := s.turns[i]
			row[1], row[2], row[3] = l.digits(s, turn.Guess, " "), l.clue(turn.Clue), l.pegs(turn)
		}
		for c, cell := range row {
			columns[c] = append(columns[c], " "+cell+" ")
		}
	}
	heading := func(s string) string { return " " + l.muted.paint(s) + " " }
	cell := l.renderer.NewStyle()
	drawn := table.New().
		Border(l.border).BorderStyle(cell.Transform(l.line.paint)).
		StyleFunc(func(_, _ int) lipgloss.Style { return cell }).
		Headers(heading("#"), heading(l.Say("guess.column_guess")), heading(l.Say("guess.column_clue")), "").
		Row(each(columns[:], func(column []string) string { return strings.Join(column, "\n") })...)
	return strings.Split(drawn.String(), "\n")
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

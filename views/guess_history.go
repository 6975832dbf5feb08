package views

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/lipgloss/table"
	"github.com/charmbracelet/x/ansi"

	"caicai/engine/guess"
	"caicai/views/layout"
)

// tableChrome is the lines that a table's borders and heading take.
const tableChrome = 4

// A sheet is one board's history, ready to be drawn.
type sheet struct {
	guess.Board
	digits int
	// slots is how many rows to rule, played or not.
	slots int
	// cited holds the rows that a message is about.
	cited []int
	// lit holds the digits that the message counts in those rows.
	lit guess.Digits
	// entry is the next guess as far as it goes, if that is typed on this sheet.
	entry *Entry
	// whole is set if every row must be in view, because the sheet cannot be scrolled.
	whole bool
	// credited marks each digit with what it earned against the answer.
	credited bool
}

func sheetsOf(g *guess.Game) []sheet { return sheetsFor(g.Setup(), g.Boards()) }

func sheetsFor(setup guess.Setup, boards []guess.Board) (sheets []sheet) {
	slots := setup.Max
	if slots == 0 {
		slots = max(len(boards[0].Turns)+1, len(boards[len(boards)-1].Turns), 9)
	}
	for _, b := range boards {
		sheets = append(sheets, sheet{Board: b, digits: setup.Digits, slots: slots})
	}
	return sheets
}

func (l *Look) clue(c guess.Clue) string {
	half := func(tone style, count uint8, letter string) string {
		if count == 0 {
			tone = l.muted
		}
		return tone.paint(strconv.Itoa(int(count)) + letter)
	}
	return half(l.good, c.A, "A") + half(l.near, c.B, "B")
}

func (l *Look) pegs(t guess.Turn) string {
	a := int(t.Clue.A)
	b := int(t.Clue.B)
	return l.good.paint(strings.Repeat(l.inPlace, a)) + l.near.paint(strings.Repeat(l.misplaced, b)) +
		l.line.paint(strings.Repeat(l.miss, t.Guess.Len()-a-b))
}

func (l *Look) legend() []string {
	return []string{
		l.good.paint("A "+l.inPlace) + " " + l.muted.paint(l.Say("guess.legend_a")),
		l.near.paint("B "+l.misplaced) + " " + l.muted.paint(l.Say("guess.legend_b")),
	}
}

// legendFor explains A and B once a sheet has a clue on it.
func (l *Look) legendFor(s sheet) []string {
	if len(s.Turns) == 0 && s.Proposed.Len() == 0 {
		return nil
	}
	return l.legend()
}

func (l *Look) markStyle(mark guess.Mark) (tone style, sign string) {
	switch mark {
	case guess.MarkedOut:
		return l.muted, l.out
	case guess.MarkedIn:
		return l.strong, l.in
	default:
		return l.plain, ""
	}
}

// digits draws a guess that stands in a row.
func (l *Look) digits(s sheet, row int, n guess.Number, between string) string {
	drawn := make([]string, n.Len())
	for place := range drawn {
		tone, mark := l.digitStyle(s, row, n, place)
		drawn[place] = tone.paint(strconv.Itoa(n.Digit(place)) + mark)
	}
	return strings.Join(drawn, between)
}

// digitStyle shows what a digit earned, on a credited sheet. On another, a digit that the notes put
// out is struck through, and one that they put in is underlined; their own grid says the same with marks.
func (l *Look) digitStyle(s sheet, row int, n guess.Number, place int) (tone style, mark string) {
	isCounted := s.lit.Has(n.Digit(place)) && s.Notes[n.Digit(place)] != guess.MarkedOut
	if isCounted && slices.Contains(s.cited, row) {
		return l.accent, ""
	}
	if s.credited {
		credit := guess.Credits(s.Answer, n)[place]
		return [...]style{l.muted, l.good, l.near}[credit], [...]string{" ", l.inPlace, l.misplaced}[credit]
	}
	noted := [...]style{guess.Unmarked: l.plain, guess.MarkedOut: l.notedOut, guess.MarkedIn: l.notedIn}
	return noted[s.Notes[n.Digit(place)]], ""
}

// cellsOf draws row i: its guess, its clue and its pegs, as far as it has them.
func (l *Look) cellsOf(s sheet, i int, between string) (played, clue, pegs string) {
	switch {
	case i < len(s.Turns):
		turn := s.Turns[i]
		if s.credited { // The marks say all that the pegs would.
			return l.digits(s, i, turn.Guess, between), l.clue(turn.Clue), ""
		}
		return l.digits(s, i, turn.Guess, between), l.clue(turn.Clue), l.pegs(turn)
	case i == len(s.Turns) && s.Proposed.Len() > 0:
		return l.accent.paint(l.digits(s, i, s.Proposed, between)), l.accent.paint("?A?B"), ""
	}
	return "", "", ""
}

// visible returns the rows to show in a height: the latest, or those that are
// back rows earlier.
func (s sheet) visible(height, back int) (first, end int) {
	height = min(height, s.slots)
	end = max(min(len(s.Turns)+1, s.slots)-back, height)
	return end - height, end
}

// rowNumber labels row i; at an edge with more guesses beyond, it is an arrow.
func (l *Look) rowNumber(s sheet, i, first, end int) string {
	label := strconv.Itoa(i + 1)
	tone := l.muted
	switch {
	case slices.Contains(s.Conflict, i):
		tone = l.bad
	case slices.Contains(s.cited, i):
		tone = l.accent
	case i == first && first > 0:
		label = l.up
		tone = l.accent
	case i == end-1 && end < len(s.Turns):
		label = l.down
		tone = l.accent
	case i > len(s.Turns):
		tone = l.line
	}
	return layout.PadLeft(tone.paint(label), len(strconv.Itoa(s.slots)))
}

func (l *Look) columns(s sheet) (headings []string, widths []int) {
	headings = []string{"#", l.Say("guess.column_guess"), l.Say("guess.column_clue"), ""}
	widths = []int{len(strconv.Itoa(s.slots)), max(2*s.digits-1, layout.Width(headings[1])), max(4, layout.Width(headings[2])), s.digits}
	if s.credited {
		widths[1] += s.digits
		return headings[:3], widths[:3]
	}
	return headings, widths
}

func (l *Look) tableWidth(s sheet) int {
	_, widths := l.columns(s)
	total := 1
	for _, width := range widths {
		total += width + 3
	}
	return total
}

// table draws a sheet with borders, and at most so many rows.
func (l *Look) table(s sheet, rows, back int) []string {
	headings, widths := l.columns(s)
	for i, width := range widths { // The table keeps its width as it fills.
		headings[i] = layout.PadRight(l.muted.paint(headings[i]), width)
	}
	first, end := s.visible(rows, back)
	frame := l.tableFrame(headings)
	head := frame[:tableChrome-1]
	foot := frame[len(frame)-1]
	lines := slices.Clone(head)
	edge := l.line.paint(l.border.Left)
	for i := first; i < end; i++ {
		played, clue, pegs := l.cellsOf(s, i, " ")
		parts := []string{edge}
		for column, cell := range []string{l.rowNumber(s, i, first, end), played, clue, pegs}[:len(widths)] {
			parts = append(parts, layout.PadRight(cell, widths[column]), edge)
		}
		lines = append(lines, strings.Join(parts, " "))
	}
	lines = append(lines, foot)
	for _, i := range s.cited {
		row := i - first + tableChrome - 1
		if i >= first && i < end {
			lines[row] = l.accent.paint(l.pointer) + ansi.TruncateLeft(lines[row], 1, "")
		}
	}
	return lines
}

// tableFrame draws a table that has one empty row. The real rows are set into it
// afterwards, since having lipgloss measure them all for every guess is slow.
func (l *Look) tableFrame(headings []string) []string {
	return l.tables.get(strings.Join(headings, "\t"), func() []string {
		cell := l.renderer.NewStyle().Padding(0, 1)
		empty := table.New().Border(l.border).BorderStyle(l.renderer.NewStyle()).
			StyleFunc(func(_, _ int) lipgloss.Style { return cell }).Headers(headings...).Row(make([]string, len(headings))...)
		// The borders are painted afterwards, so that the table need not measure their colours.
		return each(strings.Split(empty.String(), "\n"), func(line string) string {
			if strings.HasPrefix(line, l.border.Left) {
				return strings.ReplaceAll(line, l.border.Left, l.line.paint(l.border.Left))
			}
			return l.line.paint(line)
		})
	})
}

// A historyForm is how a sheet is drawn in some space.
type historyForm struct {
	// A form that is neither ruled nor tiled is a bare list.
	ruled, tiled  bool
	rows, columns int
}

// formFor returns the best form of a sheet that fits a space.
func (l *Look) formFor(s sheet, width, height int) historyForm {
	minRows := min(s.slots, 6)
	if s.whole {
		minRows = s.slots
	}
	if height >= tableChrome+minRows && l.tableWidth(s) <= width {
		return historyForm{ruled: true, rows: height - tableChrome, columns: 1}
	}
	columnWidth := len(strconv.Itoa(s.slots)) + s.digits + 6
	return historyForm{rows: max(height, 1), columns: max((width+2)/(columnWidth+2), 1)}
}

// list draws a sheet without borders, in columns of at most height lines.
func (l *Look) list(s sheet, height, columns, back int) []string {
	first, end := s.visible(height*columns, back)
	blocks := make([][]string, (end-first+height-1)/height)
	for i := first; i < end; i++ {
		played, clue, _ := l.cellsOf(s, i, "")
		row := layout.PadRight(cmp.Or(played, l.line.paint(strings.Repeat(l.miss, s.digits))), s.digits) + " " + layout.PadRight(clue, 4)
		column := (i - first) / height
		between := " "
		if slices.Contains(s.cited, i) {
			between = l.accent.paint(l.pointer)
		}
		blocks[column] = append(blocks[column], l.rowNumber(s, i, first, end)+between+row)
	}
	return layout.Beside(2, blocks...)
}

func (l *Look) history(s sheet, form historyForm, back int) []string {
	if form.tiled {
		return l.tiles(s, form.rows, back)
	}
	if form.ruled {
		return l.table(s, form.rows, back)
	}
	return l.list(s, form.rows, form.columns, back)
}

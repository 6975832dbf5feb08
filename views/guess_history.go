package views

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"caicai/engine/guess"
	"caicai/views/layout"
)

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
		l.good.paint("A "+l.inPlace) + " " + l.muted.paint(l.Text.Say("guess.legend_a")),
		l.near.paint("B "+l.misplaced) + " " + l.muted.paint(l.Text.Say("guess.legend_b")),
	}
}

// legendFor explains A and B once a sheet has a clue on it.
func (l *Look) legendFor(s sheet) []string {
	if len(s.Turns) == 0 && s.Proposed.Len() == 0 {
		return nil
	}
	return l.legend()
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

func clueSheet(rules guess.Rules, turns []guess.Turn, notes guess.Grid) sheet {
	return sheet{Board: guess.Board{Turns: turns, Notes: notes.Marks(rules)}, digits: rules.Digits, slots: max(len(turns), 1), whole: true}
}

// finishedSheet credits each digit, if the board's answer is known.
func finishedSheet(b guess.Board, digits int) sheet {
	b.Notes = [10]guess.Mark{}
	return sheet{Board: b, digits: digits, slots: max(len(b.Turns), 1), whole: true, credited: b.Answer.Len() > 0 && b.Conflict == nil}
}

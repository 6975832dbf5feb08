package board

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"caicai/engine/guess"
	"caicai/views"
	"caicai/views/layout"
)

// A History is one board's history, ready to be drawn.
type History struct {
	guess.Board
	Digits int
	// Slots is how many rows to rule, played or not.
	Slots int
	// Cited holds the rows that a message is about.
	Cited []int
	// Lit holds the digits that the message counts in those rows.
	Lit guess.Digits
	// entry is the next guess as far as it goes, if that is typed on this sheet.
	entry *views.Entry
	// whole is set if every row must be in view, because the sheet cannot be scrolled.
	whole bool
	// credited marks each digit with what it earned against the answer.
	credited bool
}

func HistoriesOf(g *guess.Game) []History { return HistoriesFor(g.Setup(), g.Boards()) }

func HistoriesFor(setup guess.Setup, boards []guess.Board) (sheets []History) {
	slots := setup.Max
	if slots == 0 {
		slots = max(len(boards[0].Turns)+1, len(boards[len(boards)-1].Turns), 9)
	}
	for _, b := range boards {
		sheets = append(sheets, History{Board: b, Digits: setup.Digits, Slots: slots})
	}
	return sheets
}

func DrawClue(l *views.Look, c guess.Clue) string {
	half := func(tone views.Style, count uint8, letter string) string {
		if count == 0 {
			tone = l.Muted
		}
		return tone.Paint(strconv.Itoa(int(count)) + letter)
	}
	return half(l.Good, c.A, "A") + half(l.Near, c.B, "B")
}

func DrawPegs(l *views.Look, t guess.Turn) string {
	a := int(t.Clue.A)
	b := int(t.Clue.B)
	return l.Good.Paint(strings.Repeat(l.Glyphs.InPlace, a)) + l.Near.Paint(strings.Repeat(l.Glyphs.Misplaced, b)) +
		l.Line.Paint(strings.Repeat(l.Glyphs.Miss, t.Guess.Len()-a-b))
}

func Legend(l *views.Look) []string {
	return []string{
		l.Good.Paint("A "+l.Glyphs.InPlace) + " " + l.Muted.Paint(l.Text.Say("guess.legend_a")),
		l.Near.Paint("B "+l.Glyphs.Misplaced) + " " + l.Muted.Paint(l.Text.Say("guess.legend_b")),
	}
}

// legend explains A and B once a sheet has a clue on it.
func (s History) legend(l *views.Look) []string {
	if len(s.Turns) == 0 && s.Proposed.Len() == 0 {
		return nil
	}
	return Legend(l)
}

// drawGuess draws a guess that stands in a row.
func (s History) drawGuess(l *views.Look, row int, n guess.Number, between string) string {
	drawn := make([]string, n.Len())
	for place := range drawn {
		tone, mark := s.digitStyle(l, row, n, place)
		drawn[place] = tone.Paint(strconv.Itoa(n.Digit(place)) + mark)
	}
	return strings.Join(drawn, between)
}

// digitStyle shows what a digit earned, on a credited sheet. On another, a digit that the notes put
// out is struck through, and one that they put in is underlined; their own grid says the same with marks.
func (s History) digitStyle(l *views.Look, row int, n guess.Number, place int) (tone views.Style, mark string) {
	isCounted := s.Lit.Has(n.Digit(place)) && s.Notes[n.Digit(place)] != guess.MarkedOut
	if isCounted && slices.Contains(s.Cited, row) {
		return l.Accent, ""
	}
	if s.credited {
		credit := guess.Credits(s.Answer, n)[place]
		return [...]views.Style{l.Muted, l.Good, l.Near}[credit], [...]string{" ", l.Glyphs.InPlace, l.Glyphs.Misplaced}[credit]
	}
	noted := [...]views.Style{guess.Unmarked: l.Plain, guess.MarkedOut: l.NotedOut, guess.MarkedIn: l.NotedIn}
	return noted[s.Notes[n.Digit(place)]], ""
}

// cells draws row i: its guess, its clue and its pegs, as far as it has them.
func (s History) cells(l *views.Look, i int, between string) (played, clue, pegs string) {
	switch {
	case i < len(s.Turns):
		turn := s.Turns[i]
		if s.credited { // The marks say all that the pegs would.
			return s.drawGuess(l, i, turn.Guess, between), DrawClue(l, turn.Clue), ""
		}
		return s.drawGuess(l, i, turn.Guess, between), DrawClue(l, turn.Clue), DrawPegs(l, turn)
	case i == len(s.Turns) && s.Proposed.Len() > 0:
		return l.Accent.Paint(s.drawGuess(l, i, s.Proposed, between)), l.Accent.Paint("?A?B"), ""
	}
	return "", "", ""
}

// visible returns the rows to show in a height: the latest, or those that are
// back rows earlier.
func (s History) visible(height, back int) (first, end int) {
	height = min(height, s.Slots)
	end = max(min(len(s.Turns)+1, s.Slots)-back, height)
	return end - height, end
}

// rowNumber labels row i; at an edge with more guesses beyond, it is an arrow.
func (s History) rowNumber(l *views.Look, i, first, end int) string {
	label := strconv.Itoa(i + 1)
	tone := l.Muted
	switch {
	case slices.Contains(s.Conflict, i):
		tone = l.Bad
	case slices.Contains(s.Cited, i):
		tone = l.Accent
	case i == first && first > 0:
		label = l.Glyphs.Up
		tone = l.Accent
	case i == end-1 && end < len(s.Turns):
		label = l.Glyphs.Down
		tone = l.Accent
	case i > len(s.Turns):
		tone = l.Line
	}
	return layout.PadLeft(tone.Paint(label), len(strconv.Itoa(s.Slots)))
}

// A Form is how a sheet is drawn in some space.
type Form struct {
	// A form that is neither ruled nor tiled is a bare list.
	ruled, tiled  bool
	rows, columns int
}

// BestForm returns the best form of a sheet that fits a space.
func (s History) BestForm(l *views.Look, width, height int) Form {
	minRows := min(s.Slots, 6)
	if s.whole {
		minRows = s.Slots
	}
	if height >= tableBorderLines+minRows && s.TableWidth(l) <= width {
		return Form{ruled: true, rows: height - tableBorderLines, columns: 1}
	}
	columnWidth := len(strconv.Itoa(s.Slots)) + s.Digits + 6
	return Form{rows: max(height, 1), columns: max((width+2)/(columnWidth+2), 1)}
}

// DrawList draws a sheet without borders, in columns of at most height lines.
func (s History) DrawList(l *views.Look, height, columns, back int) []string {
	first, end := s.visible(height*columns, back)
	blocks := make([][]string, (end-first+height-1)/height)
	for i := first; i < end; i++ {
		played, clue, _ := s.cells(l, i, "")
		row := layout.PadRight(cmp.Or(played, l.Line.Paint(strings.Repeat(l.Glyphs.Miss, s.Digits))), s.Digits) + " " + layout.PadRight(clue, 4)
		column := (i - first) / height
		between := " "
		if slices.Contains(s.Cited, i) {
			between = l.Accent.Paint(l.Glyphs.Pointer)
		}
		blocks[column] = append(blocks[column], s.rowNumber(l, i, first, end)+between+row)
	}
	return layout.Beside(2, blocks...)
}

func (s History) Draw(l *views.Look, form Form, back int) []string {
	if form.tiled {
		return s.drawTiles(l, form.rows, back)
	}
	if form.ruled {
		return s.DrawTable(l, form.rows, back)
	}
	return s.DrawList(l, form.rows, form.columns, back)
}

func ClueHistory(rules guess.Rules, turns []guess.Turn, notes guess.Grid) History {
	return History{Board: guess.Board{Turns: turns, Notes: notes.Marks(rules)}, Digits: rules.Digits, Slots: max(len(turns), 1), whole: true}
}

// FinishedHistory credits each digit, if the board's answer is known.
func FinishedHistory(b guess.Board, digits int) History {
	b.Notes = [10]guess.Mark{}
	return History{Board: b, Digits: digits, Slots: max(len(b.Turns), 1), whole: true, credited: b.Answer.Len() > 0 && b.Conflict == nil}
}

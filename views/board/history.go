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

const (
	// ClueLength is the number of characters in a clue.
	ClueLength = len("1A2B")
	// UnlimitedRows is how many rows are ruled to begin with where there is no limit on guesses.
	UnlimitedRows = 9
	// minTableRows is the fewest rows that are worth the lines that a table's borders take.
	minTableRows = 6
	// listGap is between the columns of a bare list.
	listGap = 2
)

// A History is one board's guesses and clues, ready to be drawn.
type History struct {
	guess.Board
	Digits int
	// Slots is how many rows to rule, played or not.
	Slots int
	// Cited holds the rows that a message is about.
	Cited []int
	// Lit holds the digits that the message counts in those rows.
	Lit guess.Digits
	// NoPegs is for a beginner, who would read the pegs as standing for the places.
	NoPegs bool
	// chosen is the row that the cursor of the notes is on, if it is on any.
	chosen *int
	// entry is the next guess as far as it goes, if that is typed on this history.
	entry *views.Entry
	// whole is set if every row must be in view, because the history cannot be scrolled.
	whole bool
	// credited marks each digit with what it earned against the answer.
	credited bool
}

// HistoriesOf returns a history for each board of a game.
func HistoriesOf(g *guess.Game) []History { return HistoriesFor(g.Setup(), g.Boards()) }

// HistoriesFor returns a history for each board. They all have the same number of rows, so that they line up.
func HistoriesFor(setup guess.Setup, boards []guess.Board) (histories []History) {
	slots := setup.Max
	if slots == 0 {
		slots = max(len(boards[0].Turns)+1, len(boards[len(boards)-1].Turns), UnlimitedRows)
	}
	for _, b := range boards {
		histories = append(histories, History{Board: b, Digits: setup.Digits, Slots: slots})
	}
	return histories
}

// DrawClue draws a clue such as 1A2B. A count of zero is muted, so that the eye goes to what was earned.
func DrawClue(l *views.Look, c guess.Clue) string {
	half := func(tone views.Style, count uint8, letter string) string {
		if count == 0 {
			tone = l.Muted
		}
		return tone.Paint(strconv.Itoa(int(count)) + letter)
	}
	return half(l.Good, c.A, "A") + half(l.Near, c.B, "B")
}

// DrawPegs draws a peg for each A, and then for each B. A miss has none, since a row with as many
// marks as the guess has digits is read place by place.
func DrawPegs(l *views.Look, c guess.Clue) string {
	inPlace := l.Good.Paint(strings.Repeat(l.Glyphs.InPlace, int(c.A)))
	misplaced := l.Near.Paint(strings.Repeat(l.Glyphs.Misplaced, int(c.B)))
	return inPlace + misplaced
}

// Legend draws the two lines that say what A and B mean.
func Legend(l *views.Look) []string {
	return []string{
		l.Good.Paint("A "+l.Glyphs.InPlace) + " " + l.Muted.Paint(l.Text.Say("guess.legend_a")),
		l.Near.Paint("B "+l.Glyphs.Misplaced) + " " + l.Muted.Paint(l.Text.Say("guess.legend_b")),
	}
}

// drawLegend explains A and B once a history has a clue on it.
func (h History) drawLegend(l *views.Look) []string {
	if len(h.Turns) == 0 && h.Proposed.Len() == 0 {
		return nil
	}
	return Legend(l)
}

// isPointedAt reports whether a row has a pointer. While the cursor is among the clues, only its own row has.
func (h History) isPointedAt(row int) bool {
	if h.chosen != nil {
		return row == *h.chosen
	}
	return slices.Contains(h.Cited, row)
}

// isFaded reports whether a row is ticked off, and no message is about it.
func (h History) isFaded(row int) bool {
	return h.Marks.IsTicked(row) && !slices.Contains(h.Cited, row)
}

// drawGuess draws a guess that stands in a row.
func (h History) drawGuess(l *views.Look, row int, n guess.Number, between string) string {
	drawn := make([]string, n.Len())
	for place := range drawn {
		tone, mark := h.digitStyle(l, row, n, place)
		drawn[place] = tone.Paint(strconv.Itoa(n.Digit(place)) + mark)
	}
	return strings.Join(drawn, between)
}

// digitStyle shows what a digit earned, in a credited history. In another, a digit that the notes put out
// is struck through, and one that they put in is underlined; their own grid says the same with marks.
func (h History) digitStyle(l *views.Look, row int, n guess.Number, place int) (tone views.Style, mark string) {
	isCounted := h.Lit.Has(n.Digit(place)) && h.Notes[n.Digit(place)] != guess.MarkedOut
	if isCounted && slices.Contains(h.Cited, row) {
		return l.Accent, ""
	}
	if h.isFaded(row) {
		return l.Line, ""
	}
	if h.credited {
		credit := guess.Credits(h.Answer, n)[place]
		tones := [...]views.Style{l.Muted, l.Good, l.Near}
		marks := [...]string{" ", l.Glyphs.InPlace, l.Glyphs.Misplaced}
		return tones[credit], marks[credit]
	}
	noted := [...]views.Style{guess.Unmarked: l.Plain, guess.MarkedOut: l.NotedOut, guess.MarkedIn: l.NotedIn}
	return noted[h.Notes[n.Digit(place)]], ""
}

// drawCells draws row i: its guess, its clue and its pegs, as far as it has them.
func (h History) drawCells(l *views.Look, i int, between string) (played, clue, pegs string) {
	switch {
	case i < len(h.Turns):
		turn := h.Turns[i]
		if h.isFaded(i) {
			return h.drawGuess(l, i, turn.Guess, between), l.Line.Paint(turn.Clue.String()), ""
		}
		if h.credited { // The marks say all that the pegs would.
			return h.drawGuess(l, i, turn.Guess, between), DrawClue(l, turn.Clue), ""
		}
		return h.drawGuess(l, i, turn.Guess, between), DrawClue(l, turn.Clue), DrawPegs(l, turn.Clue)
	case i == len(h.Turns) && h.Proposed.Len() > 0:
		return l.Accent.Paint(h.drawGuess(l, i, h.Proposed, between)), l.Accent.Paint("?A?B"), ""
	}
	return "", "", ""
}

// visibleRows returns the rows to show in a height: the latest, or those that are
// back rows earlier. A chosen row is always among them.
func (h History) visibleRows(height, back int) (first, end int) {
	height = min(height, h.Slots)
	end = max(min(len(h.Turns)+1, h.Slots)-back, height)
	if h.chosen != nil {
		end = min(max(end, *h.chosen+1), *h.chosen+height)
	}
	return end - height, end
}

// drawRowNumber labels row i; at an edge with more guesses beyond, it is an arrow.
func (h History) drawRowNumber(l *views.Look, i, first, end int) string {
	label := strconv.Itoa(i + 1)
	tone := l.Muted
	switch {
	case slices.Contains(h.Conflict, i):
		tone = l.Bad
	case h.isFaded(i):
		label = l.Glyphs.Ticked
	case h.isPointedAt(i):
		tone = l.Accent
	case i == first && first > 0:
		label = l.Glyphs.Up
		tone = l.Accent
	case i == end-1 && end < len(h.Turns):
		label = l.Glyphs.Down
		tone = l.Accent
	case i > len(h.Turns):
		tone = l.Line
	}
	return layout.PadLeft(tone.Paint(label), len(strconv.Itoa(h.Slots)))
}

// A Form is how a history is drawn in some space.
type Form struct {
	// A form that is neither ruled nor tiled is a bare list.
	ruled, tiled  bool
	rows, columns int
}

// BestForm returns the best form of a history that fits a space.
func (h History) BestForm(l *views.Look, width, height int) Form {
	minRows := min(h.Slots, minTableRows)
	if h.whole {
		minRows = h.Slots
	}
	if height >= tableBorderLines+minRows && h.TableWidth(l) <= width {
		return Form{ruled: true, rows: height - tableBorderLines, columns: 1}
	}
	columnWidth := len(strconv.Itoa(h.Slots)) + len(" ") + h.Digits + len(" ") + ClueLength
	return Form{rows: max(height, 1), columns: max((width+listGap)/(columnWidth+listGap), 1)}
}

// DrawList draws a history without borders, in columns of at most height lines.
func (h History) DrawList(l *views.Look, height, columns, back int) []string {
	first, end := h.visibleRows(height*columns, back)
	blocks := make([][]string, (end-first+height-1)/height)
	for i := first; i < end; i++ {
		played, clue, _ := h.drawCells(l, i, "")
		played = cmp.Or(played, l.Line.Paint(strings.Repeat(l.Glyphs.Miss, h.Digits)))
		row := layout.PadRight(played, h.Digits) + " " + layout.PadRight(clue, ClueLength)
		column := (i - first) / height
		between := " "
		if h.isPointedAt(i) {
			between = l.Accent.Paint(l.Glyphs.Pointer)
		}
		blocks[column] = append(blocks[column], h.drawRowNumber(l, i, first, end)+between+row)
	}
	return layout.Beside(listGap, blocks...)
}

// Draw draws the history in a form, scrolled so many rows back from the latest.
func (h History) Draw(l *views.Look, form Form, back int) []string {
	if form.tiled {
		return h.drawTiles(l, form.rows, back)
	}
	if form.ruled {
		return h.DrawTable(l, form.rows, back)
	}
	return h.DrawList(l, form.rows, form.columns, back)
}

// ClueHistory returns the history of some given clues. It has no empty rows, and does not scroll.
func ClueHistory(rules guess.Rules, turns []guess.Turn, notes guess.Grid) History {
	return History{
		Board:  guess.Board{Turns: turns, Notes: notes.Marks(rules)},
		Digits: rules.Digits,
		Slots:  max(len(turns), 1),
		whole:  true,
	}
}

// FinishedHistory returns the history of a board that is over. It credits each digit, if the answer is known.
func FinishedHistory(b guess.Board, digits int) History {
	b.Notes = [10]guess.Mark{}
	b.Marks = guess.Marks{}
	return History{
		Board:    b,
		Digits:   digits,
		Slots:    max(len(b.Turns), 1),
		whole:    true,
		credited: b.Answer.Len() > 0 && b.Conflict == nil,
	}
}

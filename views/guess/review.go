package guess

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"caicai/engine/guess"
	"caicai/engine/solver"
	"caicai/views"
	"caicai/views/board"
	"caicai/views/layout"
)

// Review is the state of the review of one board.
type Review struct {
	Game *guess.Game
	Side int
	// Rows holds the guesses that are judged so far.
	Rows []solver.Row
	// Line is nil until the solver has played, and for good if the answer is hidden.
	Line *solver.Line
	// Chosen is a row, or -1 for the verdict alone.
	Chosen int
	// OffersPuzzle says that the clues before the chosen row can be tried as a puzzle.
	OffersPuzzle bool
}

const (
	// tableExtraLines are the heading of the table of guesses, and a line that parts it from what follows.
	tableExtraLines = 2
	// minTiledLines is the height that a shorter table of tiles is placed as if it had.
	minTiledLines = 6 * board.TileLines
	// verdictLines are kept for the verdict under the table, in a tall window.
	verdictLines = 9
	// shortRows is how many guesses a short window shows.
	shortRows = 3
)

// Page draws a review: the guesses, and the verdict on the chosen one or on them all.
func (r Review) Page(l *views.Look) views.Page {
	p := gamePage(l, r.Game, l.Text.Say("title.review"))
	if len(r.Game.Boards()) > 1 {
		p.Status = l.Dotted(l.Text.Guesser(r.Game, r.Side), p.Status)
	}
	history := board.FinishedHistory(r.Game.Boards()[r.Side], r.Game.Setup().Digits)
	history.Cited = []int{r.Chosen}
	if l.Large {
		p.Aside = r.drawTable(l, history, (l.Height-tableExtraLines)/board.TileLines, tiledRows)
		p.Aside[0] = layout.PadRight(p.Aside[0], layout.Widest(p.Aside)+views.AsideGap)
		textWidth := l.Width - layout.Widest(p.Aside) - views.AsideGap
		above := make([]string, (l.Height-max(len(p.Aside), minTiledLines))/2)
		p.Aside = slices.Concat(above, p.Aside)
		verdict := r.drawVerdict(l, textWidth-views.ScrollMargins)
		p.Body = layout.AtLeast(l.Height, slices.Concat(above, []string{"", ""}, verdict))
		return p
	}
	if l.Tall() {
		p.Head = append(r.drawTable(l, history, l.Height-verdictLines-tableExtraLines, textRows), "")
	} else {
		p.Head = r.drawTable(l, history, shortRows, textRows)
		p.Head = append(p.Head, l.Line.Paint(strings.Repeat(l.Glyphs.Track, l.Width)))
	}
	p.Body = layout.AtLeast(l.Height-len(p.Head), r.drawVerdict(l, l.Width-views.ScrollMargins))
	return p
}

// maxFiguresWidth is the most that the columns beside a guess spread over.
const maxFiguresWidth = 32

// A rowForm is how a review draws each guess.
type rowForm bool

const (
	textRows  rowForm = false
	tiledRows rowForm = true
)

// drawTable draws the headings, and at most so many rows round the chosen one.
func (r Review) drawTable(l *views.Look, history board.History, rows int, form rowForm) []string {
	rows = min(rows, len(history.Turns))
	first := layout.FirstVisible(max(r.Chosen, 0), len(history.Turns), rows)
	playedWidth := len("> 12  1A2B") + history.Digits
	if form == tiledRows {
		playedWidth = board.LabelWidth + history.Digits*board.TileWidth + board.ClueWidth
	}
	figures := l.Part(min(l.Width-playedWidth, maxFiguresWidth), l.Height)
	var lines []string
	for i := first; i < first+rows; i++ {
		number := strconv.Itoa(i + 1)
		turn := history.Turns[i]
		label := l.Pointed(layout.PadLeft(number, len("12"))+" "+turn.Guess.String(), i == r.Chosen)
		played := []string{label + " " + board.DrawClue(l, turn.Clue)}
		if form == tiledRows {
			played = history.TileRow(l, i, l.Muted.Paint(number))
		}
		middle := len(played) / 2
		clipped := ansi.Truncate(played[middle], playedWidth, "")
		played[middle] = layout.PadRight(clipped, playedWidth) + r.drawFigures(figures, i)
		lines = append(lines, played...)
	}
	l.Part(playedWidth+figures.Width, l.Height).MarkOverflow(lines, first > 0, first+rows < len(history.Turns))
	heading := layout.PadRight(layout.Spaces(len("> 12 "))+l.Text.Say("guess.column_guess"), playedWidth)
	heading += r.drawHeading(figures, history.Board)
	return append([]string{l.Muted.Paint(heading)}, lines...)
}

// drawVerdict is the text on the chosen guess, or on the whole game. Its paragraphs are set apart where there is room.
func (r Review) drawVerdict(l *views.Look, width int) (lines []string) {
	paragraphs := r.overallVerdict(l)
	if r.Chosen >= 0 {
		paragraphs = r.rowVerdict(l)
	}
	for i, paragraph := range paragraphs {
		if i > 0 && l.Tall() {
			lines = append(lines, "")
		}
		lines = append(lines, l.Explain(width, paragraph)...)
	}
	if l.Tall() {
		return layout.Indent(lines, 1)
	}
	return lines
}

func (r Review) overallVerdict(l *views.Look) []string {
	b := r.Game.Boards()[r.Side]
	if len(r.Rows) < len(b.Turns) {
		return []string{l.Text.Say("hint.thinking")}
	}
	var verdicts []solver.Verdict
	for _, row := range r.Rows {
		verdicts = append(verdicts, row.Verdict)
	}
	rating := l.Text.Rating(solver.Rate(verdicts), b.Evasive)
	if r.Line != nil || r.Game.ClueSource(r.Side) == nil {
		rating = l.Text.Say("join.sentences", rating, l.Text.Benchmark(b, r.Line))
	}
	return []string{rating, l.Explainer.Costliest(verdicts), l.Text.Legend(verdicts, b.Evasive)}
}

// reviewCells are the figures of one row, or their headings.
type reviewCells struct{ counts, skill, luck string }

// drawColumns lays out a row's figures. The counts give way where there is no room for them.
func (r Review) drawColumns(l *views.Look, cells reviewCells) string {
	countsWidth := 2*len(strconv.Itoa(r.Game.Setup().Count())) + len(" > ")
	spare := l.Width - countsWidth - len("  skill luck") - 1 // The last column is for the scroll marks.
	const columns = 3
	gap := layout.Spaces(spare / columns)
	rating := gap + layout.PadLeft(cells.skill, len(" skill")) + gap + layout.PadLeft(cells.luck, len(" luck"))
	if spare < 0 {
		return rating
	}
	return gap + " " + layout.PadRight(cells.counts, countsWidth) + rating
}

func (r Review) drawHeading(l *views.Look, b guess.Board) string {
	cells := reviewCells{counts: l.Text.Say("review.column_left"), skill: l.Text.Say("review.column_skill")}
	if !b.Evasive {
		cells.luck = l.Text.Say("review.column_luck")
	}
	return r.drawColumns(l, cells)
}

func (r Review) drawFigures(l *views.Look, row int) string {
	if row >= len(r.Rows) {
		return l.Muted.Paint(l.Glyphs.More)
	}
	v := r.Rows[row].Verdict
	before := layout.PadLeft(strconv.Itoa(v.Before), len(strconv.Itoa(r.Game.Setup().Count())))
	cells := reviewCells{
		counts: before + " " + l.Muted.Paint(l.Glyphs.Right) + " " + strconv.Itoa(v.After),
		skill:  strconv.Itoa(v.Skill),
	}
	if !v.NoLuck {
		cells.luck = strconv.Itoa(v.Luck)
	}
	return r.drawColumns(l, cells)
}

func (r Review) rowVerdict(l *views.Look) []string {
	if r.Chosen >= len(r.Rows) {
		return []string{l.Text.Say("hint.thinking")}
	}
	row := r.Rows[r.Chosen]
	explainer := l.Explainer
	if row.Before == 1 && r.OffersPuzzle {
		return []string{explainer.Left(row), l.Text.Say("review.puzzle_offer")}
	}
	if row.Before == 1 {
		return []string{explainer.Left(row)}
	}
	coaching := explainer.Coaching(row.Verdict)
	before := explainer.Left(row)
	known := explainer.Known(row.Known, r.Game.Setup().Rules)
	switch {
	case row.Left != nil: // The numbers themselves say all that was known.
	case row.Hidden && coaching != "", row.Retested != 0 && coaching != "":
		before = "" // The coaching has said it.
	case coaching != "":
		before = known
	case !row.Hidden:
		before = l.Text.Say("join.sentences", before, known)
	}
	return layout.NonEmpty([]string{explainer.Sentence(explainer.Remarks(row.Verdict)), coaching, before})
}

// SolverLine draws the solver's own game on a board's number.
func SolverLine(l *views.Look, g *guess.Game, side int, line solver.Line) views.Page {
	p := gamePage(l, g, l.Text.Say("review.line"))
	headline := l.CentredText(l.Strong, l.Text.Benchmark(g.Boards()[side], &line))
	histories := []board.History{board.ClueHistory(g.Setup().Rules, line.Turns, guess.Grid{})}
	history := board.DrawCentred(l, histories, nil, l.Height-len(headline), 0)
	p.Body = layout.Fit(l.Height, layout.Required(headline...), layout.Gap(1), layout.Required(history...))
	return p
}

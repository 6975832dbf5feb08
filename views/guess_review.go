package views

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"caicai/engine/guess"
	"caicai/engine/solver"
	"caicai/views/layout"
)

// Inspection is the state of the review of one board.
type Inspection struct {
	Game *guess.Game
	Seat int
	// Rows holds the guesses that are judged so far.
	Rows []solver.Row
	// Line is nil until the solver has played, and for good if the answer is hidden.
	Line *solver.Line
	// Chosen is a row, or -1 for the verdict alone.
	Chosen int
	// OffersPuzzle says that the clues before the chosen row can be tried as a puzzle.
	OffersPuzzle bool
}

// Inspect draws a review: the guesses, and the verdict on the chosen one or on them all.
func (l *Look) Inspect(in Inspection) Page {
	p := l.guessPage(in.Game, l.Text.Say("title.review"))
	if len(in.Game.Boards()) > 1 {
		p.status = l.Dotted(l.Text.Guesser(in.Game, in.Seat), p.status)
	}
	s := finishedSheet(in.Game.Boards()[in.Seat], in.Game.Setup().Digits)
	s.cited = []int{in.Chosen}
	if l.large {
		p.aside = l.reviewTable(in, s, (l.height-2)/tileLines, tiledRows)
		p.aside[0] = layout.PadRight(p.aside[0], layout.Widest(p.aside)+asideGap)
		textWidth := l.width - layout.Widest(p.aside) - asideGap
		above := make([]string, (l.height-max(len(p.aside), 6*tileLines))/2)
		p.aside = slices.Concat(above, p.aside)
		p.body = layout.AtLeast(l.height, slices.Concat(above, []string{"", ""}, l.verdict(in, textWidth-2)))
		return p
	}
	if l.tall() {
		const textLines = 9
		p.head = append(l.reviewTable(in, s, l.height-textLines-2, textRows), "")
	} else {
		const rows = 3
		p.head = l.reviewTable(in, s, rows, textRows)
		p.head = append(p.head, l.line.paint(strings.Repeat(l.track, l.width)))
	}
	p.body = layout.AtLeast(l.height-len(p.head), l.verdict(in, l.width-2))
	return p
}

// maxFiguresWidth is the most that the columns beside a guess spread over.
const maxFiguresWidth = 32

// A rowForm is how a review draws each guess.
type rowForm bool

const textRows, tiledRows rowForm = false, true

// reviewTable draws the headings, and at most so many rows round the chosen one.
func (l *Look) reviewTable(in Inspection, s sheet, rows int, form rowForm) []string {
	rows = min(rows, len(s.Turns))
	first := around(max(in.Chosen, 0), len(s.Turns), rows)
	playedWidth := len("> 12  1A2B") + s.digits
	if form == tiledRows {
		playedWidth = labelWidth + s.digits*tileWidth + clueWidth
	}
	figures := l.part(min(l.width-playedWidth, maxFiguresWidth), l.height)
	var lines []string
	for i := first; i < first+rows; i++ {
		number := strconv.Itoa(i + 1)
		turn := s.Turns[i]
		played := []string{l.pointed(layout.PadLeft(number, 2)+" "+turn.Guess.String(), i == in.Chosen) + " " + l.clue(turn.Clue)}
		if form == tiledRows {
			played = l.tileRow(s, i, l.muted.paint(number))
		}
		middle := len(played) / 2
		played[middle] = layout.PadRight(ansi.Truncate(played[middle], playedWidth, ""), playedWidth) + figures.reviewFigures(in, i)
		lines = append(lines, played...)
	}
	l.part(playedWidth+figures.width, l.height).markMore(lines, first > 0, first+rows < len(s.Turns))
	heading := layout.PadRight("     "+l.Text.Say("guess.column_guess"), playedWidth) + figures.reviewHeading(in, s.Board)
	return append([]string{l.muted.paint(heading)}, lines...)
}

// verdict is the text on the chosen guess, or on the whole game. Its paragraphs are set apart where there is room.
func (l *Look) verdict(in Inspection, width int) (lines []string) {
	paragraphs := l.overall(in)
	if in.Chosen >= 0 {
		paragraphs = l.rowDetail(in)
	}
	for i, paragraph := range paragraphs {
		if i > 0 && l.tall() {
			lines = append(lines, "")
		}
		lines = append(lines, l.explain(width, paragraph)...)
	}
	if l.tall() {
		return layout.Indent(lines, 1)
	}
	return lines
}

func (l *Look) overall(in Inspection) []string {
	board := in.Game.Boards()[in.Seat]
	if len(in.Rows) < len(board.Turns) {
		return []string{l.Text.Say("hint.thinking")}
	}
	var verdicts []solver.Verdict
	for _, row := range in.Rows {
		verdicts = append(verdicts, row.Verdict)
	}
	rating := l.Text.Rating(solver.Rate(verdicts), board.Evasive)
	if in.Line != nil || in.Game.ClueSource(in.Seat) == nil {
		rating = l.Text.Say("join.sentences", rating, l.Text.Benchmark(board, in.Line))
	}
	return []string{rating, l.explainer.Costliest(verdicts), l.Text.Legend(verdicts, board.Evasive)}
}

// reviewCells are the figures of one row, or their headings.
type reviewCells struct{ counts, skill, luck string }

// reviewColumns lays out a row's figures. The counts give way where there is no room for them.
func (l *Look) reviewColumns(in Inspection, cells reviewCells) string {
	countsWidth := 2*len(strconv.Itoa(in.Game.Setup().Count())) + len(" > ")
	spare := l.width - countsWidth - len("  skill luck") - 1 // The last column is for the scroll marks.
	gap := layout.Spaces(spare / 3)
	rating := gap + layout.PadLeft(cells.skill, 6) + gap + layout.PadLeft(cells.luck, 5)
	if spare < 0 {
		return rating
	}
	return gap + " " + layout.PadRight(cells.counts, countsWidth) + rating
}

func (l *Look) reviewHeading(in Inspection, board guess.Board) string {
	cells := reviewCells{counts: l.Text.Say("review.column_left"), skill: l.Text.Say("review.column_skill")}
	if !board.Evasive {
		cells.luck = l.Text.Say("review.column_luck")
	}
	return l.reviewColumns(in, cells)
}

func (l *Look) reviewFigures(in Inspection, row int) string {
	if row >= len(in.Rows) {
		return l.muted.paint(l.more)
	}
	v := in.Rows[row].Verdict
	before := layout.PadLeft(strconv.Itoa(v.Before), len(strconv.Itoa(in.Game.Setup().Count())))
	cells := reviewCells{counts: before + " " + l.muted.paint(l.right) + " " + strconv.Itoa(v.After), skill: strconv.Itoa(v.Skill)}
	if !v.NoLuck {
		cells.luck = strconv.Itoa(v.Luck)
	}
	return l.reviewColumns(in, cells)
}

func (l *Look) rowDetail(in Inspection) []string {
	if in.Chosen >= len(in.Rows) {
		return []string{l.Text.Say("hint.thinking")}
	}
	row := in.Rows[in.Chosen]
	words := l.explainer
	if row.Before == 1 && in.OffersPuzzle {
		return []string{words.Left(row), l.Text.Say("review.puzzle_offer")}
	}
	if row.Before == 1 {
		return []string{words.Left(row)}
	}
	coaching := words.Coaching(row.Verdict)
	before := words.Left(row)
	known := words.Known(row.Known, in.Game.Setup().Rules)
	switch {
	case row.Left != nil: // The numbers themselves say all that was known.
	case row.Hidden && coaching != "", row.Retested != 0 && coaching != "":
		before = "" // The coaching has said it.
	case coaching != "":
		before = known
	case !row.Hidden:
		before = l.Text.Say("join.sentences", before, known)
	}
	return nonEmpty([]string{words.Sentence(words.Remarks(row.Verdict)), coaching, before})
}

// SolverLine draws the solver's own game on a board's number.
func (l *Look) SolverLine(g *guess.Game, side int, line solver.Line) Page {
	p := l.guessPage(g, l.Text.Say("review.line"))
	headline := l.say(l.strong, l.Text.Benchmark(g.Boards()[side], &line))
	history := l.histories([]sheet{clueSheet(g.Setup().Rules, line.Turns, guess.Grid{})}, nil, l.height-len(headline), 0)
	p.body = layout.Fit(l.height, layout.Required(headline...), layout.Gap(1), layout.Required(history...))
	return p
}

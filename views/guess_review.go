package views

import (
	"slices"
	"strconv"
	"strings"

	"caicai/engine/guess"
	"caicai/engine/guess/solver"
	"caicai/views/internal/layout"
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
}

// Inspect draws a review: its verdict, the guesses, and what there is to say of the chosen one.
func (l *Look) Inspect(in Inspection) Page {
	p := l.guessPage(in.Game, l.Say("title.review"))
	board := in.Game.Boards()[in.Seat]
	if len(in.Game.Boards()) > 1 {
		p.status = l.Dotted(l.Guesser(in.Game, in.Seat), p.status)
	}
	s := sheet{Board: board, digits: in.Game.Setup().Digits, slots: max(len(board.Turns), 1), cited: []int{in.Chosen}, credited: board.Answer.Len() > 0 && board.Conflict == nil}
	s.Notes = [10]guess.Mark{}
	if form, fits := l.largeForm(s, l.width-sideWidth-deskGap, l.height); fits {
		beside := l.part(l.width-s.largeWidth()-deskGap, l.height).Inspect(in)
		p.body = layout.Beside(deskGap, l.largeSheet(s, form), slices.Concat(beside.head, beside.body))
		return p
	}
	verdict := l.overall(in, board)
	detail := l.muted.paintAll(layout.Wrap(l.Legend(board.Evasive), l.width))
	if in.Chosen >= 0 {
		detail = l.rowDetail(in)
	}
	room := 3
	if l.tall() {
		p.head = append(layout.AtLeast(3, verdict), l.reviewHeading(in, board))
		room = l.height - len(p.head) - (in.Game.Setup().Digits + 3)
	} else if in.Chosen < 0 {
		detail = verdict
	}
	room = min(room, len(board.Turns))
	first := around(max(in.Chosen, 0), len(board.Turns), room)
	var rows []string
	for i := first; i < first+room; i++ {
		rows = append(rows, l.reviewRow(in, board, i))
	}
	l.markMore(rows, first > 0, first+room < len(board.Turns))
	p.head = append(p.head, rows...)
	if l.tall() {
		p.head = append(p.head, "")
	}
	p.body = layout.AtLeast(l.height-len(p.head), detail)
	return p
}

func (l *Look) overall(in Inspection, board guess.Board) []string {
	if len(in.Rows) < len(board.Turns) {
		return []string{l.muted.paint(l.Say("hint.thinking"))}
	}
	var verdicts []solver.Verdict
	for _, row := range in.Rows {
		verdicts = append(verdicts, row.Verdict)
	}
	rating := l.Rating(solver.Rate(verdicts), board.Evasive)
	if in.Line != nil || in.Game.ClueSource(in.Seat) == nil {
		rating = l.Say("join.sentences", rating, l.Benchmark(board, in.Line))
	}
	return append(l.strong.paintAll(layout.Wrap(rating, l.width)), l.near.paintAll(layout.Wrap(l.Costliest(verdicts), l.width))...)
}

// reviewColumns lays out a row. The bar takes the room that is left, if there is enough.
func (l *Look) reviewColumns(in Inspection, played string, bar func(width int) string, counts, skill, luck string) string {
	countsWidth := 2*len(strconv.Itoa(in.Game.Setup().Count())) + 3
	left := layout.PadRight(played, in.Game.Setup().Digits+11)
	right := layout.PadLeft(skill, 6) + layout.PadLeft(luck, 5)
	room := l.width - 1 - layout.Width(left+right) - countsWidth
	switch {
	case room >= 12:
		return left + " " + layout.PadRight(bar(room-3), room-1) + layout.PadRight(counts, countsWidth) + right
	case room >= 0:
		return left + layout.PadRight(counts, countsWidth+room) + right
	}
	return left + right
}

func (l *Look) reviewHeading(in Inspection, board guess.Board) string {
	luck := l.Say("review.column_luck")
	if board.Evasive {
		luck = ""
	}
	return l.muted.paint(l.reviewColumns(in, "", func(int) string { return l.Say("review.kept") }, "", l.Say("review.column_skill"), luck))
}

func (l *Look) reviewRow(in Inspection, board guess.Board, i int) string {
	turn := board.Turns[i]
	played := l.pointed(layout.PadLeft(strconv.Itoa(i+1), 2)+" "+turn.Guess.String(), i == in.Chosen) + " " + l.clue(turn.Clue)
	if i >= len(in.Rows) {
		return played + " " + l.muted.paint(l.more)
	}
	v, luck := in.Rows[i].Verdict, ""
	if !v.NoLuck {
		luck = strconv.Itoa(v.Luck)
	}
	// The bar is the share of the numbers that the clue kept.
	bar := func(width int) string {
		if v.Wins() {
			return ""
		}
		kept := (width*v.After + v.Before - 1) / max(v.Before, 1)
		return l.accent.paint(strings.Repeat(l.full, kept)) + l.line.paint(strings.Repeat(l.miss, width-kept))
	}
	counts := layout.PadLeft(strconv.Itoa(v.Before), len(strconv.Itoa(in.Game.Setup().Count()))) + " " + l.muted.paint(l.right) + " " + strconv.Itoa(v.After)
	return l.reviewColumns(in, played, bar, counts, strconv.Itoa(v.Skill), luck)
}

func (l *Look) rowDetail(in Inspection) []string {
	if in.Chosen >= len(in.Rows) {
		return []string{l.muted.paint(l.Say("hint.thinking"))}
	}
	row := in.Rows[in.Chosen]
	rules := in.Game.Setup().Rules
	width := l.width - 1
	var notes []string
	if !row.Hidden && l.tall() && l.width >= notesWidth+sideWidth+2 {
		notes = l.notes(notesGrid{Grid: row.Known, rules: rules})
		width = l.width - notesWidth - 2
	}
	lines := slices.Concat(l.near.paintAll(layout.Wrap(l.Sentence(l.Remarks(row.Verdict)), width)), layout.Wrap(l.Left(row), width))
	if !row.Hidden {
		lines = append(lines, layout.Wrap(l.Known(row.Known, rules), width)...)
	}
	if notes == nil && !row.Hidden && l.height >= 24 && l.width >= notesWidth {
		return slices.Concat(lines, []string{""}, l.notes(notesGrid{Grid: row.Known, rules: rules}))
	}
	lines[0] = layout.PadRight(lines[0], width)
	return layout.Beside(1, lines, notes)
}

// SolverLine draws the solver's own game on a board's number.
func (l *Look) SolverLine(g *guess.Game, side int, line solver.Line) Page {
	p := l.guessPage(g, l.Say("review.line"))
	headline := l.say(l.strong, l.Benchmark(g.Boards()[side], &line))
	history := l.histories([]sheet{clueSheet(g.Setup().Rules, line.Turns, guess.Grid{})}, nil, l.height-len(headline), 0)
	p.body = layout.Fit(l.height, layout.Required(headline...), layout.Gap(1), layout.Required(history...))
	return p
}

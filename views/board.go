package views

import (
	"slices"
	"strings"

	"caicai/engine/guess"
	"caicai/engine/guess/solver"
	"caicai/engine/store"
)

// Board is the state of the guess-the-number screen.
type Board struct {
	Game  *guess.Game
	Entry Entry
	// Question, if there is one, takes the entry's place.
	Question *Question
	// Noting says that digit keys mark digits.
	Noting bool
	// Hints may lag behind the step that the board has asked for.
	Hints solver.Hints
	// Origin is named in the header if it keeps the game out of the records.
	Origin store.Origin
	// Back is how many rows the history is scrolled back.
	Back int
}

// Board draws a game in play.
func (l *Look) Board(b Board) Page {
	p := l.guessPage(b.Game, l.Progress(b.Game))
	p.detail = append(p.detail, l.Origin(b.Origin)...)
	if sheets := sheetsOf(b.Game); len(sheets) == 1 && l.height >= 13 && l.width-l.tableWidth(sheets[0]) >= 40 {
		p.body = l.wideBoard(b, sheets[0])
	} else {
		p.body = l.stackedBoard(b, sheets)
	}
	return p
}

// guessPage has the header of a game, with as much of its setup as fits.
func (l *Look) guessPage(g *guess.Game, status string) Page {
	p := Page{title: l.Say("title.guess"), status: status}
	if g.Assisted() {
		p.status = l.Dotted(l.Say("variant.assisted"), status)
	}
	p.detail = l.Variant(g.Setup())
	return p
}

// HasEarlierRows reports whether the history can be scrolled further back.
func (l *Look) HasEarlierRows(b Board) bool {
	shown := l.Board(b).body
	b.Back++
	return !slices.Equal(shown, l.Board(b).body)
}

// wideBoard has the history on the left and everything else on the right.
func (l *Look) wideBoard(b Board, s sheet) []string {
	history := l.table(s, l.height, b.Back)
	width := min(l.width-l.tableWidth(s)-4, 40)
	panel := l.panel(b, width, true)
	if b.Question == nil {
		panel = append(panel, l.hints(b, width)...)
	}
	side := fit(min(l.height, max(len(history), 14)),
		keep(atLeast(9, panel)...),
		keep(atLeast(1, l.notes(b))...),
		gap(2),
		part{1, each(l.legend(), func(line string) string { return padRight(line, width) })},
	)
	return l.block(beside(4, history, side))
}

// stackedBoard has the histories above the entry.
func (l *Look) stackedBoard(b Board, sheets []sheet) []string {
	panel := l.panel(b, l.width, l.tall())
	if b.Question == nil && b.Entry.Problem == "" && !b.Noting {
		panel = append(panel, l.hints(b, l.width)...)
	}
	height := 4
	if l.tall() {
		height = 7
		if len(sheets) == 1 || b.Game.Phase() == guess.AwaitGuess {
			panel = append(atLeast(height-1, panel), l.notes(b)...)
		}
	} else if b.Noting {
		panel = append(panel, l.notes(b)...)
	}
	panel = atLeast(height, l.centred(panel...))
	return fit(l.height, keep(l.histories(b.Game, sheets, l.height-len(panel), b.Back)...), gap(1), keep(panel...))
}

// histories draws the boards side by side, under their guessers' names if there are two.
func (l *Look) histories(g *guess.Game, sheets []sheet, height, back int) []string {
	if len(sheets) == 1 {
		return l.block(l.history(sheets[0], l.width, height, back))
	}
	width := (l.width - 2) / 2
	var columns [][]string
	for seat, s := range sheets {
		name := l.Guesser(g, seat)
		if own := g.OwnSecret(); s.Computer && own.Len() > 0 {
			name = l.Say("guess.hunting", name, own)
		}
		caption := l.muted.paint(name)
		if g.Outcome() == guess.Undecided && g.Phase() != guess.AwaitSecret && seat == g.Seat() {
			caption = l.pointed(name, true)
		}
		column := append([]string{caption}, l.history(s, width, height-1, back)...)
		columns = append(columns, column)
	}
	return l.block(beside(min(l.width-widest(columns[0])-widest(columns[1]), 6), columns...))
}

// panel draws what the game is asking for.
func (l *Look) panel(b Board, width int, boxed bool) []string {
	switch {
	case b.Question != nil:
		return l.question(*b.Question, width, boxed)
	case b.Noting:
		return l.accent.paintAll(wrap(l.Say("notes.how", l.out, l.in), width))
	}
	e, length, tone := b.Entry, b.Game.Setup().Digits, l.plain
	switch b.Game.Phase() {
	case guess.AwaitGuess:
		e.notes = b.Game.Board().Notes
	case guess.AwaitClue, guess.AwaitComputer:
		if b.Game.Setup().Mode == guess.ReverseMode {
			length = len("1A2B")
		}
	case guess.AwaitCorrection:
		tone = l.near
	default:
	}
	return slices.Concat(
		tone.paintAll(wrap(l.Prompt(b.Game), width)),
		l.entry(e, length, width, boxed),
		l.problem(e.Problem, width),
	)
}

func (l *Look) problem(problem string, width int) []string {
	if problem == "" {
		return nil
	}
	return l.bad.paintAll(wrap(problem, width))
}

// hints draws every step so far.
func (l *Look) hints(b Board, width int) []string {
	steps := l.Hints(b.Hints)
	if b.Hints.Step < b.Game.Board().Hint {
		steps = append(steps, l.Say("hint.thinking"))
	}
	switch {
	case len(steps) == 0:
		return nil
	case width > 60:
		steps = []string{strings.Join(steps, " ")}
	}
	return l.near.paintAll(wrap(strings.Join(steps, "\n"), width))
}

// notes draws the ten digits with their marks, once there is a use for them.
func (l *Look) notes(b Board) []string {
	notes := b.Game.Board().Notes
	if !b.Noting && notes == [10]guess.Mark{} {
		return nil
	}
	var line strings.Builder
	for digit, mark := range notes {
		line.WriteString(l.noted(digit, mark, " ") + " ")
	}
	return []string{line.String()}
}

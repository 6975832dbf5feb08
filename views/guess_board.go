package views

import (
	"slices"
	"strings"

	"caicai/engine/guess"
	"caicai/engine/guess/solver"
	"caicai/engine/store"
	"caicai/views/internal/layout"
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
	if sheets := sheetsOf(b.Game); l.sideBySide(sheets) {
		p.body = l.wideBoard(b, sheets[0])
	} else {
		panel := l.stackedPanel(b, sheets)
		histories := l.histories(b.Game, sheets, l.height-len(panel), b.Back)
		p.body = layout.Fit(l.height, layout.Required(histories...), layout.Gap(1), layout.Required(panel...))
	}
	return p
}

// sideBySide reports whether the entry has room beside the history.
func (l *Look) sideBySide(sheets []sheet) bool {
	return len(sheets) == 1 && l.height >= 13 && l.width-l.tableWidth(sheets[0]) >= 40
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
	sheets, height := sheetsOf(b.Game), l.height
	if !l.sideBySide(sheets) {
		height -= len(l.stackedPanel(b, sheets))
	}
	form := l.sharedForm(sheets, 0, height) // the first board has the most turns
	first, _ := sheets[0].visible(form.rows*form.columns, b.Back)
	return first > 0
}

// sharedForm is formFor one of the sheets that share the page's width.
func (l *Look) sharedForm(sheets []sheet, seat, height int) historyForm {
	if len(sheets) == 1 {
		return l.formFor(sheets[seat], l.width, height)
	}
	return l.formFor(sheets[seat], (l.width-2)/2, height-1) // under its guesser's name
}

// wideBoard has the history on the left and everything else on the right.
func (l *Look) wideBoard(b Board, s sheet) []string {
	history := l.table(s, l.height-tableChrome, b.Back)
	width := min(l.width-l.tableWidth(s)-4, 40)
	panel := l.panel(b, width, true)
	if b.Question == nil {
		panel = append(panel, l.hints(b, width)...)
	}
	side := layout.Fit(min(l.height, max(len(history), 14)),
		layout.Required(layout.AtLeast(9, panel)...),
		layout.Required(layout.AtLeast(1, l.notes(b))...),
		layout.Gap(2),
		layout.Optional(1, each(l.legend(), func(line string) string { return layout.PadRight(line, width) })),
	)
	return l.block(layout.Beside(4, history, side))
}

// stackedPanel is what stands under the histories, where there is no room beside them.
func (l *Look) stackedPanel(b Board, sheets []sheet) []string {
	panel := l.panel(b, l.width, l.tall())
	if b.Question == nil && b.Entry.Problem == "" && !b.Noting {
		panel = append(panel, l.hints(b, l.width)...)
	}
	height := 4
	if l.tall() {
		height = 7
		if len(sheets) == 1 || b.Game.Phase() == guess.AwaitGuess {
			panel = append(layout.AtLeast(height-1, panel), l.notes(b)...)
		}
	} else if b.Noting {
		panel = append(panel, l.notes(b)...)
	}
	return layout.AtLeast(height, l.centred(panel...))
}

// histories draws the boards side by side, under their guessers' names if there are two.
func (l *Look) histories(g *guess.Game, sheets []sheet, height, back int) []string {
	if len(sheets) == 1 {
		return l.block(l.history(sheets[0], l.sharedForm(sheets, 0, height), back))
	}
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
		column := append([]string{caption}, l.history(s, l.sharedForm(sheets, seat, height), back)...)
		columns = append(columns, column)
	}
	return l.block(layout.Beside(min(l.width-layout.Widest(columns[0])-layout.Widest(columns[1]), 6), columns...))
}

// panel draws what the game is asking for.
func (l *Look) panel(b Board, width int, boxed bool) []string {
	switch {
	case b.Question != nil:
		return l.question(*b.Question, width, boxed)
	case b.Noting:
		return l.accent.paintAll(layout.Wrap(l.Say("notes.how", l.out, l.in), width))
	}
	e, length, tone, draw := b.Entry, b.Game.Setup().Digits, l.plain, l.entry
	switch b.Game.Phase() {
	case guess.AwaitGuess:
		e.notes = b.Game.Board().Notes
	case guess.AwaitClue, guess.AwaitComputer:
		if b.Game.Setup().Mode == guess.ReverseMode {
			length, draw = len("1A2B"), l.clueEntry
		}
	case guess.AwaitCorrection:
		tone = l.near
	default:
	}
	return slices.Concat(
		tone.paintAll(layout.Wrap(l.Prompt(b.Game), width)),
		draw(e, length, width, boxed),
		l.problem(e.Problem, width),
	)
}

func (l *Look) problem(problem string, width int) []string {
	if problem == "" {
		return nil
	}
	return l.bad.paintAll(layout.Wrap(problem, width))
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
	return l.near.paintAll(layout.Wrap(strings.Join(steps, "\n"), width))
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

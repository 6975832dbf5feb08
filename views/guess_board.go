package views

import (
	"slices"

	"caicai/engine/guess"
	"caicai/engine/reason"
	"caicai/engine/solver"
	"caicai/engine/store"
	"caicai/views/layout"
)

// Board is the state of the guess-the-number screen.
type Board struct {
	Game  *guess.Game
	Entry Entry
	// Question, if there is one, takes the entry's place.
	Question *Question
	// Noting says that keys edit the notes, at Cursor.
	Noting bool
	Cursor guess.Cell
	// Hints may lag behind the step that the board has asked for.
	Hints solver.Hints
	// HiddenLines is how many lines of the hint's supposition are still to come.
	HiddenLines int
	// Origin is named in the header if it keeps the game out of the records.
	Origin store.Origin
	// Back is how many rows the history is scrolled back.
	Back int
	// Left is how many numbers the computer has to choose from in a duel, or 0.
	Left int
	// SuggestLesson is set in a player's first game, unless they have had the lesson.
	SuggestLesson bool
}

// Board draws a game in play.
func (l *Look) Board(b Board) Page {
	p := l.guessPage(b.Game, l.Dotted(append(l.Text.Origin(b.Origin), l.Text.Progress(b.Game))...))
	p.body = l.deskBody(l.boardDesk(b))
	return p
}

func (l *Look) boardDesk(b Board) desk {
	board := b.Game.Board()
	d := desk{sheets: sheetsOf(b.Game), captions: l.captions(b.Game), back: b.Back, notesFirst: b.Noting}
	if b.Game.Phase() == guess.AwaitGuess && b.Question == nil && !b.Noting {
		b.Entry.notes = board.Notes
		d.asking = &asking{prompt: l.Text.Prompt(b.Game), entry: b.Entry, sheet: b.Game.Side()}
	} else {
		d.panel = func(width int, boxed bool) []string { return l.panel(b, width, boxed) }
	}
	if b.Left > 0 {
		left := l.strong.paint(l.Text.Say("duel.left", b.Left))
		room := l.width/2 - 3
		d.captions[1] += "  " + left
		if layout.Width(d.captions[1]) > room {
			d.captions[1] = l.muted.paint(l.Text.Say("side.computer")) + " " + left
		}
	}
	var step *reason.Step
	if b.Question == nil && (b.Entry.Problem == "" || l.sideBySide(d)) {
		d.messages = append(nonEmpty([]string{l.Text.LastChance(b.Game, b.Left)}), l.hints(b)...)
		if len(d.messages) == 0 {
			d.messages = nonEmpty([]string{l.aside(b)})
		}
		if !b.Hints.NotesWrong {
			step = b.Hints.Reason
		}
		if lead := b.Hints.Lead; lead != nil && !b.Hints.NotesWrong {
			d.sheets[b.Game.Side()].cited = lead.Clues
		}
	}
	if b.Game.Phase() == guess.AwaitGuess && (b.Noting || board.Grid != guess.Grid{} || step != nil) {
		d.notes = notesOn(board, b.Game.Setup().Rules)
		if b.Noting && b.Question == nil {
			d.notes.cursor = &b.Cursor
		}
		if step != nil {
			l.showStep(&d, b.Game.Side(), *step, b.HiddenLines)
		}
		if step != nil && b.Hints.Step == guess.GuessHint && !l.tall() { // There is room only for the latest hint.
			d.reasoning = nil
		}
	}
	return d
}

// aside is what a board says of its game while it has no hint to show, or "".
func (l *Look) aside(b Board) string {
	board := b.Game.Board()
	toBeat := l.Text.ToBeat(b.Game)
	switch {
	case toBeat != "":
		return toBeat
	case board.Evasive:
		return l.Text.Say("mode_about.evil")
	case b.SuggestLesson && len(board.Turns) == 0:
		return l.Text.Say("lesson.suggestion")
	}
	return ""
}

// captions name the guessers, and point at whoever's turn it is.
func (l *Look) captions(g *guess.Game) (captions []string) {
	for side, board := range g.Boards() {
		name := l.Text.Guesser(g, side)
		if own := g.OwnSecret(); board.Computer && own.Len() > 0 {
			name = l.Text.Say("guess.hunting", name, own)
		}
		if g.Outcome() == guess.Undecided && g.Phase() != guess.AwaitSecret && side == g.Side() {
			captions = append(captions, l.pointed(name, true))
		} else {
			captions = append(captions, l.muted.paint(name))
		}
	}
	return captions
}

// hints words the hints so far, apart from a step of reasoning. The count and the best guess share a line.
func (l *Look) hints(b Board) []string {
	steps := l.explainer.Hints(b.Hints)
	if len(steps) == int(guess.GuessHint) && l.tall() {
		steps = []string{l.Text.Say("join.sentences", steps[0], steps[2]), steps[1]}
	}
	if b.Hints.Reason != nil && !b.Hints.NotesWrong && len(steps) > 1 {
		steps = slices.Delete(steps, 1, 2)
	}
	if b.Hints.Step < b.Game.Board().Hint {
		return append(steps, l.Text.Say("hint.thinking"))
	}
	return steps
}

// guessPage has the header of a game, with as much of its setup as fits.
func (l *Look) guessPage(g *guess.Game, status string) Page {
	p := Page{title: l.Text.Say("title.guess"), status: status, detail: l.Text.Variant(g.Setup())}
	if g.Setup().Mode == guess.DailyMode {
		p.title = l.Text.Say("title.daily")
		p.detail = l.Text.Differences(g.Setup())
	}
	if g.Assisted() {
		p.status = l.Dotted(l.Text.Say("variant.assisted"), status)
	}
	return p
}

// HasEarlierRows reports whether the history can be scrolled further back.
func (l *Look) HasEarlierRows(b Board) bool { return l.hasEarlierRows(l.boardDesk(b)) }

// panel draws what the game is asking for, unless that is a guess.
func (l *Look) panel(b Board, width int, boxed bool) []string {
	if b.Question != nil {
		return l.question(*b.Question, width, boxed)
	}
	length := b.Game.Setup().Digits
	draw := l.entry
	if b.Game.Setup().Mode == guess.ReverseMode && b.Game.Phase() != guess.AwaitCorrection {
		length = len("1A2B")
		draw = l.clueEntry
	}
	return slices.Concat(
		layout.Wrap(l.Text.Prompt(b.Game), width),
		draw(b.Entry, length, width, boxed),
		l.problem(b.Entry.Problem, width),
	)
}

// Package guess draws the screens of guess the number: the board, its results and review, and the solver.
package guess

import (
	"slices"

	"caicai/engine/guess"
	"caicai/engine/reason"
	"caicai/engine/solver"
	"caicai/engine/store"
	"caicai/views"
	"caicai/views/board"
	"caicai/views/layout"
)

// Board is the state of the guess-the-number screen.
type Board struct {
	Game  *guess.Game
	Entry views.Entry
	// Question, if there is one, takes the entry's place.
	Question *views.Question
	// Editing is nil unless the notes are being edited.
	Editing *board.Editing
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

// Page draws a game in play.
func (b Board) Page(l *views.Look) views.Page {
	p := gamePage(l, b.Game, l.Dotted(append(l.Text.Origin(b.Origin), l.Text.Progress(b.Game))...))
	p.Body = b.layout(l).Draw(l)
	return p
}

func (b Board) layout(l *views.Look) board.Layout {
	current := b.Game.Board()
	lay := board.Layout{
		Histories:    board.HistoriesOf(b.Game),
		Captions:     drawCaptions(l, b.Game),
		ScrolledBack: b.Back,
	}
	if b.Game.Phase() == guess.AwaitGuess && b.Question == nil && b.Editing == nil {
		b.Entry.Notes = current.Notes
		lay.Prompt = &board.Prompt{Text: l.Text.Prompt(b.Game), Entry: b.Entry, History: b.Game.Side()}
	} else {
		lay.Panel = func(width int, boxed bool) []string { return b.drawPanel(l, width, boxed) }
	}
	if b.Left > 0 {
		left := l.Strong.Paint(l.Text.Say("duel.left", b.Left))
		room := (l.Width - board.MaxGap) / 2
		lay.Captions[1] += "  " + left
		if layout.Width(lay.Captions[1]) > room {
			lay.Captions[1] = l.Muted.Paint(l.Text.Say("side.computer")) + " " + left
		}
	}
	var step *reason.Step
	if b.Question == nil && (b.Entry.Problem == "" || lay.SideBySide(l)) {
		lay.Messages = append(layout.NonEmpty([]string{l.Text.LastChance(b.Game, b.Left)}), b.hintLines(l)...)
		if len(lay.Messages) == 0 {
			lay.Messages = layout.NonEmpty([]string{b.remark(l)})
		}
		if !b.Hints.NotesWrong {
			step = b.Hints.Reason
		}
		if lead := b.Hints.Lead; lead != nil && !b.Hints.NotesWrong {
			lay.Histories[b.Game.Side()].Cited = lead.Clues
		}
	}
	if b.Game.Phase() == guess.AwaitGuess && (b.Editing != nil || current.Grid != guess.Grid{} || step != nil) {
		lay.Notes = board.NotesOn(current, b.Game.Setup().Rules)
		if b.Question == nil {
			lay.ShowEditing(b.Game.Side(), b.Editing)
		}
		if step != nil {
			board.ShowStep(l, &lay, b.Game.Side(), *step, b.HiddenLines)
		}
		if step != nil && b.Hints.Step == guess.GuessHint && !l.Tall() { // There is room only for the latest hint.
			lay.Reasoning = nil
		}
	}
	return lay
}

// remark is what a board says of its game while it has no hint to show, or "".
func (b Board) remark(l *views.Look) string {
	current := b.Game.Board()
	toBeat := l.Text.ToBeat(b.Game)
	switch {
	case toBeat != "":
		return toBeat
	case current.Evasive:
		return l.Text.Say("mode_about.evil")
	case b.SuggestLesson && len(current.Turns) == 0:
		return l.Text.Say("lesson.suggestion")
	}
	return ""
}

// drawCaptions name the guessers, and point at whoever's turn it is.
func drawCaptions(l *views.Look, g *guess.Game) (captions []string) {
	for side, b := range g.Boards() {
		name := l.Text.Guesser(g, side)
		if own := g.OwnSecret(); b.Computer && own.Len() > 0 {
			name = l.Text.Say("guess.hunting", name, own)
		}
		if g.Outcome() == guess.Undecided && g.Phase() != guess.AwaitSecret && side == g.Side() {
			captions = append(captions, l.Pointed(name, true))
		} else {
			captions = append(captions, l.Muted.Paint(name))
		}
	}
	return captions
}

// hintLines words the hints so far, apart from a step of reasoning. The count and the best guess share a line.
func (b Board) hintLines(l *views.Look) []string {
	steps := l.Explainer.Hints(b.Hints)
	if len(steps) == int(guess.GuessHint) && l.Tall() {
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

// gamePage has the header of a game, with as much of its setup as fits.
func gamePage(l *views.Look, g *guess.Game, status string) views.Page {
	p := views.Page{Title: l.Text.Say("title.guess"), Status: status, Detail: l.Text.Variant(g.Setup())}
	if g.Setup().Mode == guess.DailyMode {
		p.Title = l.Text.Say("title.daily")
		p.Detail = l.Text.Differences(g.Setup())
	}
	if g.Assisted() {
		p.Status = l.Dotted(l.Text.Say("variant.assisted"), status)
	}
	return p
}

// HasEarlierRows reports whether the history can be scrolled further back.
func (b Board) HasEarlierRows(l *views.Look) bool { return b.layout(l).HasEarlierRows(l) }

// drawPanel draws what the game is asking for, unless that is a guess.
func (b Board) drawPanel(l *views.Look, width int, boxed bool) []string {
	if b.Question != nil {
		return l.QuestionLines(*b.Question, width, boxed)
	}
	length := b.Game.Setup().Digits
	draw := l.EntryCells
	if b.Game.Setup().Mode == guess.ReverseMode && b.Game.Phase() != guess.AwaitCorrection {
		length = board.ClueLength
		draw = l.ClueEntry
	}
	return slices.Concat(
		layout.Wrap(l.Text.Prompt(b.Game), width),
		draw(b.Entry, length, width, boxed),
		l.ProblemLines(b.Entry.Problem, width),
	)
}

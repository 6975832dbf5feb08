// Package puzzle draws puzzles, their reasons and the lessons of the course.
package puzzle

import (
	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/reason"
	"caicai/engine/store"
	"caicai/views"
	"caicai/views/board"
	"caicai/views/layout"
)

// Puzzle is the state of the screen on which a puzzle is solved.
type Puzzle struct {
	Puzzle *puzzle.Puzzle
	Origin store.Origin
	Entry  views.Entry
	// Editing is nil unless the notes are being edited.
	Editing *board.Editing
	// Experienced is set for a player who has solved a few puzzles, and can do without the legend.
	Experienced bool
	// Misfit is set after a wrong answer, and Step while a hint is on show.
	Misfit *guess.Refusal
	Step   *reason.Step
	// HiddenLines is how many lines of the step's supposition are still to come.
	HiddenLines int
	// Lead is set in place of Step while a hint only says where to look, and WrongNote while it
	// shows a note to be wrong.
	Lead      *reason.Step
	WrongNote *reason.Claim
	// Rating is the player's while it is at stake, and RatingChange is set once a miss has been charged.
	Rating       int
	RatingChange *store.RatingChange
	// Advice stands after the step, or alone.
	Advice string
}

func puzzlePage(l *views.Look, p *puzzle.Puzzle, origin store.Origin, status string) views.Page {
	title := l.Text.Say("title.puzzle")
	if p.Setup().Day != "" {
		title = l.Text.Say("title.daily_puzzle")
	}
	entry := store.Game{Origin: origin, Puzzle: p}.Entry()
	return views.Page{Title: title, Status: status, Detail: l.Text.Details(entry)}
}

// Page draws a puzzle in play.
func (p Puzzle) Page(l *views.Look) views.Page {
	rules := p.Puzzle.Setup().Rules
	current := p.Puzzle.Board()
	p.Entry.Notes = current.Grid.Marks(rules)
	lay := board.Layout{
		Histories:   []board.History{board.ClueHistory(rules, p.Puzzle.Clues(), current.Grid)},
		Advice:      p.Advice,
		Prompt:      &board.Prompt{Text: l.Text.Say("puzzle.prompt"), Entry: p.Entry, History: board.NoHistory},
		Notes:       board.NotesOn(current, rules),
		KeepsLegend: !p.Experienced,
	}
	lay.Histories[0].Marks = current.Marks
	lay.ShowEditing(0, p.Editing)
	if lay.Notes != nil { // The course teaches that a digit crosses itself out, but here it types an answer.
		lay.Notes.Invites = !p.Experienced && p.Editing == nil && p.Step == nil && current.Grid == guess.Grid{}
	}
	page := puzzlePage(l, p.Puzzle, p.Origin, "")
	if c := p.RatingChange; c != nil && c.Gain() != 0 {
		page.Status = l.Text.Say("puzzle.charged", c.After, c.Gain())
	} else if p.Rating > 0 {
		page.Status = l.Text.Say("puzzle.rating_now", p.Rating)
	}
	switch {
	case p.Misfit != nil:
		lay.Prompt.Entry.Problem = l.Text.Say("puzzle.wrong")
		lay.Messages = []string{l.Explainer.Misfit(p.Misfit)}
		if !p.Experienced {
			lay.Messages = []string{l.Explainer.WhyNot(p.Misfit.Number, p.Misfit.Turn)}
		}
		lay.Advice = ""
		lay.Histories[0].Cited = []int{p.Misfit.Row - 1}
	case p.WrongNote != nil:
		lay.Messages = []string{l.Explainer.WrongNote(*p.WrongNote)}
	case p.Lead != nil:
		lay.Messages = []string{l.Explainer.Lead(*p.Lead)}
		lay.Histories[0].Cited = p.Lead.Clues
	case p.Step != nil:
		board.ShowStep(l, &lay, 0, *p.Step, p.HiddenLines)
		page.Status = l.Text.CaseName(p.Step.Case())
	}
	page.Body = lay.Draw(l)
	return page
}

// Given draws the screen that takes a puzzle's clues.
func Given(l *views.Look, prompt string, e views.Entry) views.Page {
	const problemLines = 3
	return views.Page{Title: l.Text.Say("title.puzzle"), Status: l.Text.Say("puzzle.given"), Body: layout.Fit(l.Height,
		layout.Required(l.CentredBlock(l.Prose(prompt))...),
		layout.Gap(1),
		layout.Required(l.CentredLines(l.EntryLine(e, l.Width, l.Tall())...)...),
		layout.Required(layout.AtLeast(problemLines, l.CentredBlock(l.ProblemLines(e.Problem, l.ProseWidth())))...),
	)}
}

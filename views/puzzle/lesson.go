package puzzle

import (
	"slices"

	"caicai/engine/guess"
	"caicai/engine/reason"
	"caicai/views"
	"caicai/views/board"
	"caicai/views/layout"
)

// Lesson is the state of one page of a lesson.
type Lesson struct {
	Title, Progress string
	Rules           guess.Rules
	Clues           []guess.Turn
	// Text comes before Step. With StepHidden only the step's clues and the notes before it are shown.
	Text        []string
	Step        *reason.Step
	StepHidden  bool
	HiddenLines int
	// Question asks for the Entry. Without one, Advice says how to go on.
	Question string
	Entry    views.Entry
	Advice   string
}

// Page draws a page of a lesson. Its words scroll under its clues, and over what it asks.
func (lesson Lesson) Page(l *views.Look) views.Page {
	p := views.Page{Title: lesson.Title, Status: lesson.Progress}
	lay := board.Layout{Histories: []board.History{board.ClueHistory(lesson.Rules, lesson.Clues, guess.Grid{})}}
	if lesson.Step != nil {
		lay.Notes = &board.Notes{Grid: lesson.Step.Known, Rules: lesson.Rules}
		board.ShowStep(l, &lay, 0, *lesson.Step, lesson.HiddenLines)
	}
	if lesson.StepHidden && lesson.HiddenLines == 0 {
		lay.Reasoning = nil
		lay.Notes.Change = guess.Grid{}
		lay.Histories[0].Lit = 0
	}
	if lesson.StepHidden && lesson.HiddenLines > 0 { // The clue that fails is what is asked for.
		clash := lesson.Step.Then[len(lesson.Step.Then)-1]
		lay.Notes.Grid = clash.Known
		lay.Notes.Change = guess.Grid{}
		lay.Reasoning = l.Explainer.ReasonLines(*lesson.Step)[:len(lesson.Step.Then)]
		lay.Histories[0].Cited = nil
	}
	width := min(l.Width-views.ScrollMargins, views.MaxContentWidth)
	const everyLine = 100 // The page scrolls, so no link of the reasoning need give way.
	words := slices.Concat(l.Explain(width, lesson.Text...), board.ReasoningLines(l, lay.Reasoning, width, everyLine))
	words = append(words, layout.Spaces(width))
	p.Foot = l.CentredText(l.Muted, lesson.Advice)
	if lesson.Question != "" {
		const entryWidth = board.ClueLength + 8 // The rest is for the entry's frame, its cursor and a few spaces.
		p.Foot = slices.Concat(
			l.CentredText(l.Strong, lesson.Question),
			l.CentredLines(l.EntryLine(lesson.Entry, entryWidth, views.NoBoxes)...),
			l.CentredLines(l.ProblemLines(lesson.Entry.Problem, l.Width)...),
		)
	}
	p.Body = slices.Concat(drawCluesAndNotes(l, lay), l.CentredBlock(words))
	if !l.Tall() { // The picture alone would fill the window, with no sign of what to do.
		p.Body = slices.Concat(l.CentredBlock(words), drawCluesAndNotes(l, lay))
	}
	return p
}

// drawCluesAndNotes draws the clues and any notes: side by side if there is room.
func drawCluesAndNotes(l *views.Look, lay board.Layout) []string {
	history := lay.Histories[0]
	if len(history.Turns) == 0 {
		return nil
	}
	var notes []string
	if lay.Notes != nil {
		notes = append(lay.Notes.Draw(l), board.NotesLegend(l, lay.Notes, board.NotesWidth)...)
	}
	if !l.Tall() || l.Width < history.TableWidth(l)+board.MaxGap+board.NotesWidth {
		const columns = 2
		list := history.DrawList(l, (len(history.Turns)+columns-1)/columns, columns, 0)
		return slices.Concat(l.CentredBlock(list), l.CentredBlock(notes))
	}
	table := history.DrawTable(l, len(history.Turns), 0)
	return append(l.CentredBlock(layout.Beside(board.MaxGap, table, append([]string{""}, notes...))), "")
}

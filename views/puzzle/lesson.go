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
func (z Lesson) Page(l *views.Look) views.Page {
	p := views.Page{Title: z.Title, Status: z.Progress}
	d := board.Layout{Histories: []board.History{board.ClueHistory(z.Rules, z.Clues, guess.Grid{})}}
	if z.Step != nil {
		d.Notes = &board.Notes{Grid: z.Step.Known, Rules: z.Rules}
		board.ShowStep(l, &d, 0, *z.Step, z.HiddenLines)
	}
	if z.StepHidden && z.HiddenLines == 0 {
		d.Reasoning = nil
		d.Notes.Change = guess.Grid{}
		d.Histories[0].Lit = 0
	}
	if z.StepHidden && z.HiddenLines > 0 { // The clue that fails is what is asked for.
		clash := z.Step.Then[len(z.Step.Then)-1]
		d.Notes.Grid = clash.Known
		d.Notes.Change = guess.Grid{}
		d.Reasoning = l.Explainer.ReasonLines(*z.Step)[:len(z.Step.Then)]
		d.Histories[0].Cited = nil
	}
	width := min(l.Width-2, views.MaxContentWidth)
	const everyLine = 100
	words := slices.Concat(l.Explain(width, z.Text...), board.ReasoningLines(l, d.Reasoning, width, everyLine))
	words = append(words, layout.Spaces(width))
	p.Foot = l.CentredText(l.Muted, z.Advice)
	if z.Question != "" {
		const boxed = false
		p.Foot = slices.Concat(l.CentredText(l.Strong, z.Question), l.CentredLines(l.EntryLine(z.Entry, len("1A2B")+8, boxed)...), l.CentredLines(l.ProblemLines(z.Entry.Problem, l.Width)...))
	}
	p.Body = slices.Concat(lessonPicture(l, d), l.CentredBlock(words))
	if !l.Tall() { // The picture alone would fill the window, with no sign of what to do.
		p.Body = slices.Concat(l.CentredBlock(words), lessonPicture(l, d))
	}
	return p
}

// lessonPicture draws the clues and any notes: side by side if there is room.
func lessonPicture(l *views.Look, d board.Layout) []string {
	s := d.Histories[0]
	if len(s.Turns) == 0 {
		return nil
	}
	var notes []string
	if d.Notes != nil {
		notes = append(d.Notes.Draw(l), board.NotesLegend(l, d.Notes, board.NotesWidth)...)
	}
	if !l.Tall() || l.Width < s.TableWidth(l)+board.MaxGap+board.NotesWidth {
		return slices.Concat(l.CentredBlock(s.DrawList(l, (len(s.Turns)+1)/2, 2, 0)), l.CentredBlock(notes))
	}
	return append(l.CentredBlock(layout.Beside(board.MaxGap, s.DrawTable(l, len(s.Turns), 0), append([]string{""}, notes...))), "")
}

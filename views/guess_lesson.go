package views

import (
	"slices"

	"caicai/engine/guess"
	"caicai/engine/reason"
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
	Entry    Entry
	Advice   string
}

// Lesson draws a page of a lesson. Its words scroll under its clues, and over what it asks.
func (l *Look) Lesson(z Lesson) Page {
	p := Page{title: z.Title, status: z.Progress}
	d := desk{sheets: []sheet{clueSheet(z.Rules, z.Clues, guess.Grid{})}}
	if z.Step != nil {
		d.notes = &notesGrid{Grid: z.Step.Known, rules: z.Rules}
		l.showStep(&d, 0, *z.Step, z.HiddenLines)
	}
	if z.StepHidden && z.HiddenLines == 0 {
		d.reasoning = nil
		d.notes.change = guess.Grid{}
		d.sheets[0].lit = 0
	}
	if z.StepHidden && z.HiddenLines > 0 { // The clue that fails is what is asked for.
		clash := z.Step.Then[len(z.Step.Then)-1]
		d.notes.Grid = clash.Known
		d.notes.change = guess.Grid{}
		d.reasoning = l.explainer.ReasonLines(*z.Step)[:len(z.Step.Then)]
		d.sheets[0].cited = nil
	}
	width := min(l.width-2, maxContentWidth)
	const everyLine = 100
	words := slices.Concat(l.explain(width, z.Text...), l.reasoningLines(d.reasoning, width, everyLine))
	words = append(words, layout.Spaces(width))
	p.foot = l.say(l.muted, z.Advice)
	if z.Question != "" {
		const boxed = false
		p.foot = slices.Concat(l.say(l.strong, z.Question), l.centred(l.entryLine(z.Entry, len("1A2B")+8, boxed)...), l.centred(l.problem(z.Entry.Problem, l.width)...))
	}
	p.body = slices.Concat(l.lessonPicture(d), l.block(words))
	if !l.tall() { // The picture alone would fill the window, with no sign of what to do.
		p.body = slices.Concat(l.block(words), l.lessonPicture(d))
	}
	return p
}

// lessonPicture draws the clues and any notes: side by side if there is room.
func (l *Look) lessonPicture(d desk) []string {
	s := d.sheets[0]
	if len(s.Turns) == 0 {
		return nil
	}
	var notes []string
	if d.notes != nil {
		notes = append(l.notes(*d.notes), l.notesLegend(d.notes, notesWidth)...)
	}
	if !l.tall() || l.width < l.tableWidth(s)+maxGapWidth+notesWidth {
		return slices.Concat(l.block(l.list(s, (len(s.Turns)+1)/2, 2, 0)), l.block(notes))
	}
	return append(l.block(layout.Beside(maxGapWidth, l.table(s, len(s.Turns), 0), append([]string{""}, notes...))), "")
}

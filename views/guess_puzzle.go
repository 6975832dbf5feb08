package views

import (
	"caicai/engine/guess"
	"caicai/engine/guess/puzzle"
	"caicai/engine/guess/reason"
	"caicai/engine/store"
	"caicai/views/internal/layout"
)

// Puzzle is the state of the screen on which a puzzle is solved.
type Puzzle struct {
	Puzzle *puzzle.Puzzle
	Origin store.Origin
	Entry  Entry
	// Cursor is nil unless the notes are being edited.
	Cursor *guess.Cell
	// Misfit is set after a wrong answer, and Step while a hint is on show.
	Misfit *guess.Refusal
	Step   *reason.Step
	// Advice stands before the step, or alone.
	Advice string
}

func clueSheet(rules guess.Rules, turns []guess.Turn, notes guess.Grid) sheet {
	return sheet{Board: guess.Board{Turns: turns, Notes: notes.Marks(rules)}, digits: rules.Digits, slots: max(len(turns), 1), whole: true}
}

func (l *Look) puzzlePage(p *puzzle.Puzzle, origin store.Origin, status string) Page {
	return Page{title: l.Say("title.puzzle"), status: status, detail: l.Details(store.Game{Origin: origin, Puzzle: p}.Entry())}
}

// Puzzle draws a puzzle in play.
func (l *Look) Puzzle(z Puzzle) Page {
	rules, notes := z.Puzzle.Setup().Rules, z.Puzzle.Notes()
	d := desk{
		sheets: []sheet{clueSheet(rules, z.Puzzle.Clues(), notes)}, messages: nonEmpty([]string{z.Advice}),
		notes: &notesGrid{Grid: notes, rules: rules, cursor: z.Cursor}, notesFirst: z.Cursor != nil,
	}
	if z.Cursor != nil {
		d.panel = func(width int, _ bool) []string { return l.notesHelp(*z.Cursor, width) }
	} else {
		z.Entry.notes = notes.Marks(rules)
		d.asking = &asking{prompt: l.Say("puzzle.prompt"), entry: z.Entry, sheet: noSheet}
	}
	switch {
	case z.Misfit != nil && d.asking != nil:
		d.asking.entry.Problem = l.Say("puzzle.wrong")
		d.messages = []string{l.explainer.Misfit(z.Misfit)}
		d.sheets[0].cited = []int{z.Misfit.Row - 1}
	case z.Step != nil:
		d.messages = append(d.messages, l.explainer.Reason(*z.Step))
		d.notes.change = z.Step.Learned
		d.sheets[0].cited = z.Step.Clues
	}
	p := l.puzzlePage(z.Puzzle, z.Origin, "")
	p.body = l.deskBody(d)
	return p
}

// PuzzleResults draws a finished puzzle. The total is nil if the puzzle is not part of one.
func (l *Look) PuzzleResults(g store.Game, total *store.PuzzleTotal, c Choices) Page {
	p := l.puzzlePage(g.Puzzle, g.Origin, l.Say("title.results"))
	tone := l.strong
	if g.Puzzle.Result().Outcome == puzzle.Solved {
		tone = l.good
	}
	headline := l.say(tone, l.PuzzleEnding(g.Puzzle))
	if total != nil && total.Solved == 1 && total.Clean == 0 && total.Level == puzzle.Easy {
		headline = append(headline, l.say(l.plain, l.Say("lesson.done"))...)
	} else if total != nil {
		headline = append(headline, l.say(l.plain, l.PuzzleStreak(*total))...)
	}
	p.foot = l.buttonRow(c.Labels, c.Chosen)
	sheets := []sheet{clueSheet(g.Puzzle.Setup().Rules, g.Puzzle.Clues(), guess.Grid{})}
	history := l.histories(sheets, nil, l.height-len(p.foot)-len(headline), 0)
	p.body = layout.Fit(l.height-len(p.foot), layout.Required(headline...), layout.Gap(1), layout.Required(history...))
	return p
}

// Reasons is the state of the screen that steps through what follows from some clues.
type Reasons struct {
	Rules guess.Rules
	Turns []guess.Turn
	// Steps is nil until they are worked out. At may be one past the last.
	Steps []reason.Step
	At    int
}

// Reasons draws one step, or where they all lead.
func (l *Look) Reasons(r Reasons) Page {
	p := Page{title: l.Say("title.reasons")}
	d := desk{notes: &notesGrid{rules: r.Rules}}
	var cited []int
	switch {
	case r.Steps == nil:
		d.messages = []string{l.Say("hint.thinking")}
	case r.At < len(r.Steps):
		step := r.Steps[r.At]
		p.status, cited = l.Say("puzzle.step", r.At+1, len(r.Steps)), step.Clues
		d.messages = []string{l.explainer.Reason(step)}
		d.notes.Grid = step.Known
		d.notes.change = step.Learned
	default:
		for _, step := range r.Steps {
			d.notes.Grid = d.notes.With(step.Learned)
		}
		d.messages, d.notesFirst = []string{l.Say("puzzle.end_open")}, true
		if answer, known := d.notes.With(r.Rules.Grid()).Number(r.Rules.Digits); known {
			d.messages = []string{l.Say("puzzle.end", answer)}
		}
	}
	d.sheets = []sheet{clueSheet(r.Rules, r.Turns, d.notes.Grid)}
	d.sheets[0].cited = cited
	p.body = l.deskBody(d)
	return p
}

package views

import (
	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/reason"
	"caicai/engine/store"
	"caicai/views/layout"
	"caicai/views/text"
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
	// HiddenLines is how many lines of the step's supposition are still to come.
	HiddenLines int
	// Lead is set in place of Step while a hint only says where to look, and WrongNote while it
	// shows a note to be wrong.
	Lead      *reason.Step
	WrongNote *reason.Claim
	// Advice stands after the step, or alone.
	Advice string
}

func (l *Look) puzzlePage(p *puzzle.Puzzle, origin store.Origin, status string) Page {
	title := l.Text.Say("title.puzzle")
	if p.Setup().Day != "" {
		title = l.Text.Say("title.daily_puzzle")
	}
	entry := store.Game{Origin: origin, Puzzle: p}.Entry()
	if origin == store.Lesson { // Hints cost nothing there, so they leave no mark.
		return Page{title: title, status: status, detail: l.Text.Setup(entry)}
	}
	return Page{title: title, status: status, detail: l.Text.Details(entry)}
}

// Puzzle draws a puzzle in play.
func (l *Look) Puzzle(z Puzzle) Page {
	rules := z.Puzzle.Setup().Rules
	board := z.Puzzle.Board()
	z.Entry.notes = board.Grid.Marks(rules)
	d := desk{
		sheets: []sheet{clueSheet(rules, z.Puzzle.Clues(), board.Grid)}, advice: z.Advice,
		asking: &asking{prompt: l.Text.Say("puzzle.prompt"), entry: z.Entry, sheet: noSheet},
		notes:  notesOn(board, rules), notesFirst: z.Cursor != nil,
	}
	d.notes.cursor = z.Cursor
	p := l.puzzlePage(z.Puzzle, z.Origin, "")
	switch {
	case z.Misfit != nil:
		d.asking.entry.Problem = l.Text.Say("puzzle.wrong")
		d.messages = []string{l.explainer.Misfit(z.Misfit)}
		d.advice = ""
		d.sheets[0].cited = []int{z.Misfit.Row - 1}
	case z.WrongNote != nil:
		d.messages = []string{l.explainer.WrongNote(*z.WrongNote)}
	case z.Lead != nil:
		d.messages = []string{l.Text.Lead(z.Lead.Technique(), z.Lead.Clues)}
		d.sheets[0].cited = z.Lead.Clues
		p.status = l.technique(*z.Lead)
	case z.Step != nil:
		l.showStep(&d, 0, *z.Step, z.HiddenLines)
		p.status = l.technique(*z.Step)
	}
	p.body = l.deskBody(d)
	return p
}

func (l *Look) technique(s reason.Step) string {
	return l.Text.Say("technique." + text.ID(s.Technique()))
}

// GivenPuzzle draws the screen that takes a puzzle's clues.
func (l *Look) GivenPuzzle(e Entry) Page {
	return Page{title: l.Text.Say("title.puzzle"), status: l.Text.Say("puzzle.given"), body: layout.Fit(l.height,
		layout.Required(l.block(l.prose(l.Text.Say("puzzle.given_prompt")))...),
		layout.Gap(1),
		layout.Required(l.centred(l.entryLine(e, l.width, l.tall())...)...),
		layout.Required(layout.AtLeast(3, l.block(l.problem(e.Problem, l.proseWidth())))...),
	)}
}

// PuzzleOutcome draws a finished puzzle. The total is nil unless the puzzle was dealt at a level, and counts.
func (l *Look) PuzzleOutcome(g store.Game, summary text.PuzzleSummary, total *store.PuzzleTotal, c Choices) Page {
	p := l.puzzlePage(g.Puzzle, g.Origin, l.Text.Say("title.results"))
	tone := l.strong
	if g.Puzzle.Result().Outcome == puzzle.Solved {
		tone = l.good
	}
	headline := l.say(tone, l.Text.PuzzleEnding(summary, g.Puzzle.Answer()))
	if parts := l.Text.SummaryParts(summary); parts != nil {
		headline = append(headline, l.sayDotted(l.strong, parts...)...)
	}
	if summary.Outcome == puzzle.Solved && !summary.Clean() && !summary.Spoiled && (len(summary.Ratings) > 1 || summary.Setup.Day != "") {
		headline = append(headline, l.say(l.plain, l.Text.Say("puzzle.first_answer"))...)
	} else if total != nil {
		headline = append(headline, l.say(l.plain, l.Text.PuzzleStreak(*total))...)
	}
	p.foot = l.buttonRow(c.Labels, c.Chosen)
	sheets := []sheet{clueSheet(g.Puzzle.Setup().Rules, g.Puzzle.Clues(), guess.Grid{})}
	history := l.histories(sheets, nil, l.height-len(p.foot)-len(headline), 0)
	p.body = layout.Fit(l.height-len(p.foot), layout.Required(headline...), layout.Gap(1), layout.Required(history...))
	return p
}

package guess

import (
	"slices"

	"caicai/engine/guess"
	"caicai/engine/solver"
	"caicai/views"
	"caicai/views/board"
	"caicai/views/layout"
)

// Solver is the state of the screen that helps with a game on paper.
type Solver struct {
	Rules guess.Rules
	Turns []guess.Turn
	// Guess is set while the entry is waiting for its clue.
	Guess guess.Number
	Entry views.Entry
	// Remaining is nil until the solver has answered.
	Remaining []guess.Number
	Advice    solver.Advice
}

// Page draws the clues entered so far and what the solver makes of them.
func (s Solver) Page(l *views.Look) views.Page {
	setup := guess.NewSetup(guess.ClassicMode, s.Rules)
	p := views.Page{Title: l.Text.Say("title.helper"), Detail: l.Text.Differences(setup)}
	if l.Large {
		p.Body = s.layout(l).DrawLarge(l)
		return p
	}
	const (
		minRows         = 6
		maxHistoryLines = 10
		// The answer and the candidates are padded, so that the rest stays put while they change.
		answerLines    = 2
		candidateLines = 2
	)
	advice, candidates := s.answer(l)
	answer := l.CentredBlock(l.Explain(l.Width, advice...))
	if s.Entry.Problem != "" {
		answer = l.CentredText(l.Bad, s.Entry.Problem)
		candidates = nil
	}
	prompt, length := s.prompt(l)
	entry := l.ClueEntry(s.Entry, length, l.Width, l.Tall())
	answer = layout.AtLeast(answerLines, answer)
	panel := slices.Concat(l.CentredText(l.Plain, prompt), l.CentredLines(entry...), answer)
	history := s.history(minRows)
	form := history.BestForm(l, l.Width, min(l.Height-len(panel), maxHistoryLines))
	listed := l.CentredBlock(l.Muted.PaintAll(l.Explain(l.Width, candidates...)))
	const (
		dropCandidates = iota + 1
		dropGap
	)
	p.Body = layout.Fit(l.Height,
		layout.Required(l.CentredBlock(history.Draw(l, form, 0))...),
		layout.Gap(dropGap),
		layout.Required(panel...),
		layout.Optional(dropCandidates, layout.AtLeast(candidateLines, listed)),
	)
	return p
}

func (s Solver) history(minRows int) board.History {
	return board.History{
		Board:  guess.Board{Turns: s.Turns, Proposed: s.Guess},
		Digits: s.Rules.Digits,
		Slots:  max(len(s.Turns)+1, minRows),
	}
}

// prompt asks for a guess or for its clue, and gives the length of that.
func (s Solver) prompt(l *views.Look) (prompt string, length int) {
	if s.Guess.Len() > 0 {
		return l.Text.Say("guess.clue_for", s.Guess), board.ClueLength
	}
	return l.Text.Say("helper.guess"), s.Rules.Digits
}

// answer words what the solver has found. The numbers that remain are listed only if they are few.
func (s Solver) answer(l *views.Look) (advice, candidates []string) {
	if len(s.Remaining) == 0 {
		return []string{l.Text.Say("hint.thinking")}, nil
	}
	list, _ := l.Text.Candidates(s.Remaining)
	advice = []string{l.Text.Count("hint.remaining", len(s.Remaining)), l.Explainer.Advice(s.Advice)}
	return advice, layout.NonEmpty([]string{list})
}

func (s Solver) layout(l *views.Look) board.Layout {
	prompt, length := s.prompt(l)
	panel := func(width int, boxed bool) []string {
		return slices.Concat(
			layout.Wrap(prompt, width),
			l.ClueEntry(s.Entry, length, width, boxed),
			l.ProblemLines(s.Entry.Problem, width),
		)
	}
	return board.Layout{
		Histories: []board.History{s.history(board.UnlimitedRows)},
		Panel:     panel,
		Messages:  slices.Concat(s.answer(l)),
	}
}

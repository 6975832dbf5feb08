package views

import (
	"slices"

	"caicai/engine/guess"
	"caicai/engine/solver"
	"caicai/views/layout"
)

// Helper is the state of the screen that helps with a game on paper.
type Helper struct {
	Rules guess.Rules
	Turns []guess.Turn
	// Guess is set while the entry is waiting for its clue.
	Guess guess.Number
	Entry Entry
	// Remaining is nil until the solver has answered.
	Remaining []guess.Number
	Advice    solver.Advice
}

// Helper draws the clues entered so far and what the solver makes of them.
func (l *Look) Helper(h Helper) Page {
	p := Page{title: l.Text.Say("title.helper"), detail: l.Text.Differences(guess.NewSetup(guess.ClassicMode, h.Rules))}
	if l.large {
		p.body = l.largeDesk(l.helperDesk(h))
		return p
	}
	const minRows, tallestHistory = 6, 10
	advice, candidates := l.helperAnswer(h)
	answer := l.block(l.explain(l.width, advice...))
	if h.Entry.Problem != "" {
		answer = l.say(l.bad, h.Entry.Problem)
		candidates = nil
	}
	prompt, length := l.helperPrompt(h)
	entry := l.clueEntry(h.Entry, length, l.width, l.tall())
	panel := slices.Concat(l.say(l.plain, prompt), l.centred(entry...), layout.AtLeast(2, answer))
	s := h.sheet(minRows)
	form := l.formFor(s, l.width, min(l.height-len(panel), tallestHistory))
	p.body = layout.Fit(l.height,
		layout.Required(l.block(l.history(s, form, 0))...),
		layout.Gap(2),
		layout.Required(panel...),
		layout.Optional(1, layout.AtLeast(2, l.block(l.muted.paintAll(l.explain(l.width, candidates...))))),
	)
	return p
}

func (h Helper) sheet(minRows int) sheet {
	return sheet{Board: guess.Board{Turns: h.Turns, Proposed: h.Guess}, digits: h.Rules.Digits, slots: max(len(h.Turns)+1, minRows)}
}

// helperPrompt asks for a guess or for its clue, and gives the length of that.
func (l *Look) helperPrompt(h Helper) (prompt string, length int) {
	if h.Guess.Len() > 0 {
		return l.Text.Say("guess.clue_for", h.Guess), len("1A2B")
	}
	return l.Text.Say("helper.guess"), h.Rules.Digits
}

// helperAnswer words what the solver has found. The numbers that remain are listed only if they are few.
func (l *Look) helperAnswer(h Helper) (advice, candidates []string) {
	if len(h.Remaining) == 0 {
		return []string{l.Text.Say("hint.thinking")}, nil
	}
	list, _ := l.Text.Candidates(h.Remaining)
	return []string{l.Text.Count("hint.remaining", len(h.Remaining)), l.explainer.Advice(h.Advice)}, nonEmpty([]string{list})
}

func (l *Look) helperDesk(h Helper) desk {
	const minRows = 9
	prompt, length := l.helperPrompt(h)
	panel := func(width int, boxed bool) []string {
		return slices.Concat(layout.Wrap(prompt, width), l.clueEntry(h.Entry, length, width, boxed), l.problem(h.Entry.Problem, width))
	}
	return desk{sheets: []sheet{h.sheet(minRows)}, panel: panel, messages: slices.Concat(l.helperAnswer(h))}
}

package views

import (
	"slices"

	"caicai/engine/guess"
	"caicai/engine/guess/solver"
	"caicai/views/internal/layout"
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
	prompt, length := l.Say("helper.guess"), h.Rules.Digits
	if h.Guess.Len() > 0 {
		prompt, length = l.Say("guess.clue_for", h.Guess), len("1A2B")
	}
	answer, candidates := l.say(l.muted, l.Say("hint.thinking")), []string(nil)
	if h.Remaining != nil {
		answer = slices.Concat(l.say(l.near, l.Count("hint.remaining", len(h.Remaining))), l.say(l.near, l.Advice(h.Advice)))
		if list, few := l.Candidates(h.Remaining); few {
			candidates = l.say(l.muted, list)
		}
	}
	if h.Entry.Problem != "" {
		answer, candidates = l.say(l.bad, h.Entry.Problem), nil
	}
	s := sheet{Board: guess.Board{Turns: h.Turns, Proposed: h.Guess}, digits: h.Rules.Digits, slots: max(len(h.Turns)+1, 6)}
	panel := slices.Concat(l.say(l.plain, prompt), l.centred(l.clueEntry(h.Entry, length, l.width, l.tall())...), layout.AtLeast(2, answer))
	p := Page{title: l.Say("title.helper"), detail: l.Differences(guess.NewSetup(guess.ClassicMode, h.Rules))}
	if l.large {
		p.body = l.largeDesk(l.helperDesk(h, s, prompt, length))
		return p
	}
	p.body = layout.Fit(l.height,
		layout.Required(l.block(l.history(s, l.formFor(s, l.width, min(l.height-len(panel), 10)), 0))...),
		layout.Gap(2),
		layout.Required(panel...),
		layout.Optional(1, layout.AtLeast(2, candidates)),
	)
	return p
}

func (l *Look) helperDesk(h Helper, s sheet, prompt string, length int) desk {
	s.slots = max(s.slots, 9)
	d := desk{sheets: []sheet{s}, tone: l.near, messages: []string{l.Say("hint.thinking")}, panel: func(width int, boxed bool) []string {
		return slices.Concat(layout.Wrap(prompt, width), l.clueEntry(h.Entry, length, width, boxed), l.problem(h.Entry.Problem, width))
	}}
	if len(h.Remaining) > 0 {
		d.messages = []string{l.Count("hint.remaining", len(h.Remaining)), l.Advice(h.Advice)}
		if list, few := l.Candidates(h.Remaining); few {
			d.messages = append(d.messages, list)
		}
	}
	return d
}

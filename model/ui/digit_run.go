package ui

import (
	"slices"

	"caicai/engine/guess"
)

// A digitRun is some digits that were typed into the notes one after another.
type digitRun []typedDigit

type typedDigit struct {
	digit int
	// before holds the marks as they were until it was crossed out.
	before guess.Marks
}

func (r digitRun) String() string {
	typed := make([]byte, len(r))
	for i, t := range r {
		typed[i] = '0' + byte(t.digit)
	}
	return string(typed)
}

// answer returns the end of the run if that looks like an answer in the wrong place, and else nil. It goes by
// the form alone, so that it tells nothing of the secret. The digits of a guess with nothing
// right are crossed out on purpose: they may come before an answer, and they are not one.
func (r digitRun) answer(rules guess.Rules, clues []guess.Turn) digitRun {
	var out guess.Digits
	for _, clue := range clues {
		out |= clue.Marks(rules).Crossed.Whole
	}
	isOpen := func(t typedDigit) bool { return !out.Has(t.digit) }
	start := max(len(r)-rules.Digits, 0)
	_, err := rules.Parse(r[start:].String())
	if err != nil || slices.ContainsFunc(r[:start], isOpen) || !slices.ContainsFunc(r[start:], isOpen) {
		return nil
	}
	return r[start:]
}

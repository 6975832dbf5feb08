package solver

import (
	"slices"

	"caicai/engine/guess"
	"caicai/engine/guess/reason"
)

// Hints is what the coach says on one turn, up to a step.
type Hints struct {
	Step      guess.Hint
	Remaining int
	Fact      Fact
	// Reason is the next deduction that the notes lack, or nil if they lack none.
	Reason *reason.Step
	// NotesWrong says that the notes rule out every number that fits the clues.
	NotesWrong bool
	Advice     Advice
	// Probe says that the advice cannot be the number.
	Probe bool
}

// Coach works out the hints that a board has asked for.
func Coach(rules guess.Rules, board guess.Board) Hints {
	p := At(rules, board)
	hints := Hints{Step: board.Hint, Remaining: len(p.remaining)}
	if board.Hint >= guess.FactHint {
		hints.Fact = p.Fact()
		hints.NotesWrong = !slices.ContainsFunc(p.remaining, board.Grid.Allows)
		if step, ok := reason.Next(rules, board.Turns, board.Grid); ok {
			hints.Reason = &step
		}
	}
	if board.Hint >= guess.GuessHint {
		hints.Advice = p.Best()
		hints.Probe = !fits(hints.Advice.Guess, board.Turns)
	}
	return hints
}

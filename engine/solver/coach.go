package solver

import (
	"caicai/engine/guess"
	"caicai/engine/reason"
)

// Hints is what the coach says on one turn, up to a step.
type Hints struct {
	Step      guess.Hint
	Remaining int
	// Reason is the next deduction that the notes lack, or nil if they lack none.
	Reason *reason.Step
	// Lead is that same step. It comes with the count, so that the player can first be told where to look.
	Lead *reason.Step
	// IsTooHard says that there is such a step, but that it has been left out.
	IsTooHard bool
	// NotesWrong says that the notes rule out every number that fits the clues. WrongNote is then one that must go.
	NotesWrong bool
	WrongNote  *reason.Claim
	Advice     Advice
	// Probe says that the advice cannot be the number.
	Probe bool
}

// Coach works out the hints that a board has asked for.
func Coach(rules guess.Rules, board guess.Board) Hints {
	p := At(rules, board)
	hints := Hints{Step: board.Hint, Remaining: len(p.remaining)}
	if board.Hint >= guess.CountHint {
		if note, isWrong := reason.WrongNote(rules, board.Turns, board.FirmNotes()); isWrong {
			hints.NotesWrong = true
			hints.WrongNote = &note
		}
		if step, ok := reason.Next(rules, board.Turns, board.FirmNotes()); ok {
			hints.Lead = &step
		}
	}
	if board.Hint >= guess.FactHint {
		hints.Reason = hints.Lead
	}
	if board.Hint >= guess.GuessHint {
		hints.Advice = p.Best()
		hints.Probe = !fits(hints.Advice.Guess, board.Turns)
	}
	return hints
}

// ForBeginner leaves out a step that supposes, which is harder than the game itself.
func (h Hints) ForBeginner() Hints {
	if h.Lead != nil && h.Lead.Supposes() {
		h.Lead = nil
		h.Reason = nil
		h.IsTooHard = true
	}
	return h
}

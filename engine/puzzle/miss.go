package puzzle

import (
	"math/rand/v2"
	"slices"

	"caicai/engine/guess"
	"caicai/engine/reason"
)

// WrongAnswers returns those that have been given, in order.
func (p *Puzzle) WrongAnswers() (wrong []guess.Number) {
	for _, e := range p.record.Events {
		if e.Kind == Answered && len(wrong) < p.result.Wrong {
			wrong = append(wrong, e.Number)
		}
	}
	return wrong
}

// FirstWrongAnswer returns the zero Number if there has been none.
func (p *Puzzle) FirstWrongAnswer() guess.Number {
	if wrong := p.WrongAnswers(); len(wrong) > 0 {
		return wrong[0]
	}
	return guess.Number{}
}

// Renamed returns the puzzle as it was dealt, with its digits renamed. It takes the same work, so it keeps its grade.
func (p *Puzzle) Renamed(r guess.Renaming) *Puzzle { return p.renamedAs(p.Setup(), r) }

// SecondTry returns the puzzle with its digits renamed at random, so that its answer cannot be remembered.
func (p *Puzzle) SecondTry(rng *rand.Rand) *Puzzle {
	setup := Setup{Level: p.Setup().Level, Rules: p.Setup().Rules, Purpose: SecondTry}
	return p.renamedAs(setup, setup.RandomRenaming(rng))
}

func (p *Puzzle) renamedAs(setup Setup, r guess.Renaming) *Puzzle {
	renamed := withClues(setup, r.Turns(p.clues))
	if !p.result.Graded() {
		return renamed
	}
	return renamed.graded(p.result.Grade)
}

// RulingStep returns the index of the step of a solution that rules a wrong answer out, or -1 if none does.
func RulingStep(steps []reason.Step, wrong guess.Number) int {
	return slices.IndexFunc(steps, func(s reason.Step) bool { return !s.Known.With(s.Learned).Allows(wrong) })
}

package solver

import (
	"math"

	"caicai/engine/guess"
	"caicai/engine/guess/solver/internal/book"
	"caicai/engine/guess/solver/internal/effort"
)

// Hints is what the coach says on one turn, up to a step.
type Hints struct {
	Step      guess.Hint
	Remaining int
	Fact      Fact
	Advice    Advice
}

// Coach works out the hints that a board has asked for.
func Coach(rules guess.Rules, board guess.Board) Hints {
	p := At(rules, board)
	hints := Hints{Step: board.Hint, Remaining: len(p.remaining)}
	if board.Hint >= guess.FactHint {
		hints.Fact = p.Fact()
	}
	if board.Hint >= guess.GuessHint {
		hints.Advice = p.Best()
	}
	return hints
}

// Verdict is the review of one guess.
type Verdict struct {
	guess.Turn
	// Before and After count the numbers that fitted the clues.
	Before, After int
	// Skill is the effort that the guess was expected to save, as a percentage
	// of what the best guess was.
	Skill int
	// Luck is the percentage of possible secrets whose clue would have left
	// more numbers, with ties counted half. 50 is average.
	Luck int
	// Best is no number where it could give away an answer that is still hidden.
	Best Advice
	// RuledOutBy is the earlier row, from 1, that the guess did not fit, or 0.
	RuledOutBy int
}

// Review judges each guess on a board.
func Review(rules guess.Rules, board guess.Board) []Verdict {
	verdicts := make([]Verdict, len(board.Turns))
	p := At(rules, guess.Board{Hard: board.Hard})
	best := p.Best()
	for i, turn := range board.Turns {
		parts := book.Split(p.remaining, turn.Guess)
		var left []guess.Number
		for _, part := range parts {
			if part.Clue == turn.Clue {
				left = part.Secrets
			}
		}
		v := Verdict{
			Turn: turn, Before: len(p.remaining), After: len(left), Best: best,
			Skill:      skill(p.remaining, turn.Guess, best.Guess),
			Luck:       luck(parts, len(p.remaining), len(left)),
			RuledOutBy: guess.RuledOut(turn.Guess, p.turns) + 1,
		}
		if turn.Wins() && v.RuledOutBy == 0 {
			v.After = 1
		}
		if !board.Computer && board.Answer.Len() == 0 && guess.RuledOut(best.Guess, board.Turns) < 0 {
			v.Best = Advice{}
		}
		verdicts[i] = v

		p.turns, p.remaining = board.Turns[:i+1], left
		if v.After < v.Before && i+1 < len(board.Turns) {
			best = p.Best()
		}
	}
	return verdicts
}

func skill(secrets []guess.Number, played, best guess.Number) int {
	r, whole := newEstimator(secrets), effort.Estimate(len(secrets))
	saved, possible := whole-r.left(played, math.MaxInt), whole-r.left(best, math.MaxInt)
	if saved >= possible {
		return 100
	}
	return 100 * saved / possible
}

// luck takes the win as a part with nothing left in it.
func luck(parts []book.Part, total, left int) int {
	halves, wins := 0, total
	for _, part := range parts {
		size := len(part.Secrets)
		wins -= size
		if size > left {
			halves += 2 * size
		} else if size == left {
			halves += size
		}
	}
	if left == 0 {
		halves += wins
	}
	return (100*halves + total) / (2 * total)
}

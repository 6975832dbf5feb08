package solver

import (
	"context"

	"caicai/engine/guess"
	"caicai/engine/solver/book"
)

// Verdict is the review of one guess.
type Verdict struct {
	guess.Turn
	// Before and After count the numbers that fitted the clues.
	Before, After int
	// Skill is 100 for the best guess, and 0 for one that can tell nothing, and so wastes a whole turn.
	// A guess that scores 75 has wasted a quarter of one.
	Skill int
	// Luck is the percentage of possible secrets whose clue would have left
	// more numbers, with ties counted half. 50 is average.
	Luck int
	// Best is left empty where it could give away an answer that is still hidden.
	Best Advice
	// RuledOutBy is the earlier row, from 1, that the guess did not fit, or 0.
	RuledOutBy int
	// NoLuck says that Luck means nothing, because the clues were evasive.
	NoLuck bool
	// Outlook is what the guess could have left, and BestOutlook what the best one could.
	Outlook, BestOutlook Outlook
	// Retested holds the digits of the guess that the clues had already put out. It is
	// left empty where it could give away an answer that is still hidden.
	Retested guess.Digits

	fortune fortune
}

// AsGoodAsAny reports whether no guess was expected to do better.
func (v Verdict) AsGoodAsAny() bool { return v.Skill == 100 }

// ToldNothing reports whether the guess was sure to get the clue that it did.
func (v Verdict) ToldNothing() bool { return v.Before > 1 && v.Outlook.Worst == v.Before }

// An Outlook is how many numbers a guess may leave, over all that could be the secret. A win leaves one, as in After.
type Outlook struct {
	Worst int
	Mean  float64
}

func outlookOf(parts []book.Part, secrets int) (o Outlook) {
	left := secrets
	for _, part := range parts {
		size := len(part.Secrets)
		o.Worst = max(o.Worst, size)
		left += size * (size - 1) // Each of the part's secrets leaves the others beside itself.
	}
	return Outlook{max(o.Worst, 1), float64(left) / float64(max(secrets, 1))}
}

// Review judges each guess on a board.
func Review(rules guess.Rules, board guess.Board) []Verdict {
	verdicts := make([]Verdict, len(board.Turns))
	for i := range verdicts {
		verdicts[i] = ReviewRow(rules, board, i).Verdict
	}
	return verdicts
}

// ReviewRow judges one guess on a board.
func ReviewRow(rules guess.Rules, board guess.Board, row int) Row {
	turn := board.Turns[row]
	p := At(rules, guess.Board{Hard: board.Hard, Turns: board.Turns[:row]})
	parts := book.Split(p.remaining, turn.Guess)
	best := p.Best()
	left := 0
	for _, part := range parts {
		if part.Clue == turn.Clue {
			left = len(part.Secrets)
		}
	}
	r := Row{Verdict: Verdict{
		Turn:       turn,
		Before:     len(p.remaining),
		After:      left,
		Best:       best,
		Luck:       luck(parts, len(p.remaining), left),
		NoLuck:     board.Evasive,
		RuledOutBy: guess.RuledOut(turn.Guess, p.turns) + 1,
	}}
	r.Skill = p.skill(turn.Guess, best)
	r.fortune = fortuneOf(parts, len(p.remaining), left)
	r.Outlook = outlookOf(parts, len(p.remaining))
	r.BestOutlook = outlookOf(book.Split(p.remaining, best.Guess), len(p.remaining))
	if turn.Wins() && r.RuledOutBy == 0 {
		r.After = 1
	}
	concealed := !board.Computer && board.Answer.Len() == 0
	few := len(p.remaining) <= maxListed
	if concealed && fits(best.Guess, board.Turns) {
		r.Best = Advice{}
	}
	r.Hidden = concealed && few
	if !r.Hidden {
		r.Known = rules.GridOf(p.remaining)
		r.Retested = guess.Digits(turn.Guess.DigitSet()) & r.Known.Out(rules.Digits)
	}
	if few && !concealed {
		r.Left = p.remaining
	}
	return r
}

// fits reports whether a number could still be the secret after some turns.
func fits(n guess.Number, turns []guess.Turn) bool { return guess.RuledOut(n, turns) < 0 }

// Line is the solver's own game.
type Line struct {
	Turns []guess.Turn
	// Exact says that each of its guesses is proven best.
	Exact bool
}

// Play has the solver find a number from the first guess on. It only ever hears
// clues. It stops early, with ctx's error, if that ends.
func Play(
	ctx context.Context, rules guess.Rules, hard bool, clueFor func([]guess.Turn, guess.Number) guess.Clue,
) (Line, error) {
	board := guess.Board{Hard: hard}
	exact := true
	for !board.Solved() && ctx.Err() == nil {
		best := At(rules, board).Best()
		board.Turns = append(board.Turns, guess.Turn{Guess: best.Guess, Clue: clueFor(board.Turns, best.Guess)})
		exact = exact && best.Exact
	}
	return Line{board.Turns, exact}, ctx.Err()
}

// luck returns the percentage of the secrets whose part is larger than left, with ties
// counted half. It takes the win as a part with nothing left in it.
func luck(parts []book.Part, total, left int) int {
	halves := 0
	wins := total // The parts leave out the win, so it is what remains after them.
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
	// This is 100 * (halves/2) / total, rounded to the nearest whole number.
	return (100*halves + total) / (2 * total)
}

// Row is a verdict with what the guesser could have known before that guess.
type Row struct {
	Verdict
	// Left holds the numbers that fitted, if they were few.
	Left []guess.Number
	// Known is all that followed from the clues.
	Known guess.Grid
	// Hidden says that Left and Known are withheld, because they would give away an
	// answer that is still hidden.
	Hidden bool
}

// maxListed is how many numbers a Row may list.
const maxListed = 12

package text

import (
	"fmt"
	"strings"

	"caicai/engine/guess"
	"caicai/engine/guess/solver"
)

// Hints words each step of a hint.
func (p *Printer) Hints(h solver.Hints) []string {
	return []string{p.Count("hint.remaining", h.Remaining), p.fact(h.Fact), p.Advice(h.Advice)}[:h.Step]
}

func (p *Printer) fact(f solver.Fact) string {
	switch f.Claim {
	case solver.AtPlace, solver.NotAtPlace:
		return p.Say("fact."+ID(f.Claim), f.Digit, f.Place+1)
	case solver.Present, solver.Absent:
		return p.Say("fact."+ID(f.Claim), f.Digit)
	default:
		return p.Say("fact.nothing_yet")
	}
}

// Advice gives the best guess, and says whether it is proven or estimated.
func (p *Printer) Advice(a solver.Advice) string {
	if a.Exact {
		return p.Say("hint.exact", a.Guess)
	}
	return p.Say("hint.estimate", a.Guess)
}

// Candidates lists the numbers that remain, if they are few.
func (p *Printer) Candidates(remaining []guess.Number) (list string, few bool) {
	const most = 30
	if len(remaining) > most {
		return "", false
	}
	return strings.Trim(fmt.Sprint(remaining), "[]"), true
}

// Conflict names clues that cannot all be true.
func (p *Printer) Conflict(turns []guess.Turn, conflict []int) string {
	if len(conflict) == 1 {
		return p.Say("solve.impossible", turns[conflict[0]])
	}
	var clues []string
	for _, i := range conflict {
		clues = append(clues, turns[i].String())
	}
	return p.Say("solve.conflict", p.List(clues))
}

// Judgement words the review of a guess, in short phrases.
func (p *Printer) Judgement(v solver.Verdict) []string {
	best := p.Say("review.best_hidden")
	switch {
	case v.Best.Exact:
		best = p.Say("review.best", v.Best.Guess)
	case v.Best.Guess.Len() > 0:
		best = p.Say("review.best_estimate", v.Best.Guess)
	}
	phrases := []string{p.Say("review.skill", v.Skill), p.Say("review.luck", v.Luck), best}
	if v.RuledOutBy > 0 {
		phrases = append(phrases, p.Say("review.ruled_out", v.RuledOutBy))
	}
	return phrases
}

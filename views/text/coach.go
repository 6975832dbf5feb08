package text

import (
	"fmt"
	"strings"

	"caicai/engine/guess"
	"caicai/engine/guess/reason"
	"caicai/engine/guess/solver"
)

// Hints words each step of a hint.
func (p *Printer) Hints(h solver.Hints) []string {
	advice := p.Advice(h.Advice)
	if h.Probe {
		advice = p.sentences(advice, p.Say("hint.probe"))
	}
	return []string{p.Count("hint.remaining", h.Remaining), p.nextReason(h.Reason, h.NotesWrong), advice}[:h.Step]
}

// nextReason words the next step that some notes lack, which may be nil.
func (p *Printer) nextReason(step *reason.Step, notesWrong bool) string {
	switch {
	case notesWrong:
		return p.Say("hint.notes_wrong")
	case step == nil:
		return p.Say("hint.nothing_more")
	}
	return p.Reason(*step)
}

// Advice gives the best guess, and says whether it is proven or estimated.
func (p *Printer) Advice(a solver.Advice) string {
	if a.Exact {
		return p.Say("hint.exact", p.number(a.Guess))
	}
	return p.Say("hint.estimate", p.number(a.Guess))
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
	phrases := []string{p.Say("review.skill", v.Skill)}
	if !v.NoLuck {
		phrases = append(phrases, p.Say("review.luck", v.Luck))
	}
	return append(phrases, p.Remarks(v)...)
}

// Remarks say whether a guess could have been right, and what the solver would have played.
func (p *Printer) Remarks(v solver.Verdict) (phrases []string) {
	if v.RuledOutBy > 0 {
		phrases = append(phrases, p.Say("review.ruled_out", v.Guess, v.RuledOutBy))
	}
	switch {
	case v.Wins():
		return append(phrases, p.Say("review.won"))
	case v.Best.Guess == v.Guess:
		return append(phrases, p.Say("review.same"))
	case v.Best.Exact:
		return append(phrases, p.Say("review.best", p.number(v.Best.Guess)))
	case v.Best.Guess.Len() > 0:
		return append(phrases, p.Say("review.best_estimate", p.number(v.Best.Guess)))
	}
	return append(phrases, p.Say("review.best_hidden"))
}

// Rating words the overall skill and, where there is any, luck.
func (p *Printer) Rating(r solver.Rating, noLuck bool) string {
	if noLuck {
		return p.Say("review.skill_alone", r.Skill)
	}
	return p.Say("review.rating", r.Skill, r.Luck)
}

// Benchmark says how many guesses the solver takes on a board. line is nil if its answer is hidden.
func (p *Printer) Benchmark(b guess.Board, line *solver.Line) string {
	switch {
	case line == nil:
		return p.Say("review.line_hidden")
	case b.Evasive:
		return p.Count("review.line_evil", len(line.Turns))
	case line.Exact:
		return p.Count("review.line_perfect", len(line.Turns))
	}
	return p.Count("review.line_solver", len(line.Turns))
}

// Costliest names the one guess that cost most.
func (p *Printer) Costliest(verdicts []solver.Verdict) string {
	row, found := solver.Costliest(verdicts)
	if !found {
		return p.Say("review.no_cost")
	}
	return p.Say("review.cost", row+1, p.number(verdicts[row].Guess), fmt.Sprintf("%.1f", verdicts[row].Cost))
}

// Left lists the numbers that were left before a guess, or says how many.
func (p *Printer) Left(r solver.Row) string {
	if list, _ := p.Candidates(r.Left); list != "" {
		return p.Say("review.left_few", list)
	}
	return p.Count("review.left", r.Before)
}

// Legend says what the figures of a review mean.
func (p *Printer) Legend(noLuck bool) string {
	if noLuck {
		return p.Say("review.legend")
	}
	return p.sentences(p.Say("review.legend"), p.Say("review.legend_luck"))
}

// Sentence makes one sentence of some phrases.
func (p *Printer) Sentence(phrases []string) string {
	return Capitalised(p.Say("join.sentence", strings.Join(phrases, p.Say("join.phrase"))))
}

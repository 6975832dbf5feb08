package text

import (
	"fmt"
	"strings"

	"caicai/engine/guess"
	"caicai/engine/solver"
)

// Hints words each step of a hint. The first says where to look, until the second has shown what is there.
func (p *Printer) Hints(h solver.Hints) []string {
	count := p.Count("hint.remaining", h.Remaining)
	switch {
	case h.Step != guess.CountHint:
	case h.NotesWrong:
		count += "\n" + p.Say("hint.notes_wrong")
	case h.Lead != nil:
		count += "\n" + p.Lead(*h.Lead)
	}
	advice := p.Advice(h.Advice)
	if h.Probe {
		advice = p.sentences(advice, p.Say("hint.probe"))
	}
	return []string{count, p.nextReason(h), advice}[:h.Step]
}

// nextReason words the next step that the notes lack.
func (p *Printer) nextReason(h solver.Hints) string {
	switch {
	case h.WrongNote != nil:
		return p.WrongNote(*h.WrongNote)
	case h.NotesWrong:
		return p.Say("hint.notes_wrong")
	case h.IsTooHard:
		return p.Say("hint.too_hard")
	case h.Reason == nil:
		return p.Say("hint.nothing_more")
	}
	return strings.Join(p.ListedReason(*h.Reason), "\n")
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
	if v.RuledOutBy > 0 && !v.AsGoodAsAny() && !v.ToldNothing() {
		phrases = append(phrases, p.Say("review.ruled_out", p.number(v.Guess), v.RuledOutBy))
	}
	if v.Wins() {
		phrases = append(phrases, p.Say("review.won"))
	}
	switch {
	case v.Wins() && v.AsGoodAsAny():
		return phrases
	case v.AsGoodAsAny():
		return append(phrases, p.Say("review.as_good"))
	case v.Before == 1: // Naming the best guess would only give the answer again.
		return phrases
	case v.Best.Exact:
		return append(phrases, p.Say("review.best", p.number(v.Best.Guess)))
	case v.Best.Guess.Len() > 0:
		return append(phrases, p.Say("review.best_estimate", p.number(v.Best.Guess)))
	}
	return append(phrases, p.Say("review.best_hidden"))
}

// Coaching says why a guess was worse than the best, in numbers left. It returns "" if it was not.
func (p *Printer) Coaching(v solver.Verdict) string {
	switch {
	case v.Before == 1 && v.Wins():
		return p.Say("review.worked_out")
	case v.Before == 1:
		return p.Say("review.one_left")
	case v.AsGoodAsAny():
		return ""
	}
	best := p.Say("review.the_best")
	if v.Best.Guess.Len() > 0 {
		best = p.number(v.Best.Guess)
	}
	own := v.Outlook
	other := v.BestOutlook
	sentences := []string{p.Say("review.outlook", p.number(v.Guess), own.Worst, v.Before, roughly(own.Mean))}
	if v.ToldNothing() {
		sentences = []string{p.Say("review.told_nothing", p.number(v.Guess), v.Before)}
	}
	if v.Retested != 0 {
		sentences = append(sentences, p.Say("review.retested", p.digits(v.Retested)))
	}
	bestOutlook := p.Say("review.best_outlook", best, other.Worst, roughly(other.Mean))
	if other.Worst == 1 {
		bestOutlook = p.Say("review.tells_apart", best)
	}
	sentences = append(sentences, Capitalised(bestOutlook))
	if own.Mean <= other.Mean || roughly(own.Mean) == roughly(other.Mean) {
		sentences = append(sentences, Capitalised(p.Say("review.pays_later", best)))
	}
	return p.paragraph(sentences...)
}

// roughly writes a mean with a decimal only where it is small enough for that to matter.
func roughly(mean float64) string {
	if mean >= 10 {
		return fmt.Sprintf("%.0f", mean)
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", mean), ".0")
}

// Rating words the overall skill and, where there is any, luck.
func (p *Printer) Rating(r solver.Rating, noLuck bool) string {
	switch {
	case r.NoChoice && noLuck:
		return p.Say("review.no_choice")
	case r.NoChoice:
		return p.sentences(p.Say("review.no_choice"), p.Say("review.luck_alone", r.Luck))
	case noLuck:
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
	v := verdicts[row]
	weakest := ID("review.cost")
	if v.Wins() {
		weakest = "review.cost_won"
	}
	return p.paragraph(p.Say(weakest, row+1, p.number(v.Guess)), p.Coaching(v))
}

// Left lists the numbers that were left before a guess, or says how many.
func (p *Printer) Left(r solver.Row) string {
	switch {
	case r.Before == 1:
		return p.Coaching(r.Verdict)
	case len(r.Left) > 0:
		return p.Say("review.left_few", p.join(each(r.Left, guess.Number.String), "join.list", "join.or"))
	}
	return p.Say("review.left", r.Before)
}

// Legend says what the figures of a review mean, and how those of the guesses add up to the game's.
func (p *Printer) Legend(verdicts []solver.Verdict, noLuck bool) string {
	legend := p.Say("review.legend", roughly(solver.Wasted(verdicts)))
	if noLuck {
		return legend
	}
	return p.sentences(legend, p.Say("review.legend_luck"))
}

// Sentence makes one sentence of some phrases.
func (p *Printer) Sentence(phrases []string) string {
	return Capitalised(p.Say("join.sentence", strings.Join(phrases, p.Say("join.phrase"))))
}

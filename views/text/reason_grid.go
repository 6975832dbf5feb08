package text

import (
	"caicai/engine/reason"
)

// aftermath says what the grid forces once a step is noted, and the number if that completes it.
func (p *Printer) aftermath(s reason.Step) string {
	var forced string
	if len(s.Follows) > 0 {
		forced = p.Say("grid.now", p.forced(s.Follows))
	}
	return p.paragraph(p.stranded(s.Claim), forced, p.answer(s))
}

func (p *Printer) answer(s reason.Step) string {
	if s.Answer.Len() == 0 {
		return ""
	}
	return p.Say("reason.answer", p.number(s.Answer))
}

// gridLine words a step that needs no clue, in one sentence with all that follows it.
func (p *Printer) gridLine(s reason.Step) string {
	if s.Clash {
		return p.gridClash(s)
	}
	forced := p.forced(append([]reason.Step{s}, s.Follows...))
	return p.paragraph(Capitalised(p.Say("join.sentence", forced)), p.answer(s))
}

// forced lists steps of the grid, a clause for each.
func (p *Printer) forced(steps []reason.Step) string {
	var clauses []string
	var previous reason.Case
	for _, s := range steps {
		clauses = append(clauses, p.gridClause(s, previous))
		previous = s.Case()
		if s.Claim.Stranded != 0 {
			clauses = append(clauses, p.ofDigits("grid.stranded", s.Claim.Stranded))
			previous = ""
		}
	}
	return p.join(clauses, "join.clause", "join.last_clause")
}

// gridClause leaves out the words that the previous clause has just said.
func (p *Printer) gridClause(s reason.Step, previous reason.Case) string {
	digits := p.digits(s.Digits)
	switch {
	case s.Whole:
		return p.Say("grid."+ID(s.Case()), digits)
	case s.Case() == reason.LastPlace && previous == reason.LastPlace:
		return p.Say("grid.last_place_too", digits, p.Ordinal(s.Places[0]))
	}
	return p.Say("grid."+ID(s.Case()), digits, p.Ordinal(s.Places[0]))
}

func (p *Printer) gridClash(s reason.Step) string {
	switch s.Case() {
	case reason.JustEnough:
		return p.ofDigits("clash.too_few_left", s.Digits, p.inWords(s.Count))
	case reason.NumberFull:
		return p.Say("clash.too_many_in", p.digits(s.Digits), p.inWords(s.Count))
	case reason.LastDigit:
		return p.Say("clash.no_digit", p.Ordinal(s.Places[0]))
	default:
		return p.Say("clash.no_place", p.digits(s.Digits))
	}
}

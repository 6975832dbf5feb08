package text

import (
	"slices"
	"strconv"

	"caicai/engine/guess"
	"caicai/engine/reason"
)

// Reason words a step as one paragraph.
func (p *Printer) Reason(s reason.Step) string { return p.paragraph(p.ReasonLines(s)...) }

// ReasonLines words a step in one line or, if it has links, in a line for what
// is supposed, one for each link, and one for the point.
func (p *Printer) ReasonLines(s reason.Step) []string {
	if len(s.Links()) == 0 {
		return []string{p.oneLine(s)}
	}
	lines := []string{p.paragraph(p.Say("reason.suppose", p.claim(s.Supposed)), p.stranded(s.Supposed))}
	for _, link := range s.Links() {
		lines = append(lines, p.oneLine(link))
	}
	return append(lines, p.paragraph(p.Say("reason.so_instead", p.claim(s.Claim)), p.aftermath(s)))
}

// oneLine words a step that has no links.
func (p *Printer) oneLine(s reason.Step) string {
	var argument string
	switch s.Technique() {
	case reason.ByGrid:
		return p.gridLine(s)
	case reason.ByCounting:
		argument = p.paragraph(p.countingArgument(s), p.point(s))
	case reason.ByPlaces:
		argument = p.paragraph(p.placesArgument(s), p.point(s))
	case reason.ByOtherDigits:
		argument = p.paragraph(p.otherDigitsArgument(s), p.point(s))
	case reason.BySwapping:
		argument = p.swapArgument(s)
	case reason.ByAddingUp:
		argument = p.sumArgument(s)
	case reason.BySupposing:
		argument = p.eitherWayArgument(s)
	case reason.ByTrying:
		argument = p.paragraph(p.Say("reason.bare", p.allCited(s)), p.point(s))
	}
	return p.paragraph(argument, p.aftermath(s))
}

// ListedReason is ReasonLines for printing, with the lines under the first set in as a list.
func (p *Printer) ListedReason(s reason.Step) []string {
	lines := p.ReasonLines(s)
	for i := 1; i < len(lines); i++ {
		lines[i] = p.Say("plain.link", lines[i])
	}
	return lines
}

// Solution numbers some steps for printing.
func (p *Printer) Solution(steps []reason.Step) (lines []string) {
	for i, step := range steps {
		listed := p.ListedReason(step)
		listed[0] = p.Say("plain.step", i+1, listed[0])
		lines = append(lines, listed...)
	}
	return lines
}

// CaseName returns what a kind of step is called.
func (p *Printer) CaseName(c reason.Case) string { return p.Say("case." + ID(c)) }

// Lead names the case of a step and says what to look at, and gives nothing else away.
func (p *Printer) Lead(s reason.Step) string {
	id := "case_lead." + ID(s.Case())
	var look string
	switch {
	case s.Technique() == reason.ByGrid:
		look = p.Say(id)
	case s.Case() == reason.WhatIf && len(s.Turns) == 0:
		look = p.Say("case_lead.what_if_in_grid", p.doubt(s.Supposed))
	case s.Case() == reason.WhatIf:
		look = p.Say(id, p.doubt(s.Supposed), p.allCited(s))
	default:
		look = p.Say(id, p.allCited(s))
	}
	return p.Say("join.label", p.CaseName(s.Case()), look)
}

// doubt asks whether something is so, without telling which way a step supposes it.
func (p *Printer) doubt(supposed reason.Claim) string {
	if cells := slices.Concat(supposed.At, supposed.NotAt); len(cells) > 0 {
		return p.Say("case_lead.is_at", p.digit(cells[0].Digit), p.Ordinal(cells[0].Place))
	}
	return p.Say("case_lead.is_in", p.digits(supposed.In|supposed.Out))
}

// point says what a step on one clue shows.
func (p *Printer) point(s reason.Step) string {
	switch {
	case s.Clash:
		return p.excess(s)
	case s.Pattern == reason.OneDigit && len(s.Cells) > 0:
		return p.howOften(s)
	case s.Pattern == reason.NoneInPlace && len(s.Claim.NotAt) > guess.MaxDigits:
		return p.Say("reason.none_stays")
	case len(s.Claim.OnlyAt) > 0 && !p.isOnScreen(): // A screen shows what to strike.
		placed := p.digitList(digitsOf(s.Claim.OnlyAt))
		strike := p.Count("reason.strike_elsewhere", len(s.Claim.OnlyAt), placed)
		return p.sentences(p.Say("reason.so", p.claim(s.Claim)), strike)
	}
	return p.Say("reason.so", p.claim(s.Claim))
}

// excess spells out a clash in which more is known than a clue allows, which could be misread as agreeing with it.
func (p *Printer) excess(s reason.Step) string {
	known := max(s.Digits.Len(), len(s.Cells))
	isMet := slices.Contains([]reason.Pattern{reason.TotalMet, reason.AMet, reason.BMet, reason.RestMet}, s.Pattern)
	if !isMet {
		return ""
	}
	return p.Say("clash.excess", p.inWords(known), p.inWords(s.Count))
}

func (p *Printer) howOften(s reason.Step) string {
	id := ID("reason.just_so_often")
	if s.Count == len(s.Cells) { // The guess has no more of it to match.
		id = "reason.at_least_so_often"
	}
	return p.Count(id, s.Count, p.digit(s.Cells[0].Digit), p.inWords(s.Count))
}

// cited quotes one of the guesses that a step cites. On screen its row is lit, so only paper needs the row's number.
func (p *Printer) cited(s reason.Step, i int) string {
	if p.isOnScreen() {
		return s.Turns[i].Guess.String()
	}
	return p.Say("reason.cited", s.Turns[i].Guess, s.Clues[i]+1)
}

// inWords writes a count out, so that it cannot be taken for a digit.
func (p *Printer) inWords(count int) string {
	words := p.Lines("reason.counts")
	if count < 0 || count >= len(words) {
		return strconv.Itoa(count)
	}
	return words[count]
}

func total(t guess.Turn) int { return int(t.Clue.A + t.Clue.B) }

// hasRight says how many right digits one of the cited guesses has.
func (p *Printer) hasRight(s reason.Step, i int) string {
	return p.Count("reason.has_right", total(s.Turns[i]), p.cited(s, i), p.inWords(total(s.Turns[i])))
}

func (p *Printer) allCited(s reason.Step) string {
	cited := make([]string, len(s.Turns))
	for i := range cited {
		cited[i] = p.cited(s, i)
	}
	return p.List(cited)
}

// against sets what a clue has beside what is known, which either bears it out or clashes.
func (p *Printer) against(s reason.Step, has, known string) string {
	if s.Clash {
		return p.Say("clash.but", has, known)
	}
	return p.Say("reason.and", has, known)
}

// onlyLeft words a message about the digits that are left, or another if there are none.
func (p *Printer) onlyLeft(some, none ID, count int, listed string) string {
	if count == 0 {
		return p.Say(none)
	}
	return p.Count(some, count, listed)
}

func (p *Printer) countingArgument(s reason.Step) string {
	has := p.hasRight(s, 0)
	switch {
	case s.Pattern == reason.NothingRight && s.Clash:
		return p.against(s, p.Say("reason.has_none", p.cited(s, 0)), p.ofDigits("reason.already_in", s.Digits))
	case s.Pattern == reason.NothingRight:
		return p.Say("join.sentence", p.Say("reason.has_none", p.cited(s, 0)))
	case s.Pattern == reason.AllFound && s.Clash:
		return p.against(s, has, p.ofDigits("claim.out", s.Others))
	case s.Pattern == reason.AllFound:
		return p.Say("reason.all_found", has)
	case s.Pattern == reason.TotalMet:
		return p.against(s, has, p.ofDigits("reason.already_in", s.Digits))
	case s.Others == 0:
		return p.against(s, has, p.Say("reason.just_one_digit", p.digits(s.Digits)))
	}
	left := s.Digits.List()
	if s.Pattern == reason.TotalNeeded && s.Repeats {
		left = digitsOf(s.Cells)
	}
	leaves := p.onlyLeft("reason.leaves", "clash.leaves_none", len(left), p.digitList(left))
	return p.against(s, has, p.ofDigits("reason.being_out", s.Others, leaves))
}

func (p *Printer) placesArgument(s reason.Step) string {
	cited := p.cited(s, 0)
	count := s.Digits.Len()
	listed := p.digits(s.Digits)
	if s.Cells != nil {
		count = len(s.Cells)
		listed = p.List(each(s.Cells, p.cell))
	}
	has := p.Say("reason.has_a", cited, s.Count)
	switch s.Pattern {
	case reason.NoneInPlace:
		has = p.Count("reason.has_no_a", len(s.Turns), p.allCited(s))
	case reason.NoneMoved:
		has = p.Say("reason.has_no_b", cited)
	case reason.BMet, reason.BNeeded:
		has = p.Say("reason.has_b", cited, s.Count)
	default:
	}
	switch {
	case s.Count == 0 && !s.Clash:
		return p.Say("join.sentence", has)
	case s.Pattern == reason.ANeeded:
		return p.against(s, has, p.onlyLeft("reason.can_be_a", "clash.no_a_left", count, listed))
	case s.Pattern == reason.BNeeded:
		return p.against(s, has, p.onlyLeft("reason.can_be_b", "clash.no_b_left", count, listed))
	case s.Pattern == reason.BMet || s.Pattern == reason.NoneMoved:
		return p.against(s, has, p.Count("reason.already_b", count, listed))
	}
	return p.against(s, has, p.Count("reason.already_a", count, listed))
}

func (p *Printer) otherDigitsArgument(s reason.Step) string {
	needs := p.Count("reason.lacks", s.Count, p.hasRight(s, 0), p.inWords(s.Count))
	known := p.ofDigits("reason.already_in", s.Digits)
	if s.Pattern == reason.RestNeeded {
		known = p.onlyLeft("reason.left_outside", "clash.none_outside", s.Digits.Len(), p.digits(s.Digits))
	}
	return p.paragraph(needs, p.Say("join.sentence", p.however(s, known)))
}

// however starts a sentence, with "but" if the step is a clash.
func (p *Printer) however(s reason.Step, clause string) string {
	if s.Clash {
		return p.Say("clash.however", clause)
	}
	return Capitalised(clause)
}

// eitherWayArgument words a supposition as its two cases.
func (p *Printer) eitherWayArgument(s reason.Step) string {
	possible, either := s.Alternatives()
	clash := s.Then[0]
	first := p.claim(reason.Claim{At: either[:1]})
	second := p.claim(reason.Claim{At: either[1:]})
	cases := p.Say("reason.either_a", p.cited(clash, 0), p.cell(either[0]), p.cell(either[1]))
	if len(possible) > len(either) {
		digits := p.digitList(digitsOf(possible))
		cases = p.Say("reason.either_of_as", p.cited(clash, 0), clash.Count, digits, first, second)
	}
	denied := s.Supposed.At[0]
	occupant := p.digit(clash.Turns[0].Guess.Digit(denied.Place))
	moved := either[slices.IndexFunc(either, func(c guess.Cell) bool { return c.Place != denied.Place })]
	digit := p.digit(denied.Digit)
	point := p.Say("reason.either_way", digit, p.Ordinal(denied.Place), occupant, p.Ordinal(moved.Place))
	return p.sentences(cases, point)
}

func (p *Printer) cell(c guess.Cell) string {
	return p.Say("reason.cell", p.digit(c.Digit), p.Ordinal(c.Place))
}

package text

import (
	"slices"

	"caicai/engine/guess"
	"caicai/engine/reason"
)

// Reason words a step as one paragraph.
func (p *Printer) Reason(s reason.Step) string { return p.paragraph(p.ReasonLines(s)...) }

// ReasonLines words a step in one line or, if it supposes, in a line for what
// is supposed, one for each link, and one for the point.
func (p *Printer) ReasonLines(s reason.Step) []string {
	if len(s.Then) == 0 {
		return []string{p.paragraph(p.argument(s), p.point(s))}
	}
	lines := []string{p.paragraph(p.Say("reason.suppose", p.claim(s.Supposed)), p.stranded(s.Supposed))}
	for _, link := range s.Then {
		lines = append(lines, p.Reason(link))
	}
	return append(lines, p.point(s))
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

// Lead names the technique of a step and the clues to look at, and gives nothing else away.
func (p *Printer) Lead(technique reason.Technique, clues []int) string {
	how := p.Say("technique_how." + ID(technique))
	if len(clues) == 0 {
		return p.Say("hint.lead_to_notes", how)
	}
	return p.Count("hint.lead", len(clues), p.rows(slices.Sorted(slices.Values(clues))), how)
}

// point says what a step shows, and what the grid then forces.
func (p *Printer) point(s reason.Step) string {
	var sentences []string
	switch {
	case s.Clash:
		return p.excess(s)
	case s.Pattern == reason.OneDigit && len(s.Cells) > 0:
		sentences = append(sentences, p.howOften(s))
	case s.Pattern == reason.NoneInPlace && len(s.Claim.NotAt) > guess.MaxDigits:
		sentences = append(sentences, p.Say("reason.none_stays"))
	case s.Technique() == reason.ByGrid: // Its argument and its point are one short sentence.
	case s.Pattern == reason.Supposition:
		sentences = append(sentences, p.Say("reason.so_instead", p.claim(s.Claim)))
	default:
		sentences = append(sentences, p.Say("reason.so", p.claim(s.Claim)))
	}
	if len(s.Claim.OnlyAt) > 0 {
		placed := p.digitList(digitsOf(s.Claim.OnlyAt))
		sentences = append(sentences, p.Count("reason.strike_elsewhere", len(s.Claim.OnlyAt), placed))
	}
	sentences = append(sentences, p.stranded(s.Claim))
	sentences = append(sentences, each(s.Follows, p.Reason)...)
	if s.Answer.Len() > 0 {
		sentences = append(sentences, p.Say("reason.answer", p.number(s.Answer)))
	}
	return p.paragraph(sentences...)
}

// excess spells out a clash in which more is known than a clue allows, which could be misread as agreeing with it.
func (p *Printer) excess(s reason.Step) string {
	known := max(s.Digits.Len(), len(s.Cells))
	isMet := slices.Contains([]reason.Pattern{reason.TotalMet, reason.AMet, reason.BMet, reason.RestMet}, s.Pattern)
	if !isMet {
		return ""
	}
	return p.Say("clash.excess", known, s.Count)
}

func (p *Printer) howOften(s reason.Step) string {
	id := ID("reason.just_so_often")
	if s.Count == len(s.Cells) { // The guess has no more of it to match.
		id = "reason.at_least_so_often"
	}
	return p.Count(id, s.Count, p.digit(s.Cells[0].Digit), p.inWords(s.Count))
}

// cited quotes one of the guesses that a step cites.
func (p *Printer) cited(s reason.Step, i int) string {
	return p.Say("reason.cited", s.Turns[i].Guess, s.Clues[i]+1)
}

func total(t guess.Turn) int { return int(t.Clue.A + t.Clue.B) }

// hasRight says how many right digits one of the cited guesses has.
func (p *Printer) hasRight(s reason.Step, i int) string {
	return p.Count("reason.has_right", total(s.Turns[i]), p.cited(s, i))
}

// argument words all of a step but its point.
func (p *Printer) argument(s reason.Step) string {
	switch s.Technique() {
	case reason.ByGrid:
		return p.gridArgument(s)
	case reason.ByCounting:
		return p.countingArgument(s)
	case reason.ByPlaces:
		return p.placesArgument(s)
	case reason.ByOtherDigits:
		return p.otherDigitsArgument(s)
	case reason.BySwapping:
		return p.swapArgument(s)
	case reason.ByAddingUp:
		if s.Pattern == reason.FallShort {
			return p.shortfallArgument(s)
		}
		return p.sumArgument(s)
	default:
		return p.Say("reason.bare", p.allCited(s))
	}
}

func (p *Printer) allCited(s reason.Step) string {
	cited := make([]string, len(s.Turns))
	for i := range cited {
		cited[i] = p.cited(s, i)
	}
	return p.List(cited)
}

func (p *Printer) gridArgument(s reason.Step) string {
	digits := p.digits(s.Digits)
	isOfPlaces := s.Pattern == reason.DigitsLeft
	switch {
	case s.Clash && s.Whole && isOfPlaces:
		return p.ofDigits("clash.too_few_left", s.Digits, s.Count)
	case s.Clash && s.Whole:
		return p.Say("clash.too_many_in", digits, s.Count)
	case s.Clash && isOfPlaces:
		return p.Say("clash.no_digit", p.Ordinal(s.Places[0]))
	case s.Clash:
		return p.Say("clash.no_place", digits)
	case s.Whole && isOfPlaces:
		return p.Say("reason.digits_left_all", digits)
	case s.Whole:
		return p.Say("reason.places_left_all", digits)
	case isOfPlaces:
		return p.Say("reason.digits_left", digits, p.Ordinal(s.Places[0]))
	}
	return p.Say("reason.places_left", digits, p.Ordinal(s.Places[0]))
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
		wordCell := func(c guess.Cell) string { return p.Say("reason.cell", p.digit(c.Digit), p.Ordinal(c.Place)) }
		listed = p.List(each(s.Cells, wordCell))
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
	turn := s.Turns[0]
	needs := p.Count("reason.lacks", s.Count, p.hasRight(s, 0), turn.Guess.Len(), total(turn))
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

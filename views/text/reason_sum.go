package text

import (
	"caicai/engine/guess"
	"caicai/engine/reason"
)

// sumArgument words a step that adds up the right digits of two guesses, with its point.
func (p *Printer) sumArgument(s reason.Step) string {
	two := pairOf(s)
	switch s.Case() {
	case reason.CountedTwice:
		return p.countedTwice(s, two)
	case reason.InNeither:
		return p.inNeither(s, two)
	default:
		return p.fillsUp(s, two)
	}
}

// totals says how many right digits the two guesses have.
func (p *Printer) totals(s reason.Step, two pair) string {
	first := p.inWords(total(two.first))
	if total(two.first) == total(two.second) {
		return p.Say("sum.each", p.cited(s, 0), p.cited(s, 1), first)
	}
	return p.Say("sum.both", p.cited(s, 0), first, p.cited(s, 1), p.inWords(total(two.second)))
}

// sharing says which digits that could be in the two guesses share.
func (p *Printer) sharing(two pair) string {
	out := two.shared & two.out
	open := two.shared &^ two.out
	switch {
	case two.shared == 0:
		return p.Say("sum.share_none")
	case open == 0:
		return p.ofDigits("sum.shared_out", out)
	case out == 0:
		return p.Say("sum.share_only", p.digits(open))
	}
	return p.ofDigits("reason.being_out", out, p.Say("sum.share_only", p.digits(open)))
}

// makes gives a count of digits, which takes in those known from outside both guesses.
func (p *Printer) makes(count int, outside guess.Digits) string {
	if outside == 0 {
		return p.Say("sum.makes", p.inWords(count))
	}
	return p.Say("sum.makes_with", p.inWords(count), p.digits(outside))
}

// fillsUp: 3860 and 9520 have two right each, and their shared 0 is out. That is the whole number.
func (p *Printer) fillsUp(s reason.Step, two pair) string {
	totals := p.Say("reason.and", p.totals(s, two), p.sharing(two))
	makes := p.makes(s.Count+s.Digits.Len(), s.Digits)
	if s.Others != 0 {
		makes = p.ofDigits("sum.even_so", s.Others, makes)
	}
	if s.Clash {
		return p.sentences(totals, Capitalised(p.Say("sum.too_many", makes, p.inWords(two.first.Guess.Len()))))
	}
	return p.sentences(totals, Capitalised(p.soOut(p.Say("sum.whole", makes), s)))
}

// countedTwice: 1045 has two right and 3129 has three, which is too many unless both count the 1.
func (p *Printer) countedTwice(s reason.Step, two pair) string {
	makes := p.makes(total(two.first)+total(two.second)+s.Digits.Len(), s.Digits)
	twice := s.Others.Len()
	places := p.inWords(two.first.Guess.Len())
	var restOut string
	if s.Claim.Out != 0 {
		restOut = p.ofDigits("sum.rest_out", s.Claim.Out, places)
	}
	return p.paragraph(
		p.Say("join.sentence", p.totals(s, two)),
		Capitalised(p.Count("sum.counted_twice", twice, makes, places, p.inWords(twice))),
		Capitalised(p.Say("reason.so_clause", p.sharing(two), p.claim(reason.Claim{In: s.Claim.In}))),
		restOut,
	)
}

// inNeither: 1234 and 5678 have one right each, so the number needs 0 and 9, which neither has.
func (p *Printer) inNeither(s reason.Step, two pair) string {
	places := p.inWords(two.first.Guess.Len())
	totals := p.Say("join.sentence", p.totals(s, two))
	twice := ID("sum.none_twice")
	if s.Others != 0 {
		totals = p.Say("reason.and", p.totals(s, two), p.Say("sum.both_count", p.digits(s.Others)))
		twice = "sum.no_more_twice"
	}
	outside := p.onlyLeft("sum.left_outside", "sum.none_outside", s.Digits.Len(), p.digits(s.Digits))
	counts := p.sentences(totals, p.Say("reason.and", p.Count("sum.at_most", s.Count, p.inWords(s.Count)), outside))
	enough := p.Say("sum.just_enough", places)
	switch {
	case s.Clash:
		return p.sentences(counts, p.Say("sum.too_few", places))
	case s.Claim.In == 0:
		enough = p.Say("join.sentence", enough)
	default:
		enough = p.Say("reason.so_clause", enough, p.claim(reason.Claim{In: s.Claim.In}))
	}
	return p.paragraph(counts, enough, p.soOut(p.Say(twice), s))
}

package text

import (
	"caicai/engine/guess"
	"caicai/engine/reason"
)

// A pair is the two guesses of a step, with their digits sorted by what is known of them.
type pair struct {
	first, second guess.Turn
	// Only the first guess has the digits that went, and only the second those that came.
	went, came, shared guess.Digits
	// in and out are what was known before the step.
	in, out guess.Digits
}

func pairOf(s reason.Step) pair {
	first := guess.Digits(s.Turns[0].Guess.DigitSet())
	second := guess.Digits(s.Turns[1].Guess.DigitSet())
	return pair{
		first:  s.Turns[0],
		second: s.Turns[1],
		went:   first &^ second,
		came:   second &^ first,
		shared: first & second,
		in:     s.Known.In,
		out:    s.Known.Out(s.Turns[0].Guess.Len()),
	}
}

// allowed returns how many of the shared digits the first guess has room for.
func (two pair) allowed() int { return total(two.first) - (two.went & two.in).Len() }

// swapArgument words a step that compares two guesses, with its point.
func (p *Printer) swapArgument(s reason.Step) string {
	two := pairOf(s)
	switch {
	case s.Case() == reason.EqualSwap:
		return p.equalSwap(s, two)
	case s.Case() == reason.GainingSwap:
		return p.gainingSwap(s, two)
	case two.allowed() == 0 && two.shared&two.in == 0:
		return p.firstUsedUp(s, two)
	case !s.Clash && (two.shared&^two.out).Len() == two.allowed():
		return p.secondNeedsAll(s, two)
	}
	return p.sharedDigits(s, two)
}

// equalSwap: 3947 and 4790 both have two right, so 3 and 0 are both in or both out.
func (p *Printer) equalSwap(s reason.Step, two pair) string {
	went := p.digits(two.went)
	came := p.digits(two.came)
	alike := p.Say("swap.equal", p.cited(s, 0), p.cited(s, 1), p.inWords(total(two.first)), went, came)
	switch {
	case s.Clash:
		return p.sentences(alike, p.Say("swap.unequal", went, came))
	case s.Claim.In != 0:
		return p.sentences(alike, p.Say("swap.in_too", went, came))
	}
	return p.sentences(alike, p.Say("swap.out_too", came, went))
}

// gainingSwap: 1237 has one more right than 1234, so 7 is in and 4 is out.
func (p *Printer) gainingSwap(s reason.Step, two pair) string {
	went := p.digits(two.went)
	came := p.digits(two.came)
	gain := p.Say("swap.gain", p.cited(s, 0), p.cited(s, 1), went, came, two.second.Guess)
	if s.Clash {
		known := reason.Claim{In: two.went & two.in, Out: two.came & two.out}
		return p.sentences(gain, p.Say("swap.no_gain", came, went, p.claim(known)))
	}
	return p.sentences(gain, p.Say("reason.so", p.claim(s.Claim)))
}

// firstUsedUp is two plain counts: the first guess has all its right digits, which
// leaves the second few to choose from.
func (p *Printer) firstUsedUp(s reason.Step, two pair) string {
	found := two.went & two.in
	rest := (two.went | two.shared) &^ found &^ two.out
	usedUp := p.ofDigits("swap.are_its_right", found, p.cited(s, 0), p.inWords(found.Len()))
	if rest == 0 {
		usedUp = p.Say("join.sentence", usedUp)
	} else {
		usedUp = p.Say("reason.so_clause", usedUp, p.claim(reason.Claim{Out: rest}))
	}
	left := two.came &^ two.out
	needs := p.Say("swap.needs", p.cited(s, 1), p.inWords(total(two.second)))
	hasLeft := p.onlyLeft("swap.has_left", "swap.has_none_left", left.Len(), p.digits(left))
	needs = p.Say("reason.and", p.however(s, needs), hasLeft)
	switch {
	case s.Clash:
		return p.sentences(usedUp, needs)
	case s.Claim.In == 0:
		return usedUp
	}
	return p.paragraph(usedUp, needs, p.soIn(s))
}

// secondNeedsAll is two plain counts the other way round: the second guess needs
// every digit that it has left, and those use up the first.
func (p *Printer) secondNeedsAll(s reason.Step, two pair) string {
	left := (two.came | two.shared) &^ two.out
	needs := p.Say("swap.needs", p.cited(s, 1), p.inWords(total(two.second)))
	needs = p.Say("reason.and", needs, p.ofDigits("swap.has_left", left))
	counted := two.shared&^two.out | two.went&two.in
	usedUp := p.ofDigits("swap.these_use_up", counted, p.cited(s, 0))
	return p.paragraph(needs, p.soIn(s), p.soOut(usedUp, s))
}

// sharedDigits is the general case: 7350 needs two of 7, 5 and 0, and 2107 allows only one of 7 and 0.
func (p *Printer) sharedDigits(s reason.Step, two pair) string {
	shared := p.digits(two.shared &^ two.out)
	found := two.went & two.in
	allowed := p.inWords(two.allowed())
	own := two.came | two.shared
	needs := p.Say("swap.needs_of", p.cited(s, 1), p.inWords(total(two.second)), p.digits(own&^two.out))
	if left := own &^ two.out; left.Len() == total(two.second) {
		needs = p.ofDigits("swap.needs_each", left, p.cited(s, 1))
	}
	if own&two.out != 0 {
		needs = Capitalised(p.ofDigits("reason.being_out", own&two.out, needs))
	}
	if !s.Clash && s.Claim.In == 0 { // All that matters is what the second guess takes from the first.
		if two.came&^two.out != 0 {
			needs = p.Say("swap.at_least", needs, allowed, shared)
		}
		return p.sentences(p.Say("join.sentence", needs), p.soOut(p.usesUp(p.cited(s, 0), found), s))
	}
	allows := p.Say("swap.allows", p.cited(s, 0), allowed, shared)
	if found != 0 {
		right := p.inWords(total(two.first))
		allows = p.Say("swap.allows_beside", p.cited(s, 0), allowed, shared, p.digits(found), right)
	}
	if s.Clash {
		return p.against(s, needs, allows)
	}
	counts := p.Say("swap.and", needs, allows)
	if s.Claim.Out == 0 {
		return p.paragraph(counts, p.soIn(s))
	}
	soIn := p.Say("swap.so_in_with", p.claim(reason.Claim{In: s.Claim.In}), allowed, shared)
	return p.paragraph(counts, soIn, p.soOut(p.usesUp(two.first.Guess.String(), 0), s))
}

// usesUp says that a guess has all its right digits, counting any that were found before.
func (p *Printer) usesUp(quoted string, found guess.Digits) string {
	if found == 0 {
		return p.Say("swap.uses_up", quoted)
	}
	return p.Say("swap.uses_up_with", quoted, p.digits(found))
}

// soIn concludes the digits that a step puts in, or is "" if it puts none.
func (p *Printer) soIn(s reason.Step) string {
	if s.Claim.In == 0 {
		return ""
	}
	return p.Say("reason.so", p.claim(reason.Claim{In: s.Claim.In}))
}

// soOut concludes from a clause the digits that a step puts out, or is "" if it puts none.
func (p *Printer) soOut(because string, s reason.Step) string {
	if s.Claim.Out == 0 {
		return ""
	}
	return p.Say("reason.so_clause", because, p.claim(reason.Claim{Out: s.Claim.Out}))
}

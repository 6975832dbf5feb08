package text

import (
	"strconv"
	"strings"

	"caicai/engine/guess"
	"caicai/engine/reason"
)

// sum writes terms as a sum, with its result. It leaves out later terms that are 0.
func sum(first int, rest ...int) string {
	parts := []string{strconv.Itoa(first)}
	result := first
	for _, term := range rest {
		result += term
		if term > 0 {
			parts = append(parts, "+", strconv.Itoa(term))
		} else if term < 0 {
			parts = append(parts, "-", strconv.Itoa(-term))
		}
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return strings.Join(append(parts, "=", strconv.Itoa(result)), " ")
}

func sharedBy(s reason.Step) guess.Digits {
	return guess.Digits(s.Turns[0].Guess.DigitSet() & s.Turns[1].Guess.DigitSet())
}

// singleSwapArgument words the plainest swap: one digit has changed, and with it the total.
// For any other step it returns "".
func (p *Printer) singleSwapArgument(s reason.Step) string {
	first := s.Turns[0]
	second := s.Turns[1]
	dropped := guess.Digits(first.Guess.DigitSet()) &^ sharedBy(s)
	added := guess.Digits(second.Guess.DigitSet()) &^ sharedBy(s)
	claimed := s.Claim.In | s.Claim.Out
	if dropped.Len() != 1 || total(second) != total(first)+1 || claimed == 0 || claimed&^(dropped|added) != 0 {
		return ""
	}
	return p.Say("reason.single_swap",
		p.cited(s, 0), p.cited(s, 1),
		p.digits(dropped), p.digits(added),
		total(first), total(second),
	)
}

// swapArgument bounds the shared digits by the first guess, and then asks what the second must add to them.
func (p *Printer) swapArgument(s reason.Step) string {
	if single := p.singleSwapArgument(s); single != "" {
		return single
	}
	first := s.Turns[0]
	second := s.Turns[1]
	alreadyIn := s.Others & s.Known.In
	alreadyOut := s.Digits & s.Known.Out(first.Guess.Len())
	left := s.Digits &^ alreadyOut
	most := total(first) - alreadyIn.Len()

	share := p.Say("reason.share", p.cited(s, 0), p.cited(s, 1), p.digits(sharedBy(s)))
	bound := p.Say("reason.shared_at_most", first.Guess, p.inWords(total(first)), p.inWords(most))
	if alreadyIn != 0 {
		bound = p.Say("reason.shared_at_most_beside",
			first.Guess,
			p.inWords(total(first)),
			p.digits(alreadyIn),
			sum(total(first), -alreadyIn.Len()),
		)
	}
	others := p.Say("reason.has_besides", p.digits(left))
	switch {
	case left == 0:
		others = p.ofDigits("reason.besides_out", alreadyOut)
	case alreadyOut != 0:
		others = p.ofDigits("reason.being_out", alreadyOut, others)
	}
	needs := p.Say("reason.needs_more", second.Guess, p.inWords(total(second)), sum(total(second), -most))
	if total(second) == most {
		needs = p.Say("reason.has_as_many", second.Guess, p.inWords(total(second)))
	}
	var usedUp string
	switch {
	case s.Claim.Out != 0 && alreadyIn != 0:
		usedUp = p.Say("reason.none_to_spare_beside", p.inWords(most), p.digits(alreadyIn), first.Guess)
	case s.Claim.Out != 0:
		usedUp = p.Say("reason.none_to_spare", p.inWords(most), first.Guess)
	}
	return p.paragraph(share, bound, p.against(s, needs, others), usedUp)
}

func (p *Printer) bothHave(s reason.Step) string {
	return p.Say("reason.both_have", p.hasRight(s, 0), p.cited(s, 1), total(s.Turns[1]))
}

// sumArgument adds up two guesses' right digits, and explains any excess by the digits that they share.
func (p *Printer) sumArgument(s reason.Step) string {
	first := total(s.Turns[0])
	second := total(s.Turns[1])
	length := s.Turns[0].Guess.Len()
	added := sum(first, second, s.Digits.Len())
	together := p.Say("reason.makes", added)
	if s.Digits != 0 {
		together = p.ofDigits("reason.makes_with", s.Digits, added)
	}
	excess := first + second + s.Digits.Len() - length
	if excess == 0 {
		fills := p.Say("reason.fills", together)
		return p.paragraph(p.bothHave(s), p.Say("reason.share_none"), fills, p.Say("reason.no_room"))
	}
	shared := p.onlyLeft("reason.in_both_guesses", "clash.none_in_both", s.Others.Len(), p.digits(s.Others))
	sentences := []string{
		p.bothHave(s),
		p.Count("reason.too_many", excess, together, p.inWords(excess), p.inWords(length)),
		p.Say("join.sentence", p.however(s, shared)),
	}
	if s.Claim.Out != 0 {
		sentences = append(sentences, p.Say("reason.full_even_so"), p.Say("reason.no_room"))
	}
	return p.paragraph(sentences...)
}

// inWords writes a count out, so that it cannot be taken for a digit.
func (p *Printer) inWords(count int) string {
	words := p.Lines("reason.counts")
	if count < 0 || count >= len(words) {
		return strconv.Itoa(count)
	}
	return words[count]
}

// shortfallArgument counts the most digits that two guesses hold between them.
func (p *Printer) shortfallArgument(s reason.Step) string {
	length := s.Turns[0].Guess.Len()
	sentences := []string{p.bothHave(s)}
	if s.Others != 0 {
		sentences = append(sentences, p.ofDigits("reason.in_both", s.Others))
	}
	most := p.Say("reason.at_most", sum(total(s.Turns[0]), total(s.Turns[1]), -s.Others.Len()), length)
	if s.Count < length {
		most = p.Say("reason.rest_in_neither", most, p.inWords(length-s.Count))
	}
	left := p.onlyLeft("reason.left_in_neither", "reason.none_in_neither", s.Digits.Len(), p.digits(s.Digits))
	sentences = append(sentences, p.Say("join.sentence", most), p.Say("join.sentence", p.however(s, left)))
	if s.Claim.Out != 0 {
		anyOut := p.join(each(s.Claim.Out.List(), p.digit), "join.list", "join.or")
		sentences = append(sentences, p.Say("reason.else_too_few", anyOut))
	}
	return p.paragraph(sentences...)
}

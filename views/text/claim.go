package text

import (
	"caicai/engine/guess"
	"caicai/engine/reason"
)

func each[T any](items []T, word func(T) string) []string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = word(item)
	}
	return words
}

// digits lists some digits.
func (p *Printer) digits(set guess.Digits) string { return p.digitList(set.List()) }

func (p *Printer) digitList(digits []int) string {
	return p.join(each(digits, p.digit), "join.list", "join.last_digit")
}

// ofDigits words a message whose form depends on how many digits it is about. They are its second argument.
func (p *Printer) ofDigits(id ID, set guess.Digits, args ...any) string {
	return p.Count(id, set.Len(), append([]any{p.digits(set)}, args...)...)
}

// Ordinal names a place, counted from 0.
func (p *Printer) Ordinal(place int) string { return p.Lines("reason.places")[place] }

// claim words each part of a claim as a clause.
func (p *Printer) claim(c reason.Claim) string {
	var clauses []string
	for _, cell := range c.At {
		clauses = append(clauses, p.Say("claim.at", p.digit(cell.Digit), p.Ordinal(cell.Place)))
	}
	switch {
	case c.In != 0 && c.Out != 0:
		clauses = append(clauses, p.ofDigits("claim.in", c.In), p.ofDigits("claim.but_out", c.Out))
	case c.In != 0:
		clauses = append(clauses, p.ofDigits("claim.in", c.In))
	case c.Out != 0:
		clauses = append(clauses, p.ofDigits("claim.out", c.Out))
	}
	for place, digits := range byPlace(c.NotAt) {
		if digits != 0 {
			either := p.join(each(digits.List(), p.digit), "join.list", "join.nor")
			clauses = append(clauses, p.Count("claim.not_at", digits.Len(), either, p.Ordinal(place)))
		}
	}
	switch {
	case len(c.OnlyAt) == 1:
		clauses = append(clauses, p.Say("claim.only_at", p.digit(c.OnlyAt[0].Digit), p.Ordinal(c.OnlyAt[0].Place)))
	case len(c.OnlyAt) > 1:
		clauses = append(clauses, p.Say("claim.stay", p.digitList(digitsOf(c.OnlyAt))))
	}
	return p.join(clauses, "join.clause", "join.last_clause")
}

func digitsOf(cells []guess.Cell) (digits []int) {
	for _, cell := range cells {
		digits = append(digits, cell.Digit)
	}
	return digits
}

func byPlace(cells []guess.Cell) (digits [guess.MaxDigits]guess.Digits) {
	for _, cell := range cells {
		digits[cell.Place] |= guess.DigitsOf(cell.Digit)
	}
	return digits
}

// stranded says which digits a claim leaves without a place, or returns "".
func (p *Printer) stranded(c reason.Claim) string {
	if c.Stranded == 0 {
		return ""
	}
	return p.ofDigits("claim.no_place", c.Stranded)
}

// paragraph sets the sentences that are not empty after one another.
func (p *Printer) paragraph(sentences ...string) (joined string) {
	for _, sentence := range sentences {
		if joined != "" && sentence != "" {
			joined = p.sentences(joined, sentence)
		} else {
			joined += sentence
		}
	}
	return joined
}

// Known says which whole digits a grid has in and out, and which in their places.
func (p *Printer) Known(g guess.Grid, rules guess.Rules) string {
	c := reason.Claim{In: g.In, Out: g.Out(rules.Digits) &^ rules.Grid().Out(rules.Digits)}
	for place := range rules.Digits {
		if open := g.Open(place); open.Len() == 1 {
			c.In &^= open
			c.At = append(c.At, guess.Cell{Digit: open.List()[0], Place: place})
		}
	}
	if c.In|c.Out == 0 && c.At == nil {
		return p.Say("review.nothing_known")
	}
	return p.Say("review.known", p.claim(c))
}

// WrongNote names a note that is wrong.
func (p *Printer) WrongNote(note reason.Claim) string { return p.Say("hint.wrong_note", p.claim(note)) }

package text

import (
	"slices"
	"strconv"
	"strings"

	"caicai/engine/guess"
	"caicai/engine/guess/reason"
)

// Reason words a step in one or two sentences.
func (p *Printer) Reason(s reason.Step) string {
	id := "reason." + ID(s.Pattern)
	claim := p.claim(s.Claim)
	digits := p.digits(s.Digits)
	if stranded := s.Stranded(); stranded != 0 {
		claim = p.Say("join.phrases", claim, p.Count("claim.no_place", stranded.Len(), p.digits(stranded)))
	}
	if s.Cells != nil {
		digits = p.List(each(s.Cells, func(c guess.Cell) string {
			if s.Pattern == reason.TotalNeeded { // which is not about places
				return strconv.Itoa(c.Digit)
			}
			return p.Say("reason.cell", c.Digit, p.place(c.Place))
		}))
	}
	first, last := 0, 0
	if len(s.Clues) > 0 {
		first, last = s.Clues[0]+1, s.Clues[len(s.Clues)-1]+1
	}
	switch s.Pattern {
	case reason.DigitsLeft, reason.PlacesLeft:
		if s.Whole {
			return p.Say(id+"_all", digits, claim)
		}
		if s.Repeats && s.Pattern == reason.DigitsLeft {
			return p.Say("reason.digit_left", digits, p.place(s.Places[0]))
		}
		return p.Count(id, len(s.Places), digits, p.List(each(s.Places, p.place)))
	case reason.NothingRight, reason.AllFound:
		return p.Say(id, first, s.Turns[0].Clue, claim)
	case reason.NoneInPlace, reason.NoneMoved:
		return p.Say(id, first, claim)
	case reason.OneDigit:
		often := p.Count("reason.just_so_often", s.Count)
		if s.Count == len(s.Cells) { // the guess has no more of it to match
			often = p.Count("reason.at_least_so_often", s.Count)
		}
		return p.Say(id, first, p.Count("reason.right_digits", s.Count), s.Cells[0].Digit, claim, often)
	case reason.Overlap:
		return p.Say(id, first, last, digits, p.digits(s.Others), p.change(s.Count), claim)
	case reason.AddUp:
		if s.Digits == 0 {
			return p.Say("reason.add_up_alone", first, last, s.Count, claim)
		}
		return p.Say(id, first, last, s.Count, digits, claim)
	case reason.FallShort:
		if s.Digits == 0 {
			return p.Say("reason.fall_short_alone", first, last, claim)
		}
		return p.Say(id, first, last, s.Count, digits, claim)
	case reason.WouldScore:
		return p.Say(id, p.supposition(s.Supposed), first, p.either(each(s.Scores, guess.Clue.String)), s.Turns[0].Clue, claim)
	case reason.WouldMiss:
		return p.Say(id, p.supposition(s.Supposed), first, p.fault(s.Fault), claim)
	case reason.WouldExceed:
		clue := s.Turns[0].Clue
		return p.Say(id, p.supposition(s.Supposed), first, clue.A+1, clue.B+1, clue, claim)
	case reason.WouldForce:
		return p.Say(id, p.supposition(s.Supposed), first, p.claim(s.Forced), last, p.fault(s.Fault), claim)
	case reason.WouldLeave:
		others := s.Clues[:len(s.Clues)-1]
		return p.Say(id, p.supposition(s.Supposed), p.clues(others), p.either(each(s.Numbers, guess.Number.String)), last, s.Turns[len(others)].Clue, claim)
	case reason.Bare:
		return p.Say(id, p.clues(s.Clues), claim)
	default: // a count that is met, or only just reachable
		return p.Count(id, s.Count, first, digits, claim)
	}
}

func each[T any](items []T, word func(T) string) []string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = word(item)
	}
	return words
}

func (p *Printer) digits(set guess.Digits) string { return p.List(each(set.List(), p.digit)) }

func (p *Printer) place(place int) string { return p.Lines("reason.places")[place] }

func (p *Printer) clues(indexes []int) string {
	return p.Count("reason.clues", len(indexes), p.rows(slices.Sorted(slices.Values(indexes))))
}

func (p *Printer) either(items []string) string { return p.join(items, "join.list", "join.or") }

func (p *Printer) change(by int) string {
	switch {
	case by > 0:
		return p.Say("reason.rose", by)
	case by < 0:
		return p.Say("reason.fell", -by)
	}
	return p.Say("reason.stayed")
}

func (p *Printer) fault(f reason.Fault) string {
	amount := func(n int) string {
		if f.Tally == reason.Total {
			return p.Count("reason.right_digits", n)
		}
		return strconv.Itoa(n) + strings.ToUpper(string(f.Tally))
	}
	switch {
	case f.Bound > f.Actual:
		return p.Say("reason.at_least", amount(f.Bound), amount(f.Actual))
	case f.Bound == 0:
		return p.Say("reason.exactly", amount(f.Bound), amount(f.Actual))
	}
	return p.Say("reason.at_most", amount(f.Bound), amount(f.Actual))
}

// claim words each part of a claim as a clause. Digits that share a place share one.
func (p *Printer) claim(c reason.Claim) string {
	var clauses []string
	add := func(id ID, digits guess.Digits, args ...any) {
		if digits != 0 {
			clauses = append(clauses, p.Count(id, digits.Len(), append([]any{p.digits(digits)}, args...)...))
		}
	}
	add("claim.in", c.In)
	add("claim.out", c.Out)
	for i, cells := range [][]guess.Cell{c.At, c.NotAt, c.OnlyAt} {
		for place, digits := range byPlace(cells) {
			add([]ID{"claim.at", "claim.not_at", "claim.only_at"}[i], digits, p.place(place))
		}
	}
	return p.join(clauses, "join.clause", "join.last_clause")
}

func byPlace(cells []guess.Cell) (digits [guess.MaxDigits]guess.Digits) {
	for _, cell := range cells {
		digits[cell.Place] |= guess.DigitsOf(cell.Digit)
	}
	return digits
}

func (p *Printer) supposition(c reason.Claim) string {
	anyOf := func(set guess.Digits) string { return p.either(each(set.List(), p.digit)) }
	switch {
	case c.In != 0:
		return p.Say("claim.if_in", anyOf(c.In))
	case c.Out != 0:
		return p.Say("claim.if_out", anyOf(c.Out))
	}
	place := c.At[0].Place
	return p.Say("claim.if_at", anyOf(byPlace(c.At)[place]), p.place(place))
}

// Known says which whole digits a grid has in and out, and which in their places.
func (p *Printer) Known(g guess.Grid, rules guess.Rules) string {
	c := reason.Claim{In: g.In, Out: g.Out(rules.Digits) &^ rules.Grid().Out(rules.Digits)}
	for place := range rules.Digits {
		if open := g.Open(place); open.Len() == 1 {
			c.In, c.At = c.In&^open, append(c.At, guess.Cell{Digit: open.List()[0], Place: place})
		}
	}
	if c.In|c.Out == 0 && c.At == nil {
		return p.Say("review.nothing_known")
	}
	return p.Say("review.known", p.claim(c))
}

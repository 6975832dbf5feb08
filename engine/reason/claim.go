package reason

import (
	"slices"

	"caicai/engine/guess"
)

// A Claim is something said of the number.
type Claim struct {
	In, Out guess.Digits
	// OnlyAt holds digits that stand in that place, if they are in at all.
	At, NotAt, OnlyAt []guess.Cell
	// Stranded holds the digits that a step's claim leaves without a place, although it does not call them out.
	Stranded guess.Digits
}

// grid returns what a claim says of a number under some rules.
func (c Claim) grid(rules guess.Rules) guess.Grid {
	g := wholeDigits(c.In, c.Out, rules)
	for _, cell := range c.At {
		g = g.With(rules.Placing(cell))
	}
	for _, cell := range c.NotAt {
		g = g.With(notAt(cell))
	}
	for _, cell := range c.OnlyAt {
		g = g.With(onlyAt(cell, rules))
	}
	return g
}

func wholeDigits(in, out guess.Digits, rules guess.Rules) guess.Grid {
	g := guess.Grid{In: in}
	for place := range rules.Digits {
		g.Struck[place] = out
	}
	return g
}

func notAt(cell guess.Cell) (g guess.Grid) {
	g.Struck[cell.Place] = 1 << cell.Digit
	return g
}

func onlyAt(cell guess.Cell, rules guess.Rules) guess.Grid {
	g := wholeDigits(0, 1<<cell.Digit, rules)
	g.Struck[cell.Place] = 0
	return g
}

// news leaves out of a claim whatever is known already.
func (c Claim) news(known guess.Grid, rules guess.Rules) Claim {
	fresh := func(cells []guess.Cell, meaning func(guess.Cell) guess.Grid) (those []guess.Cell) {
		for _, cell := range cells {
			if !known.Holds(meaning(cell)) && !slices.Contains(those, cell) {
				those = append(those, cell)
			}
		}
		return those
	}
	wasOut := known.Out(rules.Digits)
	return Claim{
		In:       c.In &^ known.In,
		Out:      c.Out &^ wasOut,
		At:       fresh(c.At, rules.Placing),
		NotAt:    fresh(c.NotAt, notAt),
		OnlyAt:   fresh(c.OnlyAt, func(cell guess.Cell) guess.Grid { return onlyAt(cell, rules) }),
		Stranded: known.With(c.grid(rules)).Out(rules.Digits) &^ wasOut &^ c.Out,
	}
}

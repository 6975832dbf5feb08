package reason_test

import (
	"fmt"
	"slices"

	"caicai/engine/guess"
	"caicai/engine/reason"
)

// A counter checks steps by counting alone. It shares no code with the
// package, and never looks at a whole number: it only asks what each digit can be.
type counter struct{ guess.Rules }

// A span is the least and the most that a count can be.
type span struct{ min, max int }

func (s *span) add(certain, possible bool) {
	if certain {
		s.min++
	}
	if possible {
		s.max++
	}
}

func (s span) lacks(n int) bool { return n < s.min || n > s.max }

func (c counter) places(g guess.Grid, digit int) (open []int) {
	for place := range c.Digits {
		if !g.Struck[place].Has(digit) {
			open = append(open, place)
		}
	}
	return open
}

// digits returns how many of the digits that pass a test can be in the number.
func (c counter) digits(g guess.Grid, passes func(digit int) bool) (s span) {
	for digit := range 10 {
		if passes(digit) {
			s.add(g.In.Has(digit), len(c.places(g, digit)) > 0)
		}
	}
	return s
}

func right(t guess.Turn) int { return int(t.Clue.A + t.Clue.B) }

func (c counter) gridFails(g guess.Grid) bool {
	for digit := range 10 {
		if g.In.Has(digit) && len(c.places(g, digit)) == 0 {
			return true
		}
	}
	all := c.digits(g, func(int) bool { return true })
	hasEmptyPlace := slices.Contains(g.Struck[:c.Digits], guess.AllDigits)
	tooManyIn := all.min > c.Digits
	tooFewLeft := all.max < c.Digits && !c.Repeats
	return hasEmptyPlace || tooManyIn || tooFewLeft
}

// clueFails makes only the count that a pattern names, since another might need less to be known.
func (c counter) clueFails(g guess.Grid, t guess.Turn, pattern reason.Pattern) bool {
	var a, b span
	total := span{min: c.digits(g, t.Guess.Has).min}
	var counted guess.Digits
	for place := range c.Digits {
		digit := t.Guess.Digit(place)
		open := c.places(g, digit)
		total.add(false, len(open) > 0)
		a.add(g.Open(place) == guess.DigitsOf(digit), slices.Contains(open, place))
		neverInPlace := !slices.ContainsFunc(open, func(p int) bool { return t.Guess.Digit(p) == digit })
		mustMove := g.In.Has(digit) && neverInPlace && !counted.Has(digit)
		mayMove := slices.ContainsFunc(open, func(p int) bool { return p != place })
		b.add(mustMove, mayMove)
		counted |= guess.DigitsOf(digit)
	}
	others := c.digits(g, func(digit int) bool { return !t.Guess.Has(digit) })
	if c.Repeats {
		others.max = c.Digits
	}
	switch pattern {
	case reason.NoneInPlace, reason.AMet, reason.ANeeded:
		return a.lacks(int(t.Clue.A))
	case reason.NoneMoved, reason.BMet, reason.BNeeded:
		return b.lacks(int(t.Clue.B))
	case reason.RestMet, reason.RestNeeded:
		return others.lacks(c.Digits - right(t))
	case reason.AllFound:
		return total.lacks(right(t)) || others.lacks(c.Digits-right(t))
	default:
		return total.lacks(right(t))
	}
}

func (c counter) pairFails(g guess.Grid, x, y guess.Turn) bool {
	having := func(inX, inY bool) span {
		return c.digits(g, func(digit int) bool { return x.Guess.Has(digit) == inX && y.Guess.Has(digit) == inY })
	}
	went := having(true, false)
	came := having(false, true)
	both := having(true, true)
	neither := having(false, false)
	rise := span{came.min - went.max, came.max - went.min}
	whole := span{neither.min - both.max, neither.max - both.min}
	if c.Repeats {
		whole.max = c.Digits
	}
	return rise.lacks(right(y)-right(x)) || whole.lacks(c.Digits-right(x)-right(y))
}

// fails reports whether counting, in just what a step cites, shows that a grid cannot be.
func (c counter) fails(g guess.Grid, s reason.Step) bool {
	switch s.Technique() {
	case reason.ByGrid:
		return len(s.Turns) == 0 && c.gridFails(g)
	case reason.BySwapping, reason.ByAddingUp:
		return len(s.Turns) == 2 && c.pairFails(g, s.Turns[0], s.Turns[1])
	default:
		return slices.ContainsFunc(s.Turns, func(t guess.Turn) bool { return c.clueFails(g, t, s.Pattern) })
	}
}

// meaning returns a claim as a grid.
func (c counter) meaning(claim reason.Claim) guess.Grid {
	g := guess.Grid{In: claim.In}
	for place := range c.Digits {
		g.Struck[place] = claim.Out
		for digit := range 10 {
			cell := guess.Cell{Digit: digit, Place: place}
			elsewhere := func(other guess.Cell) bool { return other.Digit == digit && other.Place != place }
			taken := func(other guess.Cell) bool { return other.Digit != digit && other.Place == place }
			if slices.Contains(claim.NotAt, cell) || slices.ContainsFunc(claim.At, taken) ||
				slices.ContainsFunc(claim.OnlyAt, elsewhere) || !c.Repeats && slices.ContainsFunc(claim.At, elsewhere) {
				g.Struck[place] |= guess.DigitsOf(digit)
			}
			if slices.Contains(claim.At, cell) {
				g.In |= guess.DigitsOf(digit)
			}
		}
	}
	return g
}

// opposites returns each way in which a claim could be false.
func (c counter) opposites(claim reason.Claim, known guess.Grid) (all []reason.Claim) {
	for _, digit := range claim.In.List() {
		all = append(all, reason.Claim{Out: guess.DigitsOf(digit)})
	}
	for _, digit := range claim.Out.List() {
		all = append(all, reason.Claim{In: guess.DigitsOf(digit)})
	}
	for _, cell := range claim.At {
		all = append(all, reason.Claim{NotAt: []guess.Cell{cell}})
	}
	for _, cell := range claim.NotAt {
		all = append(all, reason.Claim{At: []guess.Cell{cell}})
	}
	for _, cell := range claim.OnlyAt {
		for _, place := range c.places(known, cell.Digit) {
			if place != cell.Place {
				all = append(all, reason.Claim{At: []guess.Cell{{Digit: cell.Digit, Place: place}}})
			}
		}
	}
	return all
}

// check returns what is known after a step, or why it does not stand.
func (c counter) check(s reason.Step, known guess.Grid) (guess.Grid, error) {
	if s.Known != known {
		return known, fmt.Errorf("%+v starts from the wrong grid", s)
	}
	opposites := c.opposites(s.Claim, known)
	switch {
	case s.Clash != (len(opposites) == 0), s.Clash && !c.fails(known, s):
		return known, fmt.Errorf("%+v neither clashes nor claims", s)
	case s.Pattern == reason.Supposition:
		if len(opposites) != 1 || c.meaning(opposites[0]) != c.meaning(s.Supposed) {
			return known, fmt.Errorf("%+v does not suppose the opposite of its claim", s)
		}
		if err := c.checkLinks(s.Then, known.With(c.meaning(s.Supposed))); err != nil {
			return known, err
		}
	case s.Pattern != reason.Bare:
		for _, opposite := range opposites {
			if !c.fails(known.With(c.meaning(opposite)), s) {
				return known, fmt.Errorf("counting allows %+v against %+v", opposite, s)
			}
		}
	}
	after := known.With(c.meaning(s.Claim))
	for _, forced := range s.Follows {
		var err error
		after, err = c.check(forced, after)
		if err != nil {
			return known, err
		}
	}
	if after.Without(known) != s.Learned {
		return known, fmt.Errorf("%+v does not add what it claims", s)
	}
	return after, nil
}

func (c counter) checkLinks(links []reason.Step, known guess.Grid) (err error) {
	if len(links) == 0 || len(links) > 5 {
		return fmt.Errorf("a supposition has %d lines", len(links))
	}
	for i, link := range links {
		nests := link.Pattern == reason.Supposition || link.Pattern == reason.Bare
		if nests || link.Clash != (i == len(links)-1) {
			return fmt.Errorf("%+v cannot be link %d", link, i+1)
		}
		known, err = c.check(link, known)
		if err != nil {
			return err
		}
	}
	return nil
}

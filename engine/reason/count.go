package reason

import (
	"math/bits"

	"caicai/engine/guess"
)

// A bound is one thing to count. Each has a slack: how far the count is from its limit. With
// no slack something follows, and with less than none there is a clash.
type bound uint8

const (
	// The grid's bounds: a place needs a digit, a digit that is in needs a place,
	// no more digits are in than there are places, and no fewer are left.
	lastDigit bound = iota
	lastPlace
	numberFull
	fewestLeft

	totalMet
	totalNeeded
	oneDigit
	aMet
	aNeeded
	bMet
	bNeeded
	restMet
	restNeeded

	swap
	addUp
	fallShort
)

// A count is a bound, applied to a place, a digit, or one or two clues.
type count struct {
	bound   bound
	pattern Pattern
	effort  int
	// index is the place of lastDigit, and the digit of lastPlace.
	index         int
	first, second *clue
}

func (c *count) ofGrid() bool { return c.first == nil }

// A clue is a turn, made ready for counting.
type clue struct {
	guess.Turn
	row         int
	cells       []guess.Cell
	own         guess.Digits
	a, b, total int
	repeats     bool
}

func newClue(row int, turn guess.Turn, rules guess.Rules) *clue {
	c := &clue{Turn: turn, row: row, repeats: rules.Repeats, own: guess.Digits(turn.Guess.DigitSet()), a: int(turn.Clue.A), b: int(turn.Clue.B)}
	c.total = c.a + c.b
	for place := range turn.Guess.Len() {
		c.cells = append(c.cells, guess.Cell{Digit: turn.Guess.Digit(place), Place: place})
	}
	return c
}

// lacking is how many of the number's digits the guess lacks.
func (c *clue) lacking() int { return len(c.cells) - c.total }

// knowledge is a grid with its digits that are out, which nearly every count asks for.
type knowledge struct {
	guess.Grid
	out guess.Digits
}

// places is a set of places: bit p is place p.
type places uint8

func (p places) has(place int) bool { return p>>place&1 == 1 }

func (p places) len() int { return bits.OnesCount8(uint8(p)) }

// placesOf returns those that a digit may still stand in.
func (k *knowledge) placesOf(digit, length int) (open places) {
	for place := range length {
		open |= places(k.Open(place)>>digit&1) << place
	}
	return open
}

// where returns the places in which the guess has one of some digits.
func (c *clue) where(digits guess.Digits) (found places) {
	for _, cell := range c.cells {
		found |= places(digits>>cell.Digit&1) << cell.Place
	}
	return found
}

// placed returns the places in which the guess is known to be right. It is not enough that a place
// has one digit left: the grid must have drawn its conclusion, so that no link goes unspoken.
func (c *clue) placed(k *knowledge) (found places) {
	for _, cell := range c.cells {
		isLast := k.Open(cell.Place) == 1<<cell.Digit && k.In.Has(cell.Digit)
		if isLast && (c.repeats || k.placesOf(cell.Digit, len(c.cells)).len() == 1) {
			found |= 1 << cell.Place
		}
	}
	return found
}

// placeable returns the places in which the guess may be right.
func (c *clue) placeable(k *knowledge) (found places) {
	for _, cell := range c.cells {
		found |= places(k.Open(cell.Place)>>cell.Digit&1) << cell.Place
	}
	return found
}

// moved returns the digits of the guess that are known to earn a B: they are in, but in none of their own places.
func (c *clue) moved(k *knowledge) guess.Digits { return c.own & k.In &^ c.digitsAt(c.placeable(k)) }

// movable returns the digits of the guess that may stand in another place.
func (c *clue) movable(k *knowledge) (found guess.Digits) {
	for _, cell := range c.cells {
		found |= k.Open(cell.Place) &^ (1 << cell.Digit)
	}
	return found & c.own
}

func (c *clue) digitsAt(some places) (found guess.Digits) {
	for _, cell := range c.cells {
		found |= guess.Digits(some>>cell.Place&1) << cell.Digit
	}
	return found
}

func (c *clue) cellsAt(some places) (found []guess.Cell) {
	for _, cell := range c.cells {
		if some.has(cell.Place) {
			found = append(found, cell)
		}
	}
	return found
}

// A comparison sorts the digits by which of two guesses has them.
type comparison struct{ went, came, shared, neither guess.Digits }

func (c *count) compare() comparison {
	first := c.first.own
	second := c.second.own
	return comparison{went: first &^ second, came: second &^ first, shared: first & second, neither: guess.AllDigits &^ (first | second)}
}

// slack returns how far a count is from its limit.
func (c *count) slack(k *knowledge, length int) int {
	const plenty = guess.MaxDigits
	t := c.first
	switch c.bound {
	case lastDigit:
		return k.Open(c.index).Len() - 1
	case lastPlace:
		if !k.In.Has(c.index) {
			return plenty
		}
		return k.placesOf(c.index, length).len() - 1
	case numberFull:
		return length - k.In.Len()
	case fewestLeft:
		return (guess.AllDigits &^ k.out).Len() - length
	case totalMet:
		return t.total - (t.own & k.In).Len()
	case totalNeeded:
		return t.where(^k.out).len() - t.total
	case oneDigit:
		return max((t.own&^k.out).Len()-1, 0)
	case aMet:
		return t.a - t.placed(k).len()
	case aNeeded:
		return t.placeable(k).len() - t.a
	case bMet:
		return t.b - t.moved(k).Len()
	case bNeeded:
		return t.movable(k).Len() - t.b
	case restMet:
		return t.lacking() - (k.In &^ t.own).Len()
	case restNeeded:
		return (guess.AllDigits &^ t.own &^ k.out).Len() - t.lacking()
	case swap:
		d := c.compare()
		most := t.total - (d.went & k.In).Len() + (d.came &^ k.out).Len()
		return most - c.second.total
	case addUp: // A digit in both guesses is counted twice, if it is in.
		d := c.compare()
		least := t.total + c.second.total - (d.shared &^ k.out).Len()
		return length - least - (d.neither & k.In).Len()
	case fallShort:
		d := c.compare()
		most := t.total + c.second.total - (d.shared & k.In).Len()
		return most + (d.neither &^ k.out).Len() - length
	}
	return plenty
}

// A conclusion is a Claim that the search can make without allocating. Its places are those of one guess.
type conclusion struct {
	in, out           guess.Digits
	at, notAt, onlyAt places
}

// conclude returns what follows from a count of clues that has no slack.
func (c *count) conclude(k *knowledge) conclusion {
	t := c.first
	switch c.bound {
	case totalMet:
		return conclusion{out: t.own &^ k.In}
	case totalNeeded:
		if t.lacking() == 0 {
			return conclusion{in: t.own, out: guess.AllDigits &^ t.own}
		}
		return conclusion{in: t.own &^ k.out}
	case oneDigit:
		return conclusion{in: t.own &^ k.out}
	case aMet:
		return conclusion{notAt: ^t.placed(k)}
	case aNeeded:
		return conclusion{at: t.placeable(k)}
	case bMet:
		if t.repeats { // A digit that has earned an A may stand elsewhere too, so this count can only clash.
			return conclusion{}
		}
		return conclusion{onlyAt: ^t.where(t.moved(k))}
	case bNeeded:
		return conclusion{in: t.movable(k), notAt: t.where(t.movable(k))}
	case restMet:
		return conclusion{out: guess.AllDigits &^ t.own &^ k.In}
	case restNeeded:
		return conclusion{in: guess.AllDigits &^ t.own &^ k.out}
	case swap:
		d := c.compare()
		return conclusion{in: d.came &^ k.out, out: d.went &^ k.In}
	case addUp:
		d := c.compare()
		return conclusion{in: d.shared &^ k.out, out: d.neither &^ k.In}
	case fallShort:
		d := c.compare()
		return conclusion{in: d.neither &^ k.out, out: d.shared &^ k.In}
	case numberFull:
		return conclusion{out: guess.AllDigits &^ k.In}
	case fewestLeft:
		return conclusion{in: guess.AllDigits &^ k.out}
	case lastDigit, lastPlace:
	}
	return conclusion{}
}

// lastCell returns the one cell that lastDigit or lastPlace leaves.
func (c *count) lastCell(k *knowledge, length int) guess.Cell {
	if c.bound == lastDigit {
		return guess.Cell{Digit: bits.TrailingZeros16(uint16(k.Open(c.index))), Place: c.index}
	}
	return guess.Cell{Digit: c.index, Place: bits.TrailingZeros8(uint8(k.placesOf(c.index, length)))}
}

// facts returns what follows from a count that has no slack, as a grid.
func (c *count) facts(k *knowledge, rules guess.Rules) guess.Grid {
	if c.bound == lastDigit || c.bound == lastPlace {
		return at(c.lastCell(k, rules.Digits), rules)
	}
	found := c.conclude(k)
	g := wholeDigits(found.in, found.out, rules)
	if found.at|found.notAt|found.onlyAt == 0 {
		return g
	}
	for _, cell := range c.first.cells {
		switch {
		case found.at.has(cell.Place):
			g = g.With(at(cell, rules))
		case found.notAt.has(cell.Place):
			g.Struck[cell.Place] |= 1 << cell.Digit
		case found.onlyAt.has(cell.Place):
			g = g.With(onlyAt(cell, rules))
		}
	}
	return g
}

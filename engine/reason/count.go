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
	digitsNeeded

	// The bounds of one clue count its total (A+B), its As, its Bs, or the rest: the number's digits that the
	// guess lacks. A count is met if what is known already makes it up, and needed if it takes all that is left.
	totalMet
	totalNeeded
	oneDigit
	aMet
	aNeeded
	bMet
	bNeeded
	restMet
	restNeeded

	// The bounds of two clues compare their totals.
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
	row   int
	cells []guess.Cell
	// own holds the digits of the guess.
	own guess.Digits
	// total is a + b: how many of the guess's digits are in the number.
	a, b, total int
	repeats     bool
}

func newClue(row int, turn guess.Turn, rules guess.Rules) *clue {
	c := &clue{
		Turn:    turn,
		row:     row,
		repeats: rules.Repeats,
		own:     guess.Digits(turn.Guess.DigitSet()),
		a:       int(turn.Clue.A),
		b:       int(turn.Clue.B),
	}
	c.total = c.a + c.b
	for place := range turn.Guess.Len() {
		c.cells = append(c.cells, guess.Cell{Digit: turn.Guess.Digit(place), Place: place})
	}
	return c
}

// lacking returns how many of the number's digits the guess lacks. For 1234=1A2B that is 4 - 3 = 1.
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

// placesOf returns the places that a digit may still stand in.
func (k *knowledge) placesOf(digit, length int) (open places) {
	for place := range length {
		open |= places(k.Open(place)>>digit&1) << place
	}
	return open
}

// where returns the places in which the guess has one of some digits. 1234 has 2 and 4 in places 1 and 3.
func (c *clue) where(digits guess.Digits) (found places) {
	for _, cell := range c.cells {
		found |= places(digits>>cell.Digit&1) << cell.Place
	}
	return found
}

// placed returns the places in which the guess is known to be right. It is not enough that a place has one digit
// left. The digit must also be marked as in and, without repeats, be struck from the other places. Otherwise a proof
// would rely on a step that it never shows.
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

// digitsAt returns the digits that the guess has in some places. 1234 has 2 and 4 in places 1 and 3.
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

// A comparison sorts the digits by which of two guesses has them. From 1234 to 1256, 3 and 4 went, 5 and 6 came,
// 1 and 2 are shared, and 0, 7, 8 and 9 are in neither.
type comparison struct{ went, came, shared, neither guess.Digits }

func (c *count) compare() comparison {
	first := c.first.own
	second := c.second.own
	return comparison{
		went:    first &^ second,
		came:    second &^ first,
		shared:  first & second,
		neither: guess.AllDigits &^ (first | second),
	}
}

// slack returns how far a count is from its limit. At 0 something follows, and below 0 there is a clash.
//
// The examples are of numbers with four different digits, unless they say otherwise. 1234=1A2B is the guess 1234
// with its clue. A digit is "in" if the number is known to have it, and "out" if it is known not to.
func (c *count) slack(k *knowledge, length int) int {
	const plenty = guess.MaxDigits // Any slack above 0 would do for a count that does not apply.
	t := c.first
	switch c.bound {
	case lastDigit:
		// A place needs a digit. If only 7 is left for the first place, the slack is 1 - 1, and 7 is first.
		return k.Open(c.index).Len() - 1
	case lastPlace:
		// A digit that is in needs a place. If 7 is in, and is struck from every place but the first, the
		// slack is 1 - 1, and 7 is first.
		if !k.In.Has(c.index) {
			return plenty
		}
		return k.placesOf(c.index, length).len() - 1
	case numberFull:
		// No more digits are in than there are places. If 1, 2, 3 and 4 are in, the slack is 4 - 4, and all
		// the others are out.
		return length - k.In.Len()
	case digitsNeeded:
		// Without repeats, each place needs a digit of its own. If all but 1, 2, 3 and 4 are out, the slack
		// is 4 - 4, and those four are in.
		return (guess.AllDigits &^ k.out).Len() - length
	case totalMet:
		// 1234=0A2B has a total of 2. If 1 and 2 are in, the slack is 2 - 2, so 3 and 4 are out.
		return t.total - (t.own & k.In).Len()
	case totalNeeded:
		// 1234=0A2B has a total of 2. If 1 and 2 are out, two places of the guess are left to earn it. The
		// slack is 2 - 2, so 3 and 4 are in.
		return t.where(^k.out).len() - t.total
	case oneDigit:
		// With repeats, 1123=1A0B needs some digit of the guess to be in. If 2 and 3 are out, one digit is
		// left. The slack is 1 - 1, so 1 is in. If none is left, it is totalNeeded that reports the clash.
		return max((t.own&^k.out).Len()-1, 0)
	case aMet:
		// 1234=1A1B has one A. If 1 is known to be first, the slack is 1 - 1. So 2 is not second, 3 is not
		// third and 4 is not fourth.
		return t.a - t.placed(k).len()
	case aNeeded:
		// 1234=1A1B has one A. If 2, 3 and 4 are out of the places that they have in the guess, only 1 can
		// earn it. The slack is 1 - 1, so 1 is first.
		return t.placeable(k).len() - t.a
	case bMet:
		// 1234=1A1B has one B. If 1 is in but is not first, it has earned that B, and the slack is 1 - 1.
		// So each of 2, 3 and 4 is either where the guess has it, or out.
		return t.b - t.moved(k).Len()
	case bNeeded:
		// 1234=1A1B has one B. If 1 is first, and 3 and 4 are out, only 2 can earn it. The slack is 1 - 1,
		// so 2 is in, and is not second.
		return t.movable(k).Len() - t.b
	case restMet:
		// 1234=1A1B lacks 4 - 2 = 2 of the number's digits. If 5 and 6 are in, the slack is 2 - 2, so 0, 7,
		// 8 and 9 are out.
		return t.lacking() - (k.In &^ t.own).Len()
	case restNeeded:
		// 1234=1A1B lacks 2 of the number's digits. If 0, 7, 8 and 9 are out, only 5 and 6 are left to be
		// those. The slack is 2 - 2, so both are in.
		return (guess.AllDigits &^ t.own &^ k.out).Len() - t.lacking()
	case swap:
		// From one guess to another, the total falls by each digit that went and is in, and rises by at most
		// each that came and is not out. From 1234=1A1B to 1237=1A2B, 4 went and 7 came, so the second total
		// is at most 2 - 0 + 1 = 3. It is 3, so 7 is in and 4 is out.
		d := c.compare()
		maxTotal := t.total - (d.went & k.In).Len() + (d.came &^ k.out).Len()
		return maxTotal - c.second.total
	case addUp:
		// Adding two totals counts a digit twice if it is in both guesses and in the number. 1234=0A3B and
		// 4567=0A2B share only 4, so together they hold at least 3 + 2 - 1 = 4 of the number's digits. That
		// is all of them, so 4 is in, and 0, 8 and 9, which neither guess has, are out.
		d := c.compare()
		minHeld := t.total + c.second.total - (d.shared &^ k.out).Len()
		return length - minHeld - (d.neither & k.In).Len()
	case fallShort:
		// 1234=0A1B and 5678=0A1B share no digit, so together they hold at most 1 + 1 - 0 = 2 of the number's
		// digits. Only 0 and 9 are in neither guess. The slack is 2 + 2 - 4, so both are in.
		d := c.compare()
		maxHeld := t.total + c.second.total - (d.shared & k.In).Len()
		return maxHeld + (d.neither &^ k.out).Len() - length
	}
	return plenty
}

// A conclusion is a Claim that the search can make without allocating. Its places are those of one guess.
type conclusion struct {
	in, out           guess.Digits
	at, notAt, onlyAt places
}

// conclude returns what follows from a count of clues that has no slack. Each case has an example in slack.
func (c *count) conclude(k *knowledge) conclusion {
	t := c.first
	switch c.bound {
	case totalMet:
		return conclusion{out: t.own &^ k.In}
	case totalNeeded:
		if t.lacking() == 0 { // 1234=0A4B has found every digit, so all the others are out.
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
	case digitsNeeded:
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
		return rules.Placing(c.lastCell(k, rules.Digits))
	}
	found := c.conclude(k)
	g := wholeDigits(found.in, found.out, rules)
	if found.at|found.notAt|found.onlyAt == 0 {
		return g
	}
	for _, cell := range c.first.cells {
		switch {
		case found.at.has(cell.Place):
			g = g.With(rules.Placing(cell))
		case found.notAt.has(cell.Place):
			g.Struck[cell.Place] |= 1 << cell.Digit
		case found.onlyAt.has(cell.Place):
			g = g.With(onlyAt(cell, rules))
		}
	}
	return g
}

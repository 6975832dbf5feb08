package reason

import (
	"iter"
	"math/bits"
	"slices"

	"caicai/engine/guess"
)

// gridSteps need no clue. Each place takes one digit and each digit one place,
// so some places that have only as many digits left use them all up, and the
// other way round. By Hall's theorem nothing else follows from the grid alone.
// Digits that may repeat are never used up, though a place's last one is still in.
func (s *state) gridSteps() iter.Seq[Step] {
	length := s.rules.Digits
	return func(yield func(Step) bool) {
		for _, size := range sizesInOrder(length) {
			for set := range uint(1) << length {
				if bits.OnesCount(set) != size {
					continue
				}
				var places []int
				var inside, outside guess.Digits // the digits open in those places, and in the others
				for place := range length {
					if set>>place&1 == 1 {
						places, inside = append(places, place), inside|s.known.Open(place)
					} else {
						outside |= s.known.Open(place)
					}
				}
				if inside.Len() == size && (size == 1 || !s.rules.Repeats) && !yield(Step{Pattern: DigitsLeft, Digits: inside, Places: places, Whole: size == length, Claim: s.fill(places, inside)}) {
					return
				}
				if only := s.known.In &^ outside; only.Len() == size && !yield(Step{Pattern: PlacesLeft, Digits: only, Places: places, Whole: size == length, Claim: s.fill(places, only)}) {
					return
				}
			}
		}
	}
}

// sizesInOrder puts the easiest to see first: one place, then all of them.
func sizesInOrder(length int) []int {
	sizes := []int{1, length}
	for size := 2; size < length; size++ {
		sizes = append(sizes, size)
	}
	return sizes
}

// fill claims that some places hold just some digits.
func (s *state) fill(places []int, digits guess.Digits) Claim {
	switch len(places) {
	case 1:
		return Claim{At: []guess.Cell{{Digit: digits.List()[0], Place: places[0]}}}
	case s.rules.Digits:
		return Claim{In: digits, Out: guess.AllDigits &^ digits}
	}
	claim := Claim{In: digits}
	for place := range s.rules.Digits {
		struck := digits
		if slices.Contains(places, place) {
			struck = guess.AllDigits &^ digits
		}
		for _, digit := range struck.List() {
			claim.NotAt = append(claim.NotAt, guess.Cell{Digit: digit, Place: place})
		}
	}
	return claim
}

// A reading sorts the digits of a guess by what a grid knows of them.
type reading struct {
	turn guess.Turn
	// own is the guess's digits. The rest are the other digits.
	own, rest guess.Digits
	in, out   guess.Digits
	// Of its own: those known to be in place, those that may be, those known to be
	// in another place, and those that may be.
	placed, placeable, moved, movable guess.Digits
}

func read(turn guess.Turn, known guess.Grid) reading {
	length, own := turn.Guess.Len(), guess.Digits(turn.Guess.DigitSet())
	r := reading{turn: turn, own: own, rest: guess.AllDigits &^ own, in: known.In, out: known.Out(length)}
	for place := range length {
		digit := guess.DigitsOf(turn.Guess.Digit(place))
		r.placeable |= digit & known.Open(place)
		if known.Open(place) == digit {
			r.placed |= digit
		}
		for other := range length {
			if other != place {
				r.movable |= digit & known.Open(other)
			}
		}
	}
	r.moved = own & r.in &^ r.placeable
	return r
}

// cells returns where some of its digits stand in the guess.
func (r reading) cells(digits guess.Digits) (cells []guess.Cell) {
	for place := range r.turn.Guess.Len() {
		if digit := r.turn.Guess.Digit(place); digits.Has(digit) {
			cells = append(cells, guess.Cell{Digit: digit, Place: place})
		}
	}
	return cells
}

// A count is one way to read a clue, and whether it applies.
type count struct {
	applies bool
	Step
}

// counts returns the one-clue patterns, simplest first.
func (r reading) counts() []count {
	a, b := int(r.turn.Clue.A), int(r.turn.Clue.B)
	total, lacking := a+b, r.turn.Guess.Len()-a-b
	step := func(p Pattern, because guess.Digits, n int, claim Claim) Step {
		return Step{Pattern: p, Digits: because, Count: n, Claim: claim}
	}
	ownIn := r.own & r.in
	ownLeft := r.own &^ r.out
	restIn := r.rest & r.in
	restLeft := r.rest &^ r.out
	return []count{
		{total == 0, step(NothingRight, 0, 0, Claim{Out: r.own})},
		{lacking == 0, step(AllFound, r.own, total, Claim{In: r.own, Out: r.rest})},
		{ownIn.Len() == total, step(TotalMet, ownIn, total, Claim{Out: r.own &^ ownIn})},
		{ownLeft.Len() == total, step(TotalNeeded, ownLeft, total, Claim{In: ownLeft})},
		{a == 0, step(NoneInPlace, 0, 0, Claim{NotAt: r.cells(r.own)})},
		{r.placed.Len() == a, step(AMet, r.placed, a, Claim{NotAt: r.cells(r.own &^ r.placed)})},
		{r.placeable.Len() == a, step(ANeeded, r.placeable, a, Claim{At: r.cells(r.placeable)})},
		{b == 0, step(NoneMoved, 0, 0, Claim{OnlyAt: r.cells(r.own)})},
		{restIn.Len() == lacking, step(RestMet, restIn, lacking, Claim{Out: r.rest &^ restIn})},
		{restLeft.Len() == lacking, step(RestNeeded, restLeft, lacking, Claim{In: restLeft})},
		{r.moved.Len() == b, step(BMet, r.moved, b, Claim{OnlyAt: r.cells(r.own &^ r.moved)})},
		{r.movable.Len() == b, step(BNeeded, r.movable, b, Claim{In: r.movable, NotAt: r.cells(r.movable)})},
	}
}

// inOrder yields, pattern by pattern, the counts that apply to each choice of clues.
func inOrder(clues [][]int, counts [][]count) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		for pattern := 0; len(counts) > 0 && pattern < len(counts[0]); pattern++ {
			for i, all := range counts {
				c := all[pattern]
				c.Clues = clues[i]
				if c.applies && !yield(c.Step) {
					return
				}
			}
		}
	}
}

func (s *state) oneClueSteps() iter.Seq[Step] {
	var clues [][]int
	var counts [][]count
	for i, turn := range s.turns {
		clues = append(clues, []int{i})
		if s.rules.Repeats {
			counts = append(counts, readPlaces(turn, s.known).counts())
		} else {
			counts = append(counts, read(turn, s.known).counts())
		}
	}
	return inOrder(clues, counts)
}

func (s *state) twoClueSteps() iter.Seq[Step] {
	var clues [][]int
	var counts [][]count
	for i, first := range s.turns {
		for j := i + 1; j < len(s.turns); j++ {
			clues = append(clues, []int{i, j})
			counts = append(counts, read(first, s.known).countsWith(s.turns[j]))
		}
	}
	return inOrder(clues, counts)
}

// countsWith returns the two-clue patterns. Each applies where a sum or a
// difference of the totals is as high or as low as it can be.
func (r reading) countsWith(second guess.Turn) []count {
	other, length := guess.Digits(second.Guess.DigitSet()), second.Guess.Len()
	came := other &^ r.own
	went := r.own &^ other
	shared := r.own & other
	neither := r.rest &^ other
	rise := Total.of(second.Clue) - Total.of(r.turn.Clue)
	sum := Total.of(second.Clue) + Total.of(r.turn.Clue)
	overlap := func(up, down guess.Digits) Step {
		return Step{Pattern: Overlap, Digits: came, Others: went, Count: rise, Claim: Claim{In: up &^ r.out, Out: down &^ r.in}}
	}
	// A digit in both guesses is counted twice, if it is in.
	least, most := sum-(shared&^r.out).Len(), sum-(shared&r.in).Len()
	return []count{
		{rise == (came&^r.out).Len()-(went&r.in).Len(), overlap(came, went)},
		{-rise == (went&^r.out).Len()-(came&r.in).Len(), overlap(went, came)},
		{least+(neither&r.in).Len() == length, Step{Pattern: AddUp, Count: least, Digits: neither & r.in, Claim: Claim{In: shared &^ r.out, Out: neither &^ r.in}}},
		{most+(neither&^r.out).Len() == length, Step{Pattern: FallShort, Count: most, Digits: neither &^ r.out, Claim: Claim{In: neither &^ r.out, Out: shared &^ r.in}}},
	}
}

// limits returns each way in which the guess's clue is bounded once more is known, and what of that
// bounds it. Digits that were out before anything was supposed are not news.
func limits(before, after reading, wasOut guess.Digits) []limit {
	clue, length := after.turn.Clue, after.turn.Guess.Len()
	total := Total.of(clue)
	a := A.of(clue)
	b := B.of(clue)
	// Whatever the supposition itself takes a digit's last place from is named too.
	in := after.in &^ before.in
	out := after.out &^ wasOut
	moved := after.moved &^ before.moved
	return []limit{
		{Fault{Total, (after.own & after.in).Len(), total}, true, Claim{In: in & after.own}},
		{Fault{Total, (after.own &^ after.out).Len(), total}, false, Claim{Out: out & after.own}},
		{Fault{A, after.placed.Len(), a}, true, Claim{At: after.cells(after.placed &^ before.placed)}},
		{Fault{A, after.placeable.Len(), a}, false, Claim{NotAt: after.cells(before.placeable &^ after.placeable)}},
		{Fault{Total, length - (after.rest & after.in).Len(), total}, false, Claim{In: in & after.rest}},
		{Fault{Total, length - (after.rest &^ after.out).Len(), total}, true, Claim{Out: out & after.rest}},
		{Fault{B, after.moved.Len(), b}, true, Claim{In: moved & in, NotAt: after.cells(moved & before.placeable)}},
		{Fault{B, after.movable.Len(), b}, false, Claim{Out: out & before.movable & after.own, OnlyAt: after.cells(before.movable &^ after.movable &^ out)}},
	}
}

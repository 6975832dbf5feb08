package reason

import (
	"slices"

	"caicai/engine/guess"
)

// A placeReading is a reading for rules with repeats. It goes by the places of the guess,
// since two of them may hold the same digit. Fewer patterns hold: a digit that is in may be
// in twice, and one that has earned an A may stand elsewhere too.
type placeReading struct {
	turn      guess.Turn
	own, rest guess.Digits
	in, out   guess.Digits
	// Of its cells: all of them, those whose digit is not out, those known to be right, and those that may be.
	all, left, placed, placeable []guess.Cell
}

func readPlaces(turn guess.Turn, known guess.Grid) placeReading {
	length, own := turn.Guess.Len(), guess.Digits(turn.Guess.DigitSet())
	r := placeReading{turn: turn, own: own, rest: guess.AllDigits &^ own, in: known.In, out: known.Out(length)}
	for place := range length {
		cell := guess.Cell{Digit: turn.Guess.Digit(place), Place: place}
		r.all = append(r.all, cell)
		if !r.out.Has(cell.Digit) {
			r.left = append(r.left, cell)
		}
		if known.Open(place).Has(cell.Digit) {
			r.placeable = append(r.placeable, cell)
		}
		if known.Open(place) == guess.DigitsOf(cell.Digit) {
			r.placed = append(r.placed, cell)
		}
	}
	return r
}

func without(cells, others []guess.Cell) []guess.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c guess.Cell) bool { return slices.Contains(others, c) })
}

// counts returns the one-clue patterns, simplest first.
func (r placeReading) counts() []count {
	a, total := A.of(r.turn.Clue), Total.of(r.turn.Clue)
	lacking := len(r.all) - total
	ownIn := r.own & r.in
	restIn := r.rest & r.in
	return []count{
		{total == 0, Step{Pattern: NothingRight, Claim: Claim{Out: r.own}}},
		{lacking == 0, Step{Pattern: AllFound, Digits: r.own, Count: total, Claim: Claim{In: r.own, Out: r.rest}}},
		{(r.own&^r.out).Len() == 1 && total > 0, Step{Pattern: OneDigit, Cells: r.left, Count: total, Claim: Claim{In: r.own &^ r.out}}},
		{ownIn.Len() == total, Step{Pattern: TotalMet, Digits: ownIn, Count: total, Claim: Claim{Out: r.own &^ ownIn}}},
		{len(r.left) == total, Step{Pattern: TotalNeeded, Cells: r.left, Count: total, Claim: Claim{In: r.own &^ r.out}}},
		{a == 0, Step{Pattern: NoneInPlace, Claim: Claim{NotAt: r.all}}},
		{len(r.placed) == a, Step{Pattern: AMet, Cells: r.placed, Count: a, Claim: Claim{NotAt: without(r.all, r.placed)}}},
		{len(r.placeable) == a, Step{Pattern: ANeeded, Cells: r.placeable, Count: a, Claim: Claim{At: r.placeable}}},
		{restIn.Len() == lacking, Step{Pattern: RestMet, Digits: restIn, Count: lacking, Claim: Claim{Out: r.rest &^ restIn}}},
	}
}

// placeLimits is limits for rules with repeats.
func placeLimits(before, after placeReading, wasOut guess.Digits) []limit {
	a := A.of(after.turn.Clue)
	total := Total.of(after.turn.Clue)
	in := after.in &^ before.in
	return []limit{
		{Fault{Total, (after.own & after.in).Len(), total}, true, Claim{In: in & after.own}},
		{Fault{Total, len(after.left), total}, false, Claim{Out: after.own & after.out &^ wasOut}},
		{Fault{A, len(after.placed), a}, true, Claim{At: without(after.placed, before.placed)}},
		{Fault{A, len(after.placeable), a}, false, Claim{NotAt: without(before.placeable, after.placeable)}},
		{Fault{Total, len(after.all) - (after.rest & after.in).Len(), total}, false, Claim{In: in & after.rest}},
	}
}

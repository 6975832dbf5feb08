package solver

import (
	"slices"

	"caicai/engine/guess"
	"caicai/engine/solver/book"
)

// A renaming gives each digit a new name.
type renaming [10]int

// renamingOf returns the renaming that turns one number into another, and keeps the other
// digits of a range in order. There is none unless the two numbers repeat digits alike.
func renamingOf(from, to guess.Number, digits guess.Range) (r renaming, ok bool) {
	for place := range from.Len() {
		r[from.Digit(place)] = to.Digit(place)
	}
	others := digits.Digits() &^ guess.Digits(from.DigitSet())
	names := digits.Digits() &^ guess.Digits(to.DigitSet())
	if r.apply(from) != to || others.Len() != names.Len() {
		return r, false
	}
	for i, digit := range others.List() {
		r[digit] = names.List()[i]
	}
	return r, true
}

func (r renaming) apply(n guess.Number) guess.Number {
	digits := make([]int, 0, guess.MaxDigits)
	for place := range n.Len() {
		digits = append(digits, r[n.Digit(place)])
	}
	return guess.Spell(digits...)
}

// fromBook looks the position up in the proven strategy. A game that opened
// with 5678 is the book's game with other names for the digits.
func (p Position) fromBook() (guess.Number, bool) {
	if p.hard {
		return guess.Number{}, false
	}
	tree := book.Load(p.rules)
	if tree == nil {
		return guess.Number{}, false
	}
	var openings []guess.Number
	for _, t := range p.turns {
		openings = append(openings, t.Guess)
	}
	// The order of the clues must not matter, so any guess may count as the opening.
	// The book's own opening is tried first.
	slices.SortFunc(openings, guess.Number.Compare)
	openings = slices.Insert(openings, 0, tree.Guess)
	for _, opening := range openings {
		toBook, alike := renamingOf(opening, tree.Guess, p.rules.Range)
		// A 0 that cannot come first is unlike the other digits, so it must keep its name.
		breaksRules := toBook[0] != 0 && p.rules.BarsLeadingZero()
		if !alike || breaksRules {
			continue
		}
		renamed := make([]guess.Number, len(p.remaining))
		for i, n := range p.remaining {
			renamed[i] = toBook.apply(n)
		}
		if n, ok := tree.Find(renamed); ok {
			back, _ := renamingOf(tree.Guess, opening, p.rules.Range)
			return back.apply(n), true
		}
	}
	return guess.Number{}, false
}

package solver

import (
	"slices"

	"caicai/engine/guess"
	"caicai/engine/guess/solver/internal/book"
)

// A renaming gives each digit a new name.
type renaming [10]int

// renamingOf turns one number into another, and keeps the other digits in order.
func renamingOf(from, to guess.Number) (r renaming) {
	for place := range from.Len() {
		r[from.Digit(place)] = to.Digit(place)
	}
	name := 0
	for digit := range r {
		if from.Has(digit) {
			continue
		}
		for to.Has(name) {
			name++
		}
		r[digit] = name
		name++
	}
	return r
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
	slices.SortFunc(openings, guess.Number.Compare) // the order of the clues must not matter
	for _, opening := range slices.Insert(openings, 0, tree.Guess) {
		toBook := renamingOf(opening, tree.Guess)
		if toBook[0] != 0 && !p.rules.LeadingZero {
			continue
		}
		renamed := make([]guess.Number, len(p.remaining))
		for i, n := range p.remaining {
			renamed[i] = toBook.apply(n)
		}
		if n, ok := tree.Find(renamed); ok {
			return renamingOf(tree.Guess, opening).apply(n), true
		}
	}
	return guess.Number{}, false
}

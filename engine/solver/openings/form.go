package openings

import (
	"cmp"
	"fmt"
	"slices"

	"caicai/engine/guess"
)

const places = 4

// A Pair is two guesses. After only one guess, both are that one.
type Pair [2]guess.Number

func (p Pair) String() string { return fmt.Sprint(p[0], " ", p[1]) }

func (p Pair) compare(other Pair) int { return cmp.Or(p[0].Compare(other[0]), p[1].Compare(other[1])) }

// A Position is a pair with its clues.
type Position struct {
	Pair
	Clues [2]guess.Clue
}

// Turns returns the position as it was played.
func (p Position) Turns() []guess.Turn {
	return slices.Compact([]guess.Turn{{Guess: p.Pair[0], Clue: p.Clues[0]}, {Guess: p.Pair[1], Clue: p.Clues[1]}})
}

// key spells the clues, as in 1121 for 1A1B and 2A1B.
func (p Position) key() string {
	return fmt.Sprintf("%d%d%d%d", p.Clues[0].A, p.Clues[0].B, p.Clues[1].A, p.Clues[1].B)
}

// A relabelling renames digits and reorders places. In the classic game 0 and the first
// place are unlike the others, so it leaves those alone.
type relabelling struct {
	name [10]int
	// from holds, for each place, the one that its digit is taken from.
	from [places]int
}

// inOrderOfUse returns the relabelling with an order of places that names digits 1, 2, 3 and
// so on, as they come up in a pair.
func inOrderOfUse(pair Pair, from [places]int) relabelling {
	r := relabelling{from: from}
	named := 0
	use := func(digit int) {
		if digit != 0 && r.name[digit] == 0 {
			named++
			r.name[digit] = named
		}
	}
	for _, n := range pair {
		for _, place := range from {
			use(n.Digit(place))
		}
	}
	for digit := range 10 {
		use(digit)
	}
	return r
}

func (r relabelling) apply(n guess.Number) guess.Number {
	var digits [places]int
	for place, from := range r.from {
		digits[place] = r.name[n.Digit(from)]
	}
	return guess.Spell(digits[:]...)
}

func (r relabelling) undo(n guess.Number) guess.Number {
	var digits [places]int
	for place, from := range r.from {
		digits[from] = slices.Index(r.name[:], n.Digit(place))
	}
	return guess.Spell(digits[:]...)
}

// standard returns the lowest position that differs from p only in its labels and in the
// order of its guesses, and how to get there.
func (p Position) standard() (lowest Position, by relabelling) {
	swapped := Position{Pair{p.Pair[1], p.Pair[0]}, [2]guess.Clue{p.Clues[1], p.Clues[0]}}
	// The first place stays first, since it alone may not hold a 0.
	placeOrders := [][places]int{{0, 1, 2, 3}, {0, 1, 3, 2}, {0, 2, 1, 3}, {0, 2, 3, 1}, {0, 3, 1, 2}, {0, 3, 2, 1}}
	for _, ordered := range []Position{p, swapped} {
		for _, from := range placeOrders {
			r := inOrderOfUse(ordered.Pair, from)
			form := Position{Pair{r.apply(ordered.Pair[0]), r.apply(ordered.Pair[1])}, ordered.Clues}
			if lowest == (Position{}) || cmp.Or(form.compare(lowest.Pair), cmp.Compare(form.key(), lowest.key())) < 0 {
				lowest = form
				by = r
			}
		}
	}
	return lowest, by
}

// Pairs returns every pair in its standard form, in order.
func Pairs() (pairs []Pair) {
	// A first guess has a 0 or has none, and that is all that sets it apart.
	for _, first := range []guess.Number{guess.Spell(1, 0, 2, 3), guess.Spell(1, 2, 3, 4)} {
		for _, second := range guess.Classic().All() {
			form, _ := Position{Pair: Pair{first, second}}.standard()
			pairs = append(pairs, form.Pair)
		}
	}
	slices.SortFunc(pairs, Pair.compare)
	return slices.Compact(pairs)
}

// Positions returns those of a standard pair that are in standard form and leave more than two numbers, in order.
func (p Pair) Positions() (positions []Position) {
	sizes := map[Position]int{}
	for _, secret := range guess.Classic().All() {
		sizes[Position{p, [2]guess.Clue{guess.Score(secret, p[0]), guess.Score(secret, p[1])}}]++
	}
	for position, size := range sizes {
		if form, _ := position.standard(); form == position && size > 2 {
			positions = append(positions, position)
		}
	}
	slices.SortFunc(positions, func(a, b Position) int { return cmp.Compare(a.key(), b.key()) })
	return positions
}

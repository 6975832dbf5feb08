package solver

import (
	"math/bits"
	"slices"

	"caicai/engine/guess"
)

// Claim is what a Fact says of its digit.
type Claim string

// The claims, most telling first.
const (
	AtPlace    Claim = "at_place"
	Present    Claim = "present"
	Absent     Claim = "absent"
	NotAtPlace Claim = "not_at_place"
	// NothingYet means that the clues prove nothing about any one digit.
	NothingYet Claim = "nothing_yet"
)

// Fact is something that is true of every remaining number.
type Fact struct {
	Claim Claim
	// Place counts from 0 on the left.
	Digit, Place int
}

// Fact returns the most telling fact that the last clue newly proves, or else
// the most telling of the older ones.
func (p Position) Fact() Fact {
	byRules := p.after(0).facts()
	proved := slices.DeleteFunc(p.facts(), func(f Fact) bool { return slices.Contains(byRules, f) })
	if len(proved) == 0 {
		return Fact{Claim: NothingYet}
	}
	old := p.after(len(p.turns) - 1).facts()
	for _, f := range proved {
		if !slices.Contains(old, f) {
			return f
		}
	}
	return proved[0]
}

// after returns the position as it was after some of its turns.
func (p Position) after(turns int) Position {
	return At(p.rules, guess.Board{Hard: p.hard, Turns: p.turns[:turns]})
}

// facts returns all that is true of every remaining number, most telling first.
func (p Position) facts() []Fact {
	var atPlace [10][guess.MaxDigits]int
	var anywhere [10]int
	for _, n := range p.remaining {
		for place := range n.Len() {
			atPlace[n.Digit(place)][place]++
		}
		// Each pass counts the lowest digit of the set, and then clears its bit.
		for digits := n.DigitSet(); digits != 0; digits &= digits - 1 {
			anywhere[bits.TrailingZeros16(digits)]++
		}
	}
	byClaim := map[Claim][]Fact{}
	add := func(claim Claim, digit, place int) {
		byClaim[claim] = append(byClaim[claim], Fact{claim, digit, place})
	}
	for digit, count := range anywhere {
		switch count {
		case 0:
			add(Absent, digit, 0)
			continue
		case len(p.remaining):
			add(Present, digit, 0)
		}
		for place, countHere := range atPlace[digit][:p.rules.Digits] {
			switch countHere {
			case 0:
				add(NotAtPlace, digit, place)
			case len(p.remaining):
				add(AtPlace, digit, place)
			}
		}
	}
	return slices.Concat(byClaim[AtPlace], byClaim[Present], byClaim[Absent], byClaim[NotAtPlace])
}

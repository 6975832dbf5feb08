package reason

import (
	"slices"
	"testing"

	"caicai/engine/guess"
)

// A countExample is one of the examples in slack: what is known, and what one count adds to it.
type countExample struct {
	name        string
	bound       bound
	clues       string
	known, want Claim
	repeats     bool
}

func countExamples() []countExample {
	digits := guess.DigitsOf
	in := func(some ...int) Claim { return Claim{In: digits(some...)} }
	out := func(some ...int) Claim { return Claim{Out: digits(some...)} }
	// These are the cells of the guess 1234.
	cells := []guess.Cell{{Digit: 1, Place: 0}, {Digit: 2, Place: 1}, {Digit: 3, Place: 2}, {Digit: 4, Place: 3}}
	first := cells[:1]
	second := cells[1:2]
	lastThree := cells[1:]
	return []countExample{
		{name: "totalMet", bound: totalMet, clues: "1234=0A2B", known: in(1, 2), want: out(3, 4)},
		{name: "totalNeeded", bound: totalNeeded, clues: "1234=0A2B", known: out(1, 2), want: in(3, 4)},
		{name: "oneDigit", bound: oneDigit, clues: "1123=1A0B", known: out(2, 3), want: in(1), repeats: true},
		{name: "aMet", bound: aMet, clues: "1234=1A1B", known: Claim{At: first}, want: Claim{NotAt: lastThree}},
		{name: "aNeeded", bound: aNeeded, clues: "1234=1A1B", known: Claim{NotAt: lastThree}, want: Claim{At: first}},
		{
			name: "bMet", bound: bMet, clues: "1234=1A1B",
			known: Claim{In: digits(1), NotAt: first}, want: Claim{OnlyAt: lastThree},
		},
		{
			name: "bNeeded", bound: bNeeded, clues: "1234=1A1B",
			known: Claim{At: first, Out: digits(3, 4)}, want: Claim{In: digits(2), NotAt: second},
		},
		{name: "restMet", bound: restMet, clues: "1234=1A1B", known: in(5, 6), want: out(0, 7, 8, 9)},
		{name: "restNeeded", bound: restNeeded, clues: "1234=1A1B", known: out(0, 7, 8, 9), want: in(5, 6)},
		{name: "swap", bound: swap, clues: "1234=1A1B 1237=1A2B", want: Claim{In: digits(7), Out: digits(4)}},
		{name: "addUp", bound: addUp, clues: "1234=0A3B 4567=0A2B", want: Claim{In: digits(4), Out: digits(0, 8, 9)}},
		{name: "fallShort", bound: fallShort, clues: "1234=0A1B 5678=0A1B", want: in(0, 9)},
	}
}

func TestTheWorkedExamplesHold(t *testing.T) {
	for _, example := range countExamples() {
		t.Run(example.name, func(t *testing.T) {
			rules := guess.Rules{Digits: 4, Repeats: example.repeats}
			turns, err := guess.ReadClues(example.clues, rules)
			if err != nil {
				t.Fatal(err)
			}
			c := &count{bound: example.bound, first: newClue(0, turns[0], rules)}
			if len(turns) > 1 {
				c.second = newClue(1, turns[1], rules)
			}
			r := &reasoner{rules: rules}
			known := r.knowing(rules.Grid().With(example.known.grid(rules)))
			want := known.With(example.want.grid(rules))
			if got, isNew := r.use(c, &known); !isNew || got.Grid != want {
				t.Errorf("use() on %v = %v, %v; want %v, true", turns, got.Grid, isNew, want)
			}
			possible := filter(rules.Fitting(turns), known.Allows)
			if len(possible) == 0 || len(slices.DeleteFunc(slices.Clone(possible), want.Allows)) > 0 {
				t.Errorf("%v leave %v, want some numbers, all of which agree with %v", turns, possible, want)
			}
		})
	}
}

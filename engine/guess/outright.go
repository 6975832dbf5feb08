package guess

// Outright is what a clue says all alone, with no counting.
type Outright string

// A clue with both an A and a B says nothing outright, unless every digit is right.
const (
	NothingOutright Outright = ""
	NothingRight    Outright = "nothing_right"
	AllRight        Outright = "all_right"
	NoA             Outright = "no_a"
	NoB             Outright = "no_b"
)

// Outright names the most that the turn says all alone.
func (t Turn) Outright(rules Rules) Outright {
	right := int(t.Clue.A + t.Clue.B)
	switch {
	case right == 0:
		return NothingRight
	case right == rules.Digits:
		return AllRight
	case t.Clue.A == 0:
		return NoA
	case t.Clue.B == 0 && !rules.Repeats: // With repeats, a digit that earns an A may stand elsewhere too.
		return NoB
	}
	return NothingOutright
}

// Marks returns the notes for all that the turn says outright.
func (t Turn) Marks(rules Rules) (m Marks) {
	own := Digits(t.Guess.DigitSet())
	says := t.Outright(rules)
	if says == NothingRight {
		return Marks{Crossed: Layer{Whole: own}}
	}
	if says == AllRight {
		m.In.Whole = own
		m.Crossed.Whole = rules.Range.Digits() &^ own
	}
	for place := range rules.Digits {
		here := DigitsOf(t.Guess.Digit(place))
		if t.Clue.A == 0 {
			m.Crossed.Places[place] = here
		} else if says == NoB { // Each digit is where the guess has it, or nowhere.
			m.Crossed.Places[place] = own &^ here
		}
	}
	return m
}

package guess

import "slices"

// AnyPlace is the place of a Cell that stands for a whole digit.
const AnyPlace = -1

// Marks are what a player has written in the notes. Each mark is kept apart from the others, so
// that none erases another, and taking one away leaves the rest. Their JSON is a saved format.
type Marks struct {
	Crossed Layer `json:"crossed"`
	// In holds the digits that are marked as in. In a place, that says the digit stands there.
	In Layer `json:"in"`
	// Ticked holds the indexes of the clues that are ticked off, in rising order.
	Ticked []int `json:"ticked,omitempty"`
}

// A Layer is the cells that have one kind of mark.
type Layer struct {
	Places [MaxDigits]Digits
	Whole  Digits
}

func (l *Layer) row(place int) *Digits {
	if place == AnyPlace {
		return &l.Whole
	}
	return &l.Places[place]
}

func (l Layer) has(c Cell) bool { return l.row(c.Place).Has(c.Digit) }

func (l Layer) with(other Layer) Layer {
	for place := range l.Places {
		l.Places[place] |= other.Places[place]
	}
	l.Whole |= other.Whole
	return l
}

// MarshalText writes the digits of each place and then the whole digits, as a Grid is written.
func (l Layer) MarshalText() ([]byte, error) { return Grid{l.Places, l.Whole}.MarshalText() }

// UnmarshalText reads what MarshalText wrote.
func (l *Layer) UnmarshalText(text []byte) error {
	var g Grid
	err := g.UnmarshalText(text)
	*l = Layer{g.Struck, g.In}
	return err
}

// MarksOf returns marks that say just what a grid does.
func MarksOf(g Grid) Marks { return Marks{Crossed: Layer{Places: g.Struck}, In: Layer{Whole: g.In}} }

// Grid returns what the marks say together.
func (m Marks) Grid(rules Rules) Grid {
	g := Grid{Struck: m.Crossed.Places, In: m.In.Whole}
	for place := range rules.Digits {
		g.Struck[place] |= m.Crossed.Whole
		for _, digit := range m.In.Places[place].List() {
			g = g.With(rules.Placing(Cell{digit, place}))
		}
	}
	return g
}

// Placing returns what is known once a digit stands in a place: it is in, no other digit
// is there and, without repeats, it is nowhere else.
func (r Rules) Placing(c Cell) Grid {
	digit := DigitsOf(c.Digit)
	g := Grid{In: digit}
	if !r.Repeats {
		for place := range r.Digits {
			g.Struck[place] = digit
		}
	}
	g.Struck[c.Place] = AllDigits &^ digit
	return g
}

// Equal reports whether two sets of marks are the same.
func (m Marks) Equal(other Marks) bool {
	return m.Crossed == other.Crossed && m.In == other.In && slices.Equal(m.Ticked, other.Ticked)
}

// IsEmpty reports whether nothing is marked.
func (m Marks) IsEmpty() bool { return m.Equal(Marks{}) }

// With adds the crosses and the digits in of other marks.
func (m Marks) With(other Marks) Marks {
	m.Crossed = m.Crossed.with(other.Crossed)
	m.In = m.In.with(other.In)
	return m
}

// CrossOut crosses out a whole digit, or a digit in one place.
func (m Marks) CrossOut(c Cell) Marks {
	*m.Crossed.row(c.Place) |= DigitsOf(c.Digit)
	return m
}

// MarkIn marks a whole digit as in, or a digit as the one in its place.
func (m Marks) MarkIn(c Cell) Marks {
	*m.In.row(c.Place) |= DigitsOf(c.Digit)
	return m
}

// Restore takes one mark off a cell, and of two the cross. A cell with no mark of its own
// may still be struck by marks elsewhere, and it then takes those away.
func (m Marks) Restore(c Cell, rules Rules) Marks {
	digit := DigitsOf(c.Digit)
	switch {
	case m.Crossed.has(c):
		*m.Crossed.row(c.Place) &^= digit
	case c.Place == AnyPlace && m.Grid(rules).Mark(c.Digit, rules) == MarkedOut:
		for place := range rules.Digits {
			m = m.uncover(Cell{c.Digit, place}, rules)
		}
	case m.In.has(c):
		*m.In.row(c.Place) &^= digit
	case c.Place == AnyPlace:
		m = m.NotIn(c.Digit)
	default:
		m = m.uncover(c, rules)
	}
	return m
}

// NotIn takes away every mark that has a digit in.
func (m Marks) NotIn(digit int) Marks {
	for place := AnyPlace; place < MaxDigits; place++ {
		*m.In.row(place) &^= DigitsOf(digit)
	}
	return m
}

// uncover takes away the marks that strike a digit from a place.
func (m Marks) uncover(c Cell, rules Rules) Marks {
	digit := DigitsOf(c.Digit)
	m.Crossed.Whole &^= digit
	m.Crossed.Places[c.Place] &^= digit
	for place := range rules.Digits {
		for _, placed := range m.In.Places[place].List() {
			if rules.Placing(Cell{placed, place}).Struck[c.Place].Has(c.Digit) {
				m.In.Places[place] &^= DigitsOf(placed)
			}
		}
	}
	return m
}

// IsTicked reports whether a clue is ticked off.
func (m Marks) IsTicked(row int) bool { return slices.Contains(m.Ticked, row) }

// ToggleTick ticks a clue off, or brings it back.
func (m Marks) ToggleTick(row int) Marks {
	ticked := slices.Clone(m.Ticked) // Earlier states of the notes share the old list.
	if i, found := slices.BinarySearch(ticked, row); found {
		m.Ticked = slices.Delete(ticked, i, i+1)
	} else {
		m.Ticked = slices.Insert(ticked, i, row)
	}
	return m
}

package guess

// Seat returns the index of the board whose move it is, or that needs a secret.
//
// Deprecated: Use Side.
func (g *Game) Seat() int { return g.Side() }

// SeatToType returns the side of the friend who is to type.
//
// Deprecated: Use SideToType.
func (g *Game) SeatToType() int { return g.SideToType() }

// Note moves the mark on a digit to the next one.
//
// Deprecated: Use SetNotes with Grid.CycleMark.
func (g *Game) Note(digit int) {
	if g.Phase() == AwaitGuess && g.Setup().Range.Has(digit) {
		g.play(Event{Kind: Noted, Digit: &digit})
	}
}

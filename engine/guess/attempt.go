package guess

import "cmp"

// Attempt is how one person did on a number. Its JSON is a saved format.
type Attempt struct {
	// Guesses is 0 if the number was not found.
	Guesses  int  `json:"guesses"`
	Assisted bool `json:"assisted,omitempty"`
}

// Attempt returns how the first board has done so far.
func (g *Game) Attempt() Attempt {
	if first := g.sides[0]; first.Solved() {
		return Attempt{Guesses: len(first.Turns), Assisted: g.assisted}
	}
	return Attempt{}
}

// Compare is positive if a did better than other, and 0 if neither did. Finding the
// number comes first, then fewer guesses, then doing without hints.
func (a Attempt) Compare(other Attempt) int {
	return cmp.Or(
		cmp.Compare(bit(a.Guesses > 0), bit(other.Guesses > 0)),
		cmp.Compare(other.Guesses, a.Guesses),
		cmp.Compare(bit(other.Assisted), bit(a.Assisted)),
	)
}

// Sender returns how the friend who sent the game did, if their code said.
func (g *Game) Sender() (Attempt, bool) {
	for _, e := range g.record.Events {
		if e.Kind == Sent {
			return *e.Sender, true
		}
	}
	return Attempt{}, false
}

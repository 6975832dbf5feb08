package guess

// Mark is a player's note on a digit.
type Mark uint8

// The marks.
const (
	Unmarked Mark = iota
	MarkedOut
	MarkedIn
)

// Hint is how far the coach has gone on the current turn.
type Hint uint8

// The steps of a hint. Each includes those before it.
const (
	NoHint Hint = iota
	CountHint
	FactHint
	GuessHint
)

// Board is one guesser's side of a game. It holds no secret that they may not
// see, so it is all that a solver or a screen is given.
type Board struct {
	Turns []Turn
	// Computer says that the computer guesses here.
	Computer bool
	// Hard says that guesses here must fit the clues.
	Hard bool
	// Evasive says that the clues come from no secret, so that luck plays no part.
	Evasive bool
	// Proposed is the computer's guess while it waits for a clue.
	Proposed Number
	// Conflict holds the indexes of turns whose clues cannot all be true.
	Conflict []int
	// Marks are the guesser's notes. Grid is what they say together, and Notes what they say of each whole digit.
	Marks Marks
	Grid  Grid
	Notes [10]Mark
	// Supposing says that the notes hold a case. Firm is then what they were before it.
	Supposing bool
	Firm      Grid
	Hint      Hint
	// Answer is the secret, once it has been found or shown.
	Answer Number
}

// FirmNotes returns the notes without any marks that are only supposed.
func (b Board) FirmNotes() Grid {
	if b.Supposing {
		return b.Firm
	}
	return b.Grid
}

// Spelled returns the number that the notes leave, if they leave one digit in each place and that is a number.
func (b Board) Spelled(rules Rules) (Number, bool) {
	known := b.Grid.With(rules.Grid())
	n, isLeft := known.Number(rules.Digits)
	_, err := rules.Parse(n.String())
	return n, isLeft && err == nil && known.Allows(n)
}

// Solved reports whether the last guess was the secret.
func (b Board) Solved() bool {
	return len(b.Turns) > 0 && b.Turns[len(b.Turns)-1].Wins() && b.Conflict == nil
}

// Misscored returns the indexes of turns whose clues do not fit the answer.
func (b Board) Misscored() (wrong []int) {
	for i, t := range b.Turns {
		if b.Answer.Len() > 0 && !t.Allows(b.Answer) {
			wrong = append(wrong, i)
		}
	}
	return wrong
}

// Check reads typed text as the board's next guess. The error is a *Refusal.
func (b Board) Check(rules Rules, typed string) (Number, error) {
	n, err := rules.Parse(typed)
	if err != nil {
		return n, err
	}
	for i, turn := range b.Turns {
		if turn.Guess == n {
			return n, &Refusal{Reason: AlreadyTried, Row: i + 1, Turn: turn}
		}
	}
	if b.Hard {
		return n, Fits(n, b.Turns)
	}
	return n, nil
}

package guess

import (
	"fmt"

	"caicai/engine"
)

// Record is a whole game.
type Record = engine.Record[Setup, Event]

// Record returns the game so far, secrets included. Later play does not change it.
func (g *Game) Record() Record { return g.record }

// Restore rebuilds a game, and refuses a record that play cannot have made.
func Restore(record Record) (*Game, error) {
	if err := record.Setup.Validate(); err != nil {
		return nil, err
	}
	g := blank(record.Setup)
	for i, e := range record.Events {
		exists := e.Seat >= 0 && e.Seat < len(g.sides)
		// A dealt secret comes before anybody's turn, and a friend may forfeit at any time.
		inTurn := e.Seat == g.Side() || i == 0 || e.Kind == Forfeited
		if !exists || !inTurn || !g.allows(e) {
			return nil, fmt.Errorf("event %d cannot have happened", i+1)
		}
		g.apply(e)
	}
	if first := g.sides[0]; first.clueSource == dealtSecret && first.secret.Len() == 0 {
		return nil, fmt.Errorf("no %s event", SecretSet)
	}
	return g, nil
}

// allows judges an event by the rules alone, never by how the computer would play today.
func (g *Game) allows(e Event) bool {
	s := g.sides[e.Seat]
	phase := g.Phase()
	rules := g.Setup().Rules
	_, err := rules.Parse(e.Number.String())
	isNumber := err == nil
	switch e.Kind {
	case SecretSet:
		unset := s.secret.Len() == 0
		// Evasive clues come from no secret, until one is needed for showing.
		maySet := s.clueSource != noSecret || g.canReveal()
		return isNumber && unset && maySet && RuledOut(e.Number, s.Turns) < 0
	case Guessed:
		if !isNumber || e.Clue == nil {
			return false
		}
		turn := Turn{e.Number, *e.Clue}
		switch s.clueSource {
		case typedClues:
			return phase == AwaitClue && len(s.Turns) < MaxClues
		case noSecret:
			withTurn := append([]Turn{turn}, s.Turns...)
			return phase == AwaitGuess && len(rules.Fitting(withTurn)) > 0
		default:
			return (phase == AwaitGuess || phase == AwaitComputer) && turn.Allows(s.secret)
		}
	case Proposed:
		return isNumber && phase == AwaitComputer && s.clueSource == typedClues
	case TookBack:
		return s.clueSource == typedClues && len(s.Turns) > 0 && phase != Over
	case Confessed:
		return isNumber && phase == AwaitCorrection
	case Hinted:
		return phase == AwaitGuess && s.Hint < GuessHint && (!e.Free || len(s.Turns) == 0)
	case Noted:
		return phase == AwaitGuess && e.Digit != nil && rules.Range.Has(*e.Digit)
	case CaseChanged:
		return phase == AwaitGuess && s.notes.Allows(e.Case)
	case GridSet, AutoNoted, FactsNoted:
		return phase == AwaitGuess && e.Grid != nil
	case NotesUndone:
		return phase == AwaitGuess && s.notes.CanUndo()
	case NotesRedone:
		return phase == AwaitGuess && s.notes.CanRedo()
	case Named:
		return e.Names != nil && g.Setup().Mode == FriendMode
	case Sent:
		return e.Sender != nil && e.Sender.Guesses >= 0 && len(s.Turns) == 0
	case WentOn:
		return phase == AskGoOn
	case Resigned:
		return g.Outcome() == Undecided
	case Forfeited:
		return g.canForfeit(e.Seat)
	case Revealed:
		return g.canReveal()
	case Concealed:
		return phase == AskReveal
	}
	return false
}

// MarshalText writes the digits, so that JSON keeps a leading 0.
func (n Number) MarshalText() ([]byte, error) { return []byte(n.String()), nil }

// UnmarshalText reads a number of any allowed length.
func (n *Number) UnmarshalText(text []byte) (err error) {
	digits := max(min(len(text), MaxDigits), MinDigits)
	anyNumber := Rules{Digits: digits, LeadingZero: true, Repeats: true}
	*n, err = anyNumber.Parse(string(text))
	return err
}

// MarshalText writes the clue as in 1A2B.
func (c Clue) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a clue.
func (c *Clue) UnmarshalText(text []byte) (err error) {
	*c, err = ParseClue(string(text))
	return err
}

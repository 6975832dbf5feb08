package guess

import (
	"math/rand/v2"
	"slices"

	"caicai/engine"
)

// Phase is what a game is waiting for.
type Phase uint8

// The phases of a game.
const (
	AwaitSecret     Phase = iota // a person to type a secret
	AwaitGuess                   // a person to guess
	AwaitComputer                // the computer to guess
	AwaitClue                    // a person to score the computer's guess
	AwaitCorrection              // a person to take a clue back or own up to their number
	AskGoOn
	AskReveal
	Over
)

// Outcome is how a game ended, for whoever sits at the first board.
type Outcome string

// The outcomes of a game.
const (
	Undecided Outcome = ""
	Won       Outcome = "won"
	Lost      Outcome = "lost"  // the other board was solved first
	Drawn     Outcome = "drawn" // both boards were solved on the same turn
	UsedUp    Outcome = "used_up"
	GaveUp    Outcome = "gave_up"
	Walkover  Outcome = "walkover"  // the friend at the other board forfeited
	Found     Outcome = "found"     // the computer found the player's number
	Misscored Outcome = "misscored" // the player gave a wrong clue
)

type side struct {
	Board
	clueSource clueSource
	secret     Number
	notes      Notes
}

// Game is one game in any mode. All of its state follows from its record.
type Game struct {
	record Record
	sides  []side
	names  engine.Names

	assisted bool
	// wentOn says that the player has chosen to go on after the reminder.
	wentOn bool
	// answered says that the offer of the secret has been answered, and concealed that it was declined.
	answered, concealed bool
	resigned, walkover  bool
	resigner            int
}

// New starts a game from a valid setup. Any secret of the computer's is the
// day's, or else drawn from rng.
func New(setup Setup, rng *rand.Rand) *Game {
	if setup.Mode == DailyMode {
		return deal(setup, setup.Day.secret())
	}
	return deal(setup, setup.Random(rng))
}

func deal(setup Setup, secret Number) *Game {
	g := blank(setup)
	if g.sides[0].clueSource == dealtSecret {
		g.apply(Event{Kind: SecretSet, Number: secret})
	}
	return g
}

func blank(setup Setup) *Game {
	g := &Game{}
	g.record.Setup = setup
	for _, r := range setup.Mode.sides() {
		board := Board{
			Computer: r.computerGuesses,
			Hard:     setup.Hard && !r.computerGuesses,
			Evasive:  r.clueSource == noSecret,
		}
		g.sides = append(g.sides, side{Board: board, clueSource: r.clueSource})
	}
	return g
}

// Setup returns what was chosen before the game.
func (g *Game) Setup() Setup { return g.record.Setup }

// Begun reports whether anything has happened but the computer's own preparations.
func (g *Game) Begun() bool {
	return slices.ContainsFunc(g.record.Events, func(e Event) bool {
		dealt := e.Kind == SecretSet && g.sides[e.Seat].clueSource == dealtSecret
		return !dealt && e.Kind != Proposed && e.Kind != Named && e.Kind != Sent
	})
}

// Assisted reports whether a hint was taken after the first guess.
func (g *Game) Assisted() bool { return g.assisted }

// HintWouldMark reports whether a hint now would make the game assisted. One
// before the first guess tells nothing about the secret, so it never does.
func (g *Game) HintWouldMark() bool { return !g.assisted && len(g.Board().Turns) > 0 }

// Concealed reports whether the answer was declined, and is still hidden.
func (g *Game) Concealed() bool { return g.concealed }

// Names returns the names that two friends gave, by side.
func (g *Game) Names() engine.Names { return g.names }

// SetNames records two friends' names.
func (g *Game) SetNames(names engine.Names) {
	names = names.Clean()
	if g.Setup().Mode == FriendMode && names != g.names {
		g.play(Event{Kind: Named, Names: &names})
	}
}

// Boards returns each side's board as it stands, in playing order.
func (g *Game) Boards() []Board {
	boards := make([]Board, len(g.sides))
	for i, s := range g.sides {
		boards[i] = s.Board
	}
	return boards
}

// Board returns the board whose move it is.
func (g *Game) Board() Board { return g.sides[g.Side()].Board }

// Side returns the index of the board whose move it is, or that needs a secret.
func (g *Game) Side() int {
	last := len(g.sides) - 1
	// The first player types first, and their secret is for the last board.
	if g.sides[last].needsSecret() || len(g.sides[last].Turns) < len(g.sides[0].Turns) {
		return last
	}
	return 0
}

func (s side) needsSecret() bool { return s.clueSource == typedSecret && s.secret.Len() == 0 }

// Outcome returns how the game ended. Two boards always get equal turns.
func (g *Game) Outcome() Outcome {
	first := g.sides[0]
	last := g.sides[len(g.sides)-1]
	switch {
	case g.walkover:
		return Walkover
	case g.resigned:
		return GaveUp
	case len(first.Turns) != len(last.Turns):
		return Undecided
	case first.Conflict != nil && first.Answer.Len() > 0:
		return Misscored
	case first.Solved() && first.Computer:
		return Found
	case first.Solved() && last.Solved() && len(g.sides) > 1:
		return Drawn
	case first.Solved():
		return Won
	case last.Solved():
		return Lost
	case g.Setup().Max > 0 && len(first.Turns) >= g.Setup().Max:
		return UsedUp
	}
	return Undecided
}

// Phase returns what the game is waiting for.
func (g *Game) Phase() Phase {
	if g.Outcome() != Undecided {
		if !g.answered && g.HasHiddenAnswer() {
			return AskReveal
		}
		return Over
	}
	s := g.sides[g.Side()]
	remind := g.Setup().Remind
	switch {
	case s.needsSecret():
		return AwaitSecret
	case s.Conflict != nil:
		return AwaitCorrection
	case s.Proposed.Len() > 0:
		return AwaitClue
	case s.Computer:
		return AwaitComputer
	case !g.wentOn && remind > 0 && len(s.Turns) == remind:
		return AskGoOn
	}
	return AwaitGuess
}

// HasHiddenAnswer reports whether a person has a number still to find, so that
// they would be offered it if the game ended now.
func (g *Game) HasHiddenAnswer() bool {
	isLooking := func(s side) bool { return !s.Computer && s.Answer.Len() == 0 && !s.needsSecret() }
	return slices.ContainsFunc(g.sides, isLooking)
}

// OwnSecret returns the number that the player gave the computer to find in a
// duel, or no number.
func (g *Game) OwnSecret() Number {
	if last := g.sides[len(g.sides)-1]; last.Computer {
		return last.secret
	}
	return Number{}
}

// LastChance reports whether, in a duel, the guesser whose move it is must find the
// number now: the other has found theirs, or the limit has come.
func (g *Game) LastChance() bool {
	if len(g.sides) < 2 || g.Outcome() != Undecided {
		return false
	}
	return g.sides[0].Solved() || len(g.Board().Turns)+1 == g.Setup().Max
}

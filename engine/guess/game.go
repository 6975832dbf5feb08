package guess

import (
	"math/rand/v2"

	"caicai/engine"
)

// Phase is what a game is waiting for.
type Phase uint8

// The phases of a game.
const (
	AwaitGuess Phase = iota
	AskGoOn
	AskReveal
	Over
)

// Outcome is how a game ended for the player.
type Outcome string

// The outcomes of a game.
const (
	Undecided Outcome = ""
	Won       Outcome = "won"
	UsedUp    Outcome = "used_up"
	GaveUp    Outcome = "gave_up"
)

type eventKind uint8

const (
	secretChosen eventKind = iota
	guessed
	wentOn
	gaveUp
	revealed
	concealed
)

type event struct {
	kind   eventKind
	number Number
}

// Game is one game. All of its state follows from its record.
type Game struct {
	record  engine.Record[Setup, event]
	secret  Number
	turns   []Turn
	phase   Phase
	outcome Outcome
	shown   bool
}

// New starts a game with a secret drawn from rng.
func New(setup Setup, rng *rand.Rand) *Game {
	g := &Game{}
	g.record.Setup = setup
	g.apply(event{secretChosen, setup.Random(rng)})
	return g
}

func (g *Game) apply(e event) {
	g.record.Events = append(g.record.Events, e)
	switch e.kind {
	case secretChosen:
		g.secret = e.number
	case guessed:
		g.turns = append(g.turns, Turn{e.number, Score(g.secret, e.number)})
		switch {
		case e.number == g.secret:
			g.phase, g.outcome, g.shown = Over, Won, true
		case len(g.turns) == g.Setup().Max:
			g.phase, g.outcome = AskReveal, UsedUp
		case len(g.turns) == g.Setup().Remind:
			g.phase = AskGoOn
		}
	case wentOn:
		g.phase = AwaitGuess
	case gaveUp:
		g.phase, g.outcome = AskReveal, GaveUp
	case revealed, concealed:
		g.phase, g.shown = Over, e.kind == revealed
	}
}

// Check reads a guess without playing it. The error is a *Refusal.
func (g *Game) Check(typed string) (Number, error) {
	n, err := g.Setup().Parse(typed)
	if err != nil {
		return n, err
	}
	for i, turn := range g.turns {
		if turn.Guess == n {
			return n, &Refusal{Reason: AlreadyTried, Row: i + 1, Turn: turn}
		}
	}
	return n, nil
}

// Guess plays a guess as it was typed.
func (g *Game) Guess(typed string) error {
	if g.phase != AwaitGuess {
		return ErrOutOfTurn
	}
	n, err := g.Check(typed)
	if err == nil {
		g.apply(event{guessed, n})
	}
	return err
}

// Answer answers the question of phase AskGoOn or AskReveal. In any other
// phase it does nothing.
func (g *Game) Answer(yes bool) {
	switch {
	case g.phase == AskGoOn && yes:
		g.apply(event{kind: wentOn})
	case g.phase == AskGoOn:
		g.GiveUp()
	case g.phase == AskReveal && yes:
		g.apply(event{kind: revealed})
	case g.phase == AskReveal:
		g.apply(event{kind: concealed})
	}
}

// GiveUp loses a game that is still undecided.
func (g *Game) GiveUp() {
	if g.outcome == Undecided {
		g.apply(event{kind: gaveUp})
	}
}

// Setup returns what was chosen before the game.
func (g *Game) Setup() Setup { return g.record.Setup }

// Phase returns what the game is waiting for.
func (g *Game) Phase() Phase { return g.phase }

// Outcome returns how the game ended.
func (g *Game) Outcome() Outcome { return g.outcome }

// Turns returns the guesses so far, which the caller must not change.
func (g *Game) Turns() []Turn { return g.turns }

// Secret returns the secret, but only once the player may see it.
func (g *Game) Secret() (Number, bool) {
	if !g.shown {
		return Number{}, false
	}
	return g.secret, true
}

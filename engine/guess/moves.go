package guess

// Check reads typed text as Enter would, without playing it.
func (g *Game) Check(typed string) error {
	_, err := g.read(typed)
	return err
}

// Enter plays what a person typed: a secret, a guess or a clue, whichever the
// phase is waiting for. The error is a *Refusal or ErrOutOfTurn.
func (g *Game) Enter(typed string) error {
	e, err := g.read(typed)
	if err != nil {
		return err
	}
	if e.Kind == Guessed && e.Clue == nil {
		e.Clue = g.clueFor(e.Number)
	}
	g.play(e)
	return nil
}

func (g *Game) read(typed string) (Event, error) {
	rules := g.Setup().Rules
	board := g.Board()
	switch g.Phase() {
	case AwaitSecret:
		n, err := rules.Parse(typed)
		return Event{Kind: SecretSet, Number: n}, err
	case AwaitGuess:
		n, err := board.Check(rules, typed)
		return Event{Kind: Guessed, Number: n}, err
	case AwaitClue:
		clue, err := rules.ParseClueFor(board.Proposed, typed)
		if turn := (Turn{board.Proposed, clue}); err == nil && len(rules.Fitting([]Turn{turn})) == 0 {
			err = &Refusal{Reason: ImpossibleClue, Turn: turn, Range: rules.Range, Repeats: rules.Repeats}
		}
		return Event{Kind: Guessed, Number: board.Proposed, Clue: &clue}, err
	case AwaitCorrection:
		n, err := rules.Parse(typed)
		return Event{Kind: Confessed, Number: n}, err
	default:
		return Event{}, ErrOutOfTurn
	}
}

// play applies an event to the side whose move it is.
func (g *Game) play(e Event) {
	e.Seat = g.Side()
	g.apply(e)
}

// replay plays a turn of another game.
func (g *Game) replay(t Turn) { g.play(Event{Kind: Guessed, Number: t.Guess, Clue: &t.Clue}) }

func (g *Game) clueFor(guess Number) *Clue {
	s := g.sides[g.Side()]
	if s.clueSource == noSecret {
		return new(evasiveClue(g.Setup().Fitting(s.Turns), guess))
	}
	return new(Score(s.secret, guess))
}

// The moves below do nothing in a phase that does not allow them.

// ComputerGuess plays the computer's guess.
func (g *Game) ComputerGuess(n Number) {
	switch {
	case g.Phase() != AwaitComputer:
	case g.sides[g.Side()].clueSource == typedClues:
		g.play(Event{Kind: Proposed, Number: n})
	default:
		g.play(Event{Kind: Guessed, Number: n, Clue: g.clueFor(n)})
	}
}

// TakeBack withdraws the last clue that the player gave.
func (g *Game) TakeBack() {
	if s := g.sides[0]; s.clueSource == typedClues && len(s.Turns) > 0 && g.Outcome() == Undecided {
		g.play(Event{Kind: TookBack})
	}
}

// Hint takes the hint on this turn one step further.
func (g *Game) Hint() {
	if g.Phase() == AwaitGuess && g.Board().Hint < GuessHint {
		g.play(Event{Kind: Hinted, Free: len(g.Board().Turns) == 0})
	}
}

// Reply answers the question of phase AskGoOn or AskReveal.
func (g *Game) Reply(yes bool) {
	phase := g.Phase()
	switch {
	case phase == AskGoOn && yes:
		g.play(Event{Kind: WentOn})
	case phase == AskGoOn:
		g.GiveUp()
	case phase == AskReveal && yes:
		g.Reveal()
	case phase == AskReveal:
		g.play(Event{Kind: Concealed})
	}
}

// Reveal shows the answer, when that is asked about or any time after it was declined.
func (g *Game) Reveal() {
	if !g.canReveal() {
		return
	}
	if s := g.sides[0]; s.clueSource == noSecret && s.secret.Len() == 0 {
		g.play(Event{Kind: SecretSet, Number: g.Setup().Fitting(s.Turns)[0]})
	}
	g.play(Event{Kind: Revealed})
}

func (g *Game) canReveal() bool { return g.Phase() == AskReveal || g.concealed }

// GiveUp ends an undecided game for the side whose move it is.
func (g *Game) GiveUp() {
	if g.Outcome() == Undecided {
		g.play(Event{Kind: Resigned})
	}
}

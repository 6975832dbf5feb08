package guess

// CanPractise reports whether a finished game's board can be played again. A
// daily answer that is still hidden must not be found that way.
func (g *Game) CanPractise(side int) bool {
	return g.Phase() == Over && !g.sides[side].Computer && (g.Setup().Mode != DailyMode || !g.concealed)
}

// Practice returns a game for one player, with a board's secret and its first
// few turns. With all of its turns there is no limit to the guesses. The board must be one that CanPractise.
func (g *Game) Practice(side, turns int) *Game {
	old := g.sides[side]
	setup := g.Setup()
	setup.Remind = 0
	setup.Day = ""
	setup.Strength = ""
	if turns == len(old.Turns) {
		setup.Max = 0
	}
	if !old.Evasive {
		setup.Mode = ClassicMode
	}
	practice := deal(setup, old.secret)
	for _, t := range old.Turns[:turns] {
		practice.replay(t)
	}
	return practice
}

// ClueSource returns what gives a board's clues to a new line of guesses, such
// as the solver's. It is nil while the board's answer is not known.
func (g *Game) ClueSource(side int) func(turns []Turn, guess Number) Clue {
	s := g.sides[side]
	rules := g.Setup().Rules
	switch {
	case s.Evasive:
		return func(turns []Turn, guess Number) Clue { return evasiveClue(rules.Fitting(turns), guess) }
	case s.Answer.Len() > 0:
		return func(_ []Turn, guess Number) Clue { return Score(s.Answer, guess) }
	}
	return nil
}

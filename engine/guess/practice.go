package guess

import "slices"

// CanPractise reports whether a finished game's board can be played again. A
// daily answer that is still hidden must not be found that way.
func (g *Game) CanPractise(seat int) bool {
	return g.Phase() == Over && !g.seats[seat].Computer && (g.Setup().Mode != DailyMode || !g.concealed)
}

// Practice returns a game for one player, with a board's secret and its first
// few turns. The board must be one that CanPractise.
func (g *Game) Practice(seat, turns int) *Game {
	old, setup := g.seats[seat], g.Setup()
	if setup.Remind, setup.Day, setup.Strength = 0, "", ""; !old.Evasive {
		setup.Mode = ClassicMode
	}
	practice := deal(setup, old.secret)
	for _, t := range slices.Clone(old.Turns[:turns]) {
		practice.play(Event{Kind: Guessed, Number: t.Guess, Clue: &t.Clue})
	}
	return practice
}

// ClueSource returns what gives a board's clues to a new line of guesses, such
// as the solver's. It is nil while the board's answer is not known.
func (g *Game) ClueSource(seat int) func(turns []Turn, guess Number) Clue {
	switch s, rules := g.seats[seat], g.Setup().Rules; {
	case s.Evasive:
		return func(turns []Turn, guess Number) Clue { return evasiveClue(rules.Fitting(turns), guess) }
	case s.Answer.Len() > 0:
		return func(_ []Turn, guess Number) Clue { return Score(s.Answer, guess) }
	}
	return nil
}

package text

import (
	"caicai/engine/guess"
	"caicai/engine/rps"
)

// Examples is ExamplesFor the classic rules.
//
// Deprecated: Use ExamplesFor.
func (p *Printer) Examples() (secret guess.Number, examples []Example) {
	return p.ExamplesFor(guess.Classic())
}

// Habits words the habits that look back one round.
//
// Deprecated: Use MatchHabits or OverallHabits.
func (p *Printer) Habits(t rps.Tendencies) []string {
	return p.habitsIn(rps.Patterns{Tendencies: t}, "habits.none")
}

// Language returns the printer's language.
//
// Deprecated: The language is the one that New was given.
func (p *Printer) Language() Language { return p.lang }

// ShareChallenge returns an invitation to play a game's number.
//
// Deprecated: Use ShareChallengeVia.
func (p *Printer) ShareChallenge(g *guess.Game, c guess.Challenge) string {
	return p.ShareChallengeVia("caicai", g, c)
}

package views

import (
	"slices"

	"caicai/engine/guess"
	"caicai/views/text"
)

// GuessRules draws the rules of guess the number, with a worked example.
func (l *Look) GuessRules(setup guess.Setup) Page { return l.rulesPage(setup) }

// RaceRules is GuessRules for a race.
func (l *Look) RaceRules(setup guess.Setup) Page { return l.rulesPage(setup, l.Text.Say("race.rules")) }

func (l *Look) rulesPage(setup guess.Setup, first ...string) Page {
	secret, examples := l.Text.Examples(setup.Rules)
	var worked []text.Fact
	for _, e := range examples {
		label := e.Guess.String() + "  " + l.clue(e.Clue)
		if l.width > 50 {
			label += "  " + l.pegs(e.Turn)
		}
		worked = append(worked, text.Fact{Label: label, Value: e.Why})
	}
	return Page{title: l.Text.Say("title.guess"), status: l.Text.Say("title.rules"), body: l.block(slices.Concat(
		l.prose(append(first, l.Text.GuessRules(setup)...)...),
		[]string{""},
		l.legend(),
		l.section(l.Text.ExampleHeading(setup.Rules, secret), l.facts(l.plain, worked, l.proseWidth())...),
	))}
}

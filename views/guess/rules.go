package guess

import (
	"slices"

	"caicai/engine/guess"
	"caicai/views"
	"caicai/views/board"
	"caicai/views/text"
)

// Rules draws the rules of guess the number, with a worked example.
func Rules(l *views.Look, setup guess.Setup) views.Page { return rulesPage(l, setup) }

// RaceRules draws the same page as Rules, with the rules of a race first.
func RaceRules(l *views.Look, setup guess.Setup) views.Page {
	return rulesPage(l, setup, l.Text.Say("race.rules"))
}

func rulesPage(l *views.Look, setup guess.Setup, first ...string) views.Page {
	const minWidthForPegs = 51
	secret, examples := l.Text.Examples(setup.Rules)
	var worked []text.Fact
	for _, e := range examples {
		label := e.Guess.String() + "  " + board.DrawClue(l, e.Clue)
		if l.Width >= minWidthForPegs {
			label += "  " + board.DrawPegs(l, e.Clue)
		}
		worked = append(worked, text.Fact{Label: label, Value: e.Why})
	}
	body := slices.Concat(
		l.Prose(append(first, l.Text.GuessRules(setup)...)...),
		[]string{""},
		board.Legend(l),
		l.Section(l.Text.ExampleHeading(setup.Rules, secret), l.FactTable(l.Plain, worked, l.ProseWidth())...),
	)
	return views.Page{Title: l.Text.Say("title.guess"), Status: l.Text.Say("title.rules"), Body: l.CentredBlock(body)}
}

package views

import (
	"caicai/engine/guess"
	"caicai/engine/store"
	"caicai/views/internal/layout"
)

// Ending is the state of the screen that shows a finished game.
type Ending struct {
	Game *guess.Game
	// Entry is the game as the store has it.
	Entry   store.Entry
	Streak  store.Streak
	Choices Choices
}

// GuessResults is Results for a game that the store has nothing to add to.
func (l *Look) GuessResults(g *guess.Game, daily store.Streak, c Choices) Page {
	return l.Results(Ending{Game: g, Entry: store.Game{Origin: store.Dealt, Guess: g}.Entry(), Streak: daily, Choices: c})
}

// Results draws a finished game.
func (l *Look) Results(e Ending) Page {
	g, daily, c := e.Game, e.Streak, e.Choices
	p := l.guessPage(g, l.Say("title.results"))
	p.detail = append(p.detail, l.Origin(e.Entry.Origin)...)
	p.foot = l.buttonRow(c.Labels, c.Chosen)
	tone := l.strong
	if g.Outcome() == guess.Won {
		tone = l.good
	}
	headline := l.say(tone, l.Ending(g))
	for _, line := range l.Aftermath(g) {
		headline = append(headline, l.say(l.near, line)...)
	}
	if g.Setup().Mode == guess.DailyMode {
		headline = append(headline, l.say(l.plain, l.Say("daily.streak", daily.Current, daily.Best))...)
	}
	if unshared := l.Unshared(e.Entry); unshared != "" {
		headline = append(headline, l.say(l.near, unshared)...)
	} else if challenge, ok := g.Challenge(); ok && e.Entry.Origin != store.Practice {
		headline = append(headline, l.say(l.muted, l.Say("challenge.code", challenge))...)
	}
	var history []string
	if sheets, played := sheetsOf(g), len(g.Boards()[0].Turns); played > 0 {
		for i := range sheets {
			sheets[i].slots, sheets[i].Notes = played, [10]guess.Mark{}
		}
		history = l.histories(sheets, l.captions(g), played+tableChrome+1, 0)
	}
	p.body = layout.Fit(l.height-len(p.foot), layout.Required(headline...), layout.Gap(1), layout.Required(history...))
	return p
}

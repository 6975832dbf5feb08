package model

import (
	"caicai/engine/guess"
	"caicai/model/internal/play"
	"caicai/views"
)

// readingScreen is a page to read, such as the rules.
type readingScreen struct {
	*app
	draw func() views.Page
	// start is set on the way into a game, and begins it.
	start func()
}

func (s *readingScreen) page() views.Page { return s.draw() }

func (s *readingScreen) actions() []action {
	if s.start == nil {
		return append(s.scrollActions(), do("esc", "help.back", s.back).or("enter", "i", "q"))
	}
	return append(s.scrollActions(), do("enter", "help.play", s.start).or(" "), do("esc", "help.back", s.back))
}

func (a *app) introduceMatch() {
	setup := a.options.RPS
	a.push(&readingScreen{a, func() views.Page { return a.look.RPSRules(setup, play.ClassicKeys()) }, func() { a.startMatch(setup) }})
}

func (a *app) introduceGame() {
	setup := a.options.Guess
	start := func() { a.startGame(setup) }
	a.ask("title.guess", "guess.show_rules", true, func(yes bool) {
		if yes {
			a.showGuessRules(setup, start)
		} else {
			start()
		}
	})
}

func (a *app) showGuessRules(setup guess.Setup, start func()) {
	a.push(&readingScreen{a, func() views.Page { return a.look.GuessRules(setup) }, start})
}

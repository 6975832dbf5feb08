package model

import (
	"caicai/engine/guess"
	"caicai/engine/rps"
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

// The rules come up until a game has been finished once.

func (a *app) introduceMatch(setup rps.Setup) {
	if a.player.Settings.FinishedRPS {
		a.startMatch(setup)
		return
	}
	a.showRPSRules(setup, func() { a.startMatch(setup) })
}

func (a *app) showRPSRules(setup rps.Setup, start func()) {
	a.push(&readingScreen{a, func() views.Page { return a.look.RPSRules(setup, a.player.Keys()) }, start})
}

func (a *app) introduceGame(setup guess.Setup) {
	start := func() { a.startGame(setup) }
	if a.player.Settings.FinishedGuess {
		start()
		return
	}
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

package model

import (
	"caicai/engine/guess"
	"caicai/engine/guess/solver"
	"caicai/views"
)

func (a *app) showGameResults(g *guess.Game) {
	buttons := []button{{"results.again", func() { a.startGame(g.Setup()) }}}
	if len(g.Boards()[0].Turns) > 0 {
		buttons = append(buttons, button{"results.review", func() { a.showReview(g) }})
	}
	a.showResults(buttons, func(c views.Choices) views.Page { return a.look.GuessResults(g, c) })
}

func (a *app) showReview(g *guess.Game) {
	var verdicts [][]solver.Verdict
	a.push(&readingScreen{app: a, draw: func() views.Page { return a.look.Review(g, verdicts) }})
	rules, boards := g.Setup().Rules, g.Boards()
	a.background(func() callback {
		var ready [][]solver.Verdict
		for _, board := range boards {
			ready = append(ready, solver.Review(rules, board))
		}
		return func() { verdicts = ready }
	})
}

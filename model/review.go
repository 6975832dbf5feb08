package model

import (
	"caicai/engine/guess"
	"caicai/engine/guess/solver"
	"caicai/views"
)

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

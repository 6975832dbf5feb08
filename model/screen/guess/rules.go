package guess

import (
	"caicai/engine/store"
	"caicai/model/ui"
	"caicai/views"

	guessview "caicai/views/guess"
)

// NewRules returns the page of rules.
func NewRules(c *ui.Context, r ui.GuessRules) ui.Screen {
	c.Player.LearnRules(store.GuessKind)
	return c.NewDocument(func() views.Page {
		if r.Ranked {
			return guessview.RaceRules(c.Look, r.Setup)
		}
		return guessview.Rules(c.Look, r.Setup)
	}, r.Next)
}

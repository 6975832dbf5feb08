package guess

import (
	"caicai/engine/store"
	"caicai/model/ui"
	"caicai/views"
)

// NewRules returns the page of rules.
func NewRules(c *ui.Context, r ui.GuessRules) ui.Screen {
	c.Player.LearnRules(store.GuessKind)
	return c.NewDocument(func() views.Page {
		if r.Ranked {
			return c.Look.RaceRules(r.Setup)
		}
		return c.Look.GuessRules(r.Setup)
	}, r.Next)
}

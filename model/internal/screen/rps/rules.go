package rps

import (
	"caicai/engine/store"
	"caicai/model/internal/ui"
	"caicai/views"
)

// NewRules returns the page of rules.
func NewRules(c *ui.Context, r ui.MatchRules) ui.Screen {
	c.Player.LearnRules(store.MatchKind)
	return c.NewDocument(func() views.Page { return c.Look.RPSRules(r.Setup, c.Player.Keys()) }, r.Next)
}

package rps

import (
	"caicai/model/internal/ui"
	"caicai/views"
)

// NewRules returns the page of rules.
func NewRules(c *ui.Context, r ui.MatchRules) ui.Screen {
	return c.NewDocument(func() views.Page { return c.Look.RPSRules(r.Setup, c.Player.Keys()) }, r.Next)
}

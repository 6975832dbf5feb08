package rps

import (
	"caicai/engine/store"
	"caicai/model/internal/ui"
	"caicai/views"
)

// NewResults returns the results of a finished match.
func NewResults(c *ui.Context, g store.Game) ui.Screen {
	again := ui.Choice{Label: "results.again", Press: c.Sender(ui.NewMatch{Setup: g.Match.Setup()})}
	return c.NewResults(
		func() []ui.Choice { return []ui.Choice{again} },
		func(choices views.Choices) views.Page { return c.Look.MatchResults(g.Match, choices) },
	)
}

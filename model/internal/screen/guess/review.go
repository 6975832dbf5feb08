package guess

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess/solver"
	"caicai/engine/store"
	"caicai/model/internal/ui"
	"caicai/views"
)

type reviewScreen struct {
	*ui.Document
	verdicts reviewed
}

// reviewed holds the verdicts on each board.
type reviewed [][]solver.Verdict

// NewReview returns the review of a finished game.
func NewReview(c *ui.Context, g store.Game) ui.Screen {
	s := &reviewScreen{}
	s.Document = c.NewDocument(func() views.Page { return c.Look.Review(g.Guess, s.verdicts) }, nil)
	rules, boards := g.Guess.Setup().Rules, g.Guess.Boards()
	c.Background(func(context.Context) tea.Msg {
		var verdicts reviewed
		for _, board := range boards {
			verdicts = append(verdicts, solver.Review(rules, board))
		}
		return verdicts
	})
	return s
}

func (s *reviewScreen) Receive(msg tea.Msg) {
	if verdicts, ok := msg.(reviewed); ok {
		s.verdicts = verdicts
	}
}

package guess

import (
	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess/puzzle"
	"caicai/engine/store"
	"caicai/model/internal/play"
	"caicai/model/internal/ui"
	"caicai/views"
)

type puzzleResultsScreen struct {
	*ui.Results
	c     *ui.Context
	saved store.Game
	// total is nil until it is read, and for a puzzle that does not count.
	total *store.PuzzleTotal
}

// NewPuzzleResults returns the results of a finished puzzle.
func NewPuzzleResults(c *ui.Context, g store.Game) ui.Screen {
	s := &puzzleResultsScreen{c: c, saved: g}
	s.Results = c.NewResults(s.choices, func(choices views.Choices) views.Page { return c.Look.PuzzleResults(g, s.total, choices) })
	if c.Player.HasRecords(g) {
		data, level := c.Player.Store, g.Puzzle.Setup().Level
		ui.Fetch(c, func() (store.PuzzleTotal, error) { return data.PuzzleTotal(level) })
	}
	return s
}

func (s *puzzleResultsScreen) choices() (choices []ui.Choice) {
	c, setup := s.c, s.saved.Puzzle.Setup()
	if s.total != nil {
		if next, ready := setup.Level.Next(s.total.Streak); ready {
			harder := puzzle.Setup{Level: next, Rules: setup.Rules}
			choices = append(choices, ui.Choice{Label: "results.level_up", Press: c.Sender(play.NewPuzzle{Setup: harder})})
		}
	}
	onward := ui.Choice{Label: "results.next_puzzle", Press: c.Sender(play.NewPuzzle{Setup: setup})}
	if s.saved.Origin == store.Practice {
		onward = ui.Choice{Label: "results.back", Press: c.Back}
	}
	return append(choices,
		onward,
		ui.Choice{Label: "results.solution", Press: c.Sender(ui.Reasons{Rules: setup.Rules, Turns: s.saved.Puzzle.Clues()})},
	)
}

func (s *puzzleResultsScreen) Receive(msg tea.Msg) {
	if total, ok := msg.(store.PuzzleTotal); ok {
		s.total = &total
	}
}

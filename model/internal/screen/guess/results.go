package guess

import (
	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/store"
	"caicai/model/internal/ui"
	"caicai/views"
)

type resultsScreen struct {
	*ui.Results
	c      *ui.Context
	saved  store.Game
	streak store.Streak
}

// NewResults returns the results of a finished game.
func NewResults(c *ui.Context, r ui.GuessResults) ui.Screen {
	s := &resultsScreen{c: c, saved: r.Game}
	s.Results = c.NewResults(s.choices, func(choices views.Choices) views.Page {
		return c.Look.GuessResults(s.saved.Guess, s.streak, choices)
	})
	if s.daily() {
		data, today := c.Player.Store, c.Player.Today()
		ui.Fetch(c, func() (store.Streak, error) { return data.Streak(today) })
		if result := c.Player.Share(c.Look.Printer, s.saved.Guess); r.JustEnded {
			c.Send(ui.Copy{Text: result})
		}
	}
	return s
}

func (s *resultsScreen) daily() bool { return s.saved.Guess.Setup().Mode == guess.DailyMode }

func (s *resultsScreen) choices() []ui.Choice {
	c, g := s.c, s.saved.Guess
	choices := []ui.Choice{{Label: "results.again", Press: c.Sender(ui.NewGuess{Setup: g.Setup()})}}
	if s.daily() {
		choices[0] = ui.Choice{Label: "results.share", Press: func() { c.Send(ui.Copy{Text: c.Player.Share(c.Look.Printer, g)}) }}
	}
	if g.Result().Guesses > 0 {
		choices = append(choices, ui.Choice{Label: "results.review", Press: c.Sender(ui.Review{Game: s.saved})})
	}
	return choices
}

func (s *resultsScreen) Receive(msg tea.Msg) {
	if streak, ok := msg.(store.Streak); ok {
		s.streak = streak
	}
}

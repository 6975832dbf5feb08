package guess

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/store"
	"caicai/model/internal/play"
	"caicai/model/internal/ui"
	"caicai/views"
)

type resultsScreen struct {
	*ui.Results
	c         *ui.Context
	saved     store.Game
	justEnded bool
	ending    views.Ending
}

// dailyRead is what the store adds to a daily game.
type dailyRead struct {
	entry  store.Entry
	streak store.Streak
}

// NewResults returns the results of a finished game.
func NewResults(c *ui.Context, r ui.GuessResults) ui.Screen {
	s := &resultsScreen{c: c, saved: r.Game, justEnded: r.JustEnded, ending: views.Ending{Game: r.Game.Guess, Entry: r.Game.Entry()}}
	s.Results = c.NewResults(s.choices, func(choices views.Choices) views.Page {
		ending := s.ending
		ending.Choices = choices
		return c.Look.Results(ending)
	})
	// The rating is saved even if the screen has been left by then.
	if board, rules, player := r.Game.Guess.Boards()[0], r.Game.Guess.Setup().Rules, c.Player; len(board.Turns) > 0 && !board.Computer {
		c.Background(func(context.Context) tea.Msg { return player.Rate(r.Game.ID, rules, board) })
	}
	if r.Game.Guess.Setup().Mode == guess.DailyMode {
		data, today := c.Player.Store, c.Player.Today()
		ui.Fetch(c, func() (read dailyRead, err error) {
			if read.entry, err = data.Saved(r.Game.ID); err == nil {
				read.streak, err = data.Streak(today)
			}
			return read, err
		})
	}
	return s
}

func (s *resultsScreen) choices() (choices []ui.Choice) {
	c, g := s.c, s.saved.Guess
	if s.saved.Origin == store.Practice {
		choices = append(choices, ui.Choice{Label: "results.back", Press: c.Back})
	} else if g.Setup().Mode != guess.DailyMode {
		choices = append(choices, ui.Choice{Label: "results.again", Press: c.Sender(ui.NewGuess{Setup: g.Setup()})})
	}
	if play.HasResultToShare(s.ending.Entry) {
		choices = append(choices, ui.Choice{Label: "results.share", Press: func() {
			c.Send(ui.Share{About: "share.daily", Text: c.Player.Share(c.Look.Printer, g)})
		}})
	}
	if g.Result().Guesses > 0 {
		choices = append(choices, ui.Choice{Label: "results.review", Press: c.Sender(ui.Review{Game: s.saved})})
	}
	if g.Concealed() {
		choices = append(choices, ui.Choice{Label: "results.reveal", Press: func() { c.Player.Reveal(s.saved) }})
	}
	return choices
}

func (s *resultsScreen) Receive(msg tea.Msg) {
	read, ok := msg.(dailyRead)
	if !ok {
		return
	}
	if s.ending.Entry, s.ending.Streak = read.entry, read.streak; !play.HasResultToShare(read.entry) {
		return
	}
	if result := s.c.Player.Share(s.c.Look.Printer, s.saved.Guess); s.justEnded {
		s.c.Send(ui.Copy{Text: result})
		s.c.Tell("daily.copied")
	}
}

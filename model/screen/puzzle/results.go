package puzzle

import (
	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/puzzle"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/model/ui"
	"caicai/views"
	"caicai/views/text"

	puzzleview "caicai/views/puzzle"
)

type resultsScreen struct {
	*ui.Results
	c      *ui.Context
	saved  store.Game
	ending play.PuzzleEnding
}

// NewResults returns the results of a finished puzzle.
func NewResults(c *ui.Context, r ui.PuzzleResults) ui.Screen {
	summary := text.PuzzleSummary{Result: r.Game.Puzzle.Result()}
	s := &resultsScreen{c: c, saved: r.Game, ending: play.PuzzleEnding{Summary: summary}}
	s.Results = c.NewResults(s.choices, func(choices views.Choices) views.Page {
		return puzzleview.Results(c.Look, r.Game, s.ending.Summary, s.ending.Total, choices)
	})
	player := c.Player
	next := c.Player.NextPuzzle()
	c.Await(func() tea.Msg { return player.ReadPuzzleEnding(r.Game, r.JustEnded, next) })
	return s
}

func (s *resultsScreen) choices() (choices []ui.Choice) {
	c := s.c
	setup := s.saved.Puzzle.Setup()
	reasons := ui.Reasons{Rules: setup.Rules, Turns: s.saved.Puzzle.Clues()}
	solution := ui.Choice{Label: "results.solution", Press: c.Sender(reasons)}
	switch {
	case s.saved.Origin == store.Practice:
		return []ui.Choice{{Label: "results.back", Press: c.Back}, solution}
	case setup.Day != "":
		share := ui.Share{About: "share.daily", Text: c.Look.Text.SharePuzzle(s.ending.Summary)}
		calendar := func() {
			c.Send(ui.Home{})
			c.Send(ui.Calendar{Day: setup.Day, Puzzles: true})
		}
		return []ui.Choice{
			solution,
			{Label: "results.share", Press: c.Sender(share)},
			{Label: "title.calendar", Press: calendar},
		}
	}
	if total := s.ending.Total; total != nil {
		if next, ready := setup.Level.Next(total.Streak); ready {
			harder := puzzle.Setup{Level: next, Rules: setup.Rules}
			levelUp := c.Sender(play.NewPuzzle{Setup: harder})
			choices = append(choices, ui.Choice{Label: "results.level_up", Press: levelUp})
		}
	}
	return append(choices, ui.Choice{Label: "results.next_puzzle", Press: c.Sender(c.Player.NextPuzzle())}, solution)
}

func (s *resultsScreen) Receive(msg tea.Msg) {
	if ending, ok := msg.(play.PuzzleEnding); ok {
		s.ending = ending
	}
}

package rps

import (
	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/model/ui"
	"caicai/views"
	rpsview "caicai/views/rps"
)

type resultsScreen struct {
	*ui.Results
	c        *ui.Context
	ending   rpsview.Results
	fromRoom bool
}

// NewResults returns the results of a finished match.
func NewResults(c *ui.Context, g store.Game) ui.Screen {
	ending := rpsview.Results{Match: g.Match, Habits: c.Look.Text.MatchHabits(g.Match)}
	s := &resultsScreen{c: c, fromRoom: g.Origin == store.Room, ending: ending}
	s.Results = c.NewResults(s.choices, func(choices views.Choices) views.Page {
		ending := s.ending
		ending.Choices = choices
		return ending.Page(c.Look)
	})
	if c.Player.HasRecords(g) && s.worthSharing() {
		ui.Fetch(c, c.Player.Store.Bests)
	}
	return s
}

func (s *resultsScreen) againstReader() bool {
	return s.ending.Match.Setup().Opponent == rps.ReaderRival && len(s.ending.Match.Rounds()) > 0
}

func (s *resultsScreen) worthSharing() bool { return s.againstReader() || s.ending.Match.Cracked() }

func (s *resultsScreen) choices() []ui.Choice {
	c := s.c
	m := s.ending.Match
	if s.fromRoom { // The other side is not here to play again.
		return nil
	}
	choices := []ui.Choice{{Label: "results.again", Press: c.Sender(play.NewMatch{Setup: m.Setup()})}}
	if s.worthSharing() {
		share := func() { c.Send(ui.Share{About: "share.match", Text: c.Look.Text.ShareMatch(m)}) }
		choices = append(choices, ui.Choice{Label: "results.share", Press: share})
	}
	return choices
}

func (s *resultsScreen) Actions() []ui.Action {
	if !s.againstReader() {
		return s.Results.Actions()
	}
	return append(s.Results.Actions(), ui.Do("v", "help.seals", func() {
		s.ending.Seals = !s.ending.Seals
		s.c.Offset = 0
	}).Harmless().Minor())
}

func (s *resultsScreen) Receive(msg tea.Msg) {
	if bests, ok := msg.(store.MatchBests); ok {
		s.ending.Bests = bests
	}
}

package home

import (
	"context"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/store"
	"caicai/model/play"
	"caicai/model/ui"
	"caicai/views"
	homeview "caicai/views/home"
	"caicai/views/text"
)

type statisticsScreen struct {
	*ui.Document
	c   *ui.Context
	tab homeview.Tab
	// statistics is nil until they have been read.
	statistics *store.Statistics
}

// NewStatistics returns the screen with the player's record.
func NewStatistics(c *ui.Context) ui.Screen {
	s := &statisticsScreen{c: c, tab: homeview.OverviewTab}
	s.Document = c.NewDocument(func() views.Page {
		if s.statistics == nil {
			return c.Look.Waiting(c.Say("title.statistics"))
		}
		return homeview.Statistics(c.Look, *s.statistics, s.tab)
	}, nil)
	return s
}

func (s *statisticsScreen) Actions() []ui.Action {
	turn := func(pressed string) {
		s.tab = ui.Next(homeview.Tabs(), s.tab, ui.Direction(pressed))
		s.c.Offset = 0
	}
	tabs := ui.On("left/right", "help.tabs", turn).Or("tab", "shift+tab")
	return slices.Concat([]ui.Action{tabs}, s.practiceActions(), s.Document.Actions())
}

// practiceActions deal a puzzle that needs the weakest technique.
func (s *statisticsScreen) practiceActions() []ui.Action {
	if s.tab != homeview.PuzzlesTab || s.statistics == nil {
		return nil
	}
	if rated := s.statistics.Rated; rated == nil || rated.Weakest() == "" {
		return nil
	}
	weakest := s.statistics.Rated.Weakest()
	look := s.c.Look
	practise := ui.Do("p", "help.practise", s.c.Sender(play.PracticePuzzle{Technique: weakest}))
	technique := look.Text.Say("technique." + text.ID(weakest))
	return []ui.Action{practise.Saying(look.Text.Say("join.label", look.Text.Say("help.practise"), technique))}
}

func (s *statisticsScreen) Refresh() {
	data := s.c.Player.Store
	today := s.c.Player.Today()
	queue := s.c.Player.Visit.Queue(context.Background())
	ui.Fetch(s.c, func() (store.Statistics, error) { return data.StatisticsWithSkills(today, queue) })
}

func (s *statisticsScreen) Receive(msg tea.Msg) {
	if statistics, ok := msg.(store.Statistics); ok {
		s.statistics = &statistics
	}
}

// Package home holds the screens around the games: the menu, history,
// statistics and settings, and the questions and key lists that any screen opens.
package home

import (
	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/store"
	"caicai/model/internal/ui"
	"caicai/views"
	"caicai/views/text"
)

type menuScreen struct {
	c     *ui.Context
	list  ui.List
	saved store.Overview
}

// NewMenu returns the first screen.
func NewMenu(c *ui.Context) ui.Screen { return &menuScreen{c: c} }

func (s *menuScreen) Page() views.Page { return s.c.Look.Menu(s.list.View(s.options())) }

func (s *menuScreen) Actions() []ui.Action {
	return append(s.list.Actions(s.options()), ui.Do("q", "help.quit", s.c.Sender(ui.Quit{})))
}

func (s *menuScreen) Refresh() {
	data, today := s.c.Player.Store, s.c.Player.Today()
	ui.Fetch(s.c, func() (store.Overview, error) { return data.Overview(today) })
}

func (s *menuScreen) Receive(msg tea.Msg) {
	switch msg := msg.(type) {
	case store.Overview:
		s.show(msg)
	case discardConfirmed:
		msg.carryOut(s.c)
	}
}

func (s *menuScreen) show(saved store.Overview) {
	if !s.c.Player.Offers(saved.Latest) {
		saved.Latest = nil
	}
	// The pointer goes to Continue when that appears, and stays on its line when it goes.
	if s.saved.Latest == nil && saved.Latest != nil {
		s.list.Chosen = 0
	} else if s.saved.Latest != nil && saved.Latest == nil {
		s.list.Chosen = max(s.list.Chosen-1, 0)
	}
	s.saved = saved
}

func (s *menuScreen) options() (options []ui.Option) {
	c, look, last := s.c, s.c.Look, s.c.Player.Settings
	if latest := s.saved.Latest; latest != nil {
		resume := c.Link("menu.continue", "menu.continue_about", ui.OpenSaved{ID: latest.ID})
		resume.Value = look.Dotted(look.Standing(*latest), look.Title(*latest))
		options = append(options, resume)
	}
	daily := c.Link("title.daily", "mode_about.daily", ui.OpenDaily{})
	if daily.Value = look.Say("daily.new"); s.saved.Daily != nil {
		daily.Value = look.Standing(*s.saved.Daily)
	}
	more := c.Link("title.more", "menu.more_about", ui.More{})
	more.Value = look.Dotted(look.Lines("menu.more_value")...)
	return append(options,
		s.gameOption("title.rps", "menu.rps_about", look.MatchVariant(last.RPS), c.IntroduceMatch(last.RPS), ui.MatchSetup{}, s.saved.Match),
		s.gameOption("title.guess", "menu.guess_about", look.Variant(last.Guess), c.IntroduceGuess(last.Guess), ui.GuessSetup{}, s.saved.Guess),
		daily,
		s.gameOption("title.puzzle", "puzzle.about", look.PuzzleVariant(last.Puzzle), ui.NewPuzzle{Setup: last.Puzzle}, ui.PuzzleSetup{}, s.saved.Puzzle),
		more,
		c.Link("title.settings", "menu.settings_about", ui.Settings{}),
		languageOption(c),
		c.Link("menu.quit", "menu.quit_about", ui.Quit{}),
	)
}

// gameOption is the line that starts a game, or goes back to an unfinished one.
func (s *menuScreen) gameOption(title, about text.ID, variant []string, start, setup ui.Request, unfinished *store.Entry) ui.Option {
	c, look := s.c, s.c.Look
	o := c.Link(title, about, start)
	o.Value, o.Extra = look.Dotted(variant...), []ui.Action{ui.Do("right", "help.setup", c.Sender(setup))}
	if c.Player.Offers(unfinished) {
		o.Value, o.About = look.Standing(*unfinished), look.Say("menu.resume_about")
		if unfinished.Kind() != store.GuessKind || unfinished.Guess.Outcome == guess.Undecided { // or else only its last question is left
			o.Value = look.Dotted(look.Say("menu.in_progress"), o.Value)
		}
		o.Choose = c.Sender(ui.OpenSaved{ID: unfinished.ID})
		o.Extra = append(o.Extra, ui.Do("n", "help.new_game", c.Sender(askToDiscard(*unfinished, start))))
	}
	return o
}

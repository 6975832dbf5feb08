package model

import (
	"caicai/engine/store"
	"caicai/views"
)

type menuScreen struct {
	*app
	list  list
	saved store.Overview
}

func (s *menuScreen) page() views.Page { return s.look.Menu(s.list.view(s.entries())) }

func (s *menuScreen) actions() []action {
	return append(s.list.actions(s.entries()), do("q", "help.quit", s.quit))
}

func (s *menuScreen) refresh() {
	today := s.player.Today()
	fetch(s.app, func() (store.Overview, error) { return s.player.Store.Overview(today) }, func(saved store.Overview) {
		if !s.player.Offers(saved.Latest) {
			saved.Latest = nil
		}
		// The pointer goes to Continue when that appears, and stays on its line when it goes.
		if s.saved.Latest == nil && saved.Latest != nil {
			s.list.chosen = 0
		} else if s.saved.Latest != nil && saved.Latest == nil {
			s.list.chosen = max(s.list.chosen-1, 0)
		}
		s.saved = saved
	})
}

func (s *menuScreen) entries() (options []option) {
	if latest := s.saved.Latest; latest != nil {
		resume := s.link("menu.continue", "menu.continue_about", func() { s.openSaved(latest.ID) })
		resume.Value = s.look.Dotted(s.look.Standing(*latest), s.look.Title(*latest))
		options = append(options, resume)
	}
	last := s.player.Settings
	match := s.link("title.rps", "menu.rps_about", func() { s.introduceMatch(last.RPS) })
	game := s.link("title.guess", "menu.guess_about", func() { s.introduceGame(last.Guess) })
	match.Value, game.Value = s.look.Dotted(s.look.MatchVariant(last.RPS)...), s.look.Dotted(s.look.Variant(last.Guess)...)
	match.extra, game.extra = []action{do("right", "help.setup", s.setUpMatch)}, []action{do("right", "help.setup", s.setUpGame)}

	daily := s.link("title.daily", "mode_about.daily", s.openDaily)
	if daily.Value = s.look.Say("daily.new"); s.saved.Daily != nil {
		daily.Value = s.look.Standing(*s.saved.Daily)
	}
	more := s.link("title.more", "menu.more_about", s.showMore)
	more.Value = s.look.Dotted(s.look.Lines("menu.more_value")...)
	return append(options,
		s.resumable(match, s.saved.Match), s.resumable(game, s.saved.Guess), daily, more,
		s.link("title.settings", "menu.settings_about", s.showSettings),
		s.languageOption(),
		s.link("menu.quit", "menu.quit_about", s.quit),
	)
}

// resumable turns the line that starts a game into one that goes back to it.
func (s *menuScreen) resumable(o option, e *store.Entry) option {
	if !s.player.Offers(e) {
		return o
	}
	start := o.choose
	o.Value, o.About = s.look.Dotted(s.look.Say("menu.in_progress"), s.look.Standing(*e)), s.look.Say("menu.resume_about")
	o.choose = func() { s.openSaved(e.ID) }
	o.extra = append(o.extra, do("n", "help.new_game", func() { s.discard(*e, start) }))
	return o
}

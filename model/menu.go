package model

import (
	"caicai/views"
	"caicai/views/text"
)

// An option is a line of a menu, with what it does.
type option struct {
	views.Item
	choose func()
	// verb says what Enter does.
	verb text.ID
	// extra holds the keys that only work on this line.
	extra []action
}

// A list is the pointer in a menu.
type list struct{ chosen int }

func (l *list) actions(options []option) []action {
	l.chosen = min(l.chosen, len(options)-1)
	chosen := options[l.chosen]
	return append([]action{
		on("up/down", "help.move", func(pressed string) { l.chosen = cycle(l.chosen, len(options), pressed) }).or("k", "j"),
		do("enter", chosen.verb, chosen.choose).or(" "),
	}, chosen.extra...)
}

func (l *list) view(options []option) (items []views.Item, chosen int) {
	for _, o := range options {
		items = append(items, o.Item)
	}
	return items, min(l.chosen, len(options)-1)
}

type menuScreen struct {
	*app
	list list
}

func (s *menuScreen) page() views.Page { return s.look.Menu(s.list.view(s.entries())) }

func (s *menuScreen) actions() []action {
	return append(s.list.actions(s.entries()), do("q", "help.quit", s.quit))
}

func (s *menuScreen) entries() []option {
	match := s.link("title.rps", "menu.rps_about", s.introduceMatch)
	match.Value = s.look.Dotted(s.look.MatchVariant(s.options.RPS)...)
	match.extra = []action{do("right", "help.setup", s.setUpMatch)}
	if s.round != nil {
		match = s.resumable(match, "title.rps", s.round, s.look.Say("rps.round", s.round.match.Score().Rounds()+1))
	}
	game := s.link("title.guess", "menu.guess_about", s.introduceGame)
	game.Value = s.look.Dotted(s.look.Variant(s.options.Guess)...)
	game.extra = []action{do("right", "help.setup", s.setUpGame)}
	if s.board != nil {
		game = s.resumable(game, "title.guess", s.board, s.look.Progress(s.board.game))
	}
	language := s.link("menu.language", "menu.language_about", s.switchLanguage)
	language.Value = s.look.Say("language.name")
	language.extra = []action{do("left/right", "help.choose", s.switchLanguage).hidden()}
	return []option{match, game, s.link("title.helper", "menu.helper_about", s.setUpHelper), language, s.link("menu.quit", "menu.quit_about", s.quit)}
}

func (a *app) link(label, about text.ID, choose func()) option {
	return option{Item: views.Item{Label: a.look.Say(label), About: a.look.Say(about)}, choose: choose, verb: "help.choose"}
}

// resumable turns the line that starts a game into one that goes back to it.
func (s *menuScreen) resumable(o option, title text.ID, game screen, progress string) option {
	start := o.choose
	o.Value, o.About = s.look.Say("menu.in_progress", progress), s.look.Say("menu.resume_about")
	o.choose = func() { s.show(game) }
	o.extra = append(o.extra, do("n", "help.new_game", func() { s.replacing(true, title, start) }))
	return o
}

// replacing starts a game, but asks first if that would discard one in progress.
func (a *app) replacing(inProgress bool, title text.ID, start func()) {
	if inProgress {
		a.confirm(title, "menu.discard", start)
	} else {
		start()
	}
}

func (a *app) switchLanguage() {
	a.options.Language = turned(text.Languages(), a.options.Language, 1)
	a.restyle()
}

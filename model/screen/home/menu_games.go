package home

import (
	"slices"

	"caicai/engine/guess"
	"caicai/engine/rps"
	"caicai/engine/rps/opponent"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/model/ui"
	"caicai/views/text"
)

func (s *menuScreen) matchLine() menuLine {
	c := s.c
	last := c.Player.Settings.RPS
	l := s.gameLine("title.rps", "menu.rps_about", c.Look.Text.MatchVariant(last))
	for _, rival := range rps.Rivals() {
		setup := last
		name := text.ID(rival)
		setup.Opponent = rival
		l.add(s.menuItem("rival."+name, "rival_short."+name, "rival_about."+name, c.IntroduceMatch(setup)))
		if rival == last.Opponent {
			l.makeLastUsual()
		}
		if rival == rps.HabitRival && s.progress.cracked > 0 {
			l.submenu[len(l.submenu)-1].Value = c.Say("menu.cracked", s.progress.cracked, len(opponent.Ladder()))
		}
	}
	lengthNow := c.Look.Dotted(c.Look.Text.MatchLength(last)...)
	length := c.Select("menu.length", "setup.match_about", lengthNow, func(by int) {
		c.Player.PreferMatch(last.WithFormat(ui.Next(rps.Formats(), last.Format(), by)))
	})
	length.Choose = l.Choose
	length.Verb = "help.play"
	l.add(length, s.options("menu.rps_options", ui.MatchSetup{}))
	l.add(s.rules(ui.MatchRules{Setup: last, Next: play.NewMatch{Setup: last}}))
	return s.withResume(l, s.saved.Match, c.IntroduceMatch(last))
}

func (s *menuScreen) guessLine() menuLine {
	c := s.c
	last := c.Player.Settings.Guess
	l := s.gameLine("menu.guess", "menu.guess_about", c.Look.Text.Variant(last))
	for _, mode := range guess.Modes() {
		setup := last
		name := text.ID(mode)
		if mode != last.Mode {
			setup = last.WithMode(mode)
		}
		if mode == guess.DailyMode { // The daily has a line of its own.
			continue
		}
		l.add(s.menuItem("mode."+name, "mode_short."+name, "mode_about."+name, c.IntroduceGuess(setup)))
		if mode == last.Mode {
			l.makeLastUsual()
		}
	}
	options := s.options("menu.guess_options", ui.GuessSetup{})
	if changed := c.Look.Text.Differences(last); len(changed) > 0 {
		options.Value = c.Look.Dotted(changed...)
		// That is another game altogether, which Enter should not start unannounced.
		if last.Range != guess.ZeroToNine || last.Repeats {
			l.submenu[l.usual].Value = options.Value
		}
	}
	l.add(options, s.rules(ui.GuessRules{Setup: last, Next: play.NewGuess{Setup: last}}))
	return s.withResume(l, s.saved.Guess, c.IntroduceGuess(last))
}

func (s *menuScreen) gameLine(title, about text.ID, variant []string) menuLine {
	l := menuLine{Option: s.c.Button(title, about, nil)}
	l.Value = s.c.Look.Dotted(variant...)
	l.Verb = "help.play"
	return l
}

func (s *menuScreen) menuItem(name, short, about text.ID, start ui.Request) ui.Option {
	o := s.c.Link(name, about, start)
	o.Label = text.Capitalised(o.Label)
	o.Value = s.c.Say(short)
	o.Verb = "help.play"
	return o
}

// opener returns an item that opens a screen, where most start a game.
func (s *menuScreen) opener(name, short, about text.ID, screen ui.Route) ui.Option {
	o := s.menuItem(name, short, about, screen)
	o.Verb = "help.open"
	return o
}

func (s *menuScreen) options(short text.ID, form ui.Route) ui.Option {
	return s.opener("menu.options", short, "menu.options_about", form)
}

func (s *menuScreen) rules(page ui.Route) ui.Option {
	return s.opener("menu.rules", "menu.rules_short", "menu.rules_about", page)
}

func (l *menuLine) add(items ...ui.Option) { l.submenu = append(l.submenu, items...) }

// makeLastUsual has Enter on the line itself take the item that was added last.
func (l *menuLine) makeLastUsual() {
	l.usual = len(l.submenu) - 1
	l.Choose = l.submenu[l.usual].Choose
}

// withResume makes an unfinished game, if there is one, the usual item.
func (s *menuScreen) withResume(l menuLine, unfinished *store.Entry, start ui.Request) menuLine {
	c := s.c
	look := c.Look
	if !c.Player.Offers(unfinished) {
		return l
	}
	resume := c.Link("menu.resume", "menu.resume_about", play.OpenSaved{ID: unfinished.ID})
	resume.Value = look.Text.Standing(*unfinished)
	// A decided game only has its last question left.
	if unfinished.Kind() != store.GuessKind || unfinished.Guess.Outcome == guess.Undecided {
		resume.Value = look.Dotted(look.Text.Say("menu.in_progress"), resume.Value)
	}
	resume.Verb = "help.resume"
	resume.Extra = []ui.Action{ui.Do("n", "help.new_game", c.Sender(askToDiscard(*unfinished, start)))}
	label := l.Label
	l.submenu = slices.Insert(l.submenu, 0, resume)
	l.Option = resume
	l.usual = 0
	l.Label = label
	return l
}

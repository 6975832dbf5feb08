package home

import (
	"slices"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/rps"
	"caicai/engine/rps/opponent"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/model/ui"
	"caicai/views/text"
)

func (s *menuScreen) matchLine() line {
	c, last := s.c, s.c.Player.Settings.RPS
	l := s.gameLine("title.rps", "menu.rps_about", c.Look.Text.MatchVariant(last))
	for _, rival := range rps.Rivals() {
		setup := last
		name := text.ID(rival)
		setup.Opponent = rival
		l.add(s.menuItem("rival."+name, "rival_short."+name, "rival_about."+name, c.IntroduceMatch(setup)), rival == last.Opponent)
		if rival == rps.HabitRival && s.progress.cracked > 0 {
			l.ways[len(l.ways)-1].Value = c.Say("menu.cracked", s.progress.cracked, len(opponent.Ladder()))
		}
	}
	length := c.Select("menu.length", "setup.match_about", c.Look.Dotted(c.Look.Text.MatchLength(last)...), func(by int) {
		c.Player.PreferMatch(last.WithFormat(ui.Next(rps.Formats(), last.Format(), by)))
	})
	length.Choose = l.Choose
	length.Verb = "help.play"
	l.ways = append(l.ways, length, s.options("menu.rps_options", ui.MatchSetup{}))
	return s.resuming(l, s.saved.Match, c.IntroduceMatch(last))
}

func (s *menuScreen) guessLine() line {
	c, last := s.c, s.c.Player.Settings.Guess
	l := s.gameLine("menu.guess", "menu.guess_about", c.Look.Text.Variant(last))
	for _, mode := range guess.Modes() {
		setup := last
		name := text.ID(mode)
		if mode != last.Mode {
			setup = last.WithMode(mode)
		}
		if mode != guess.DailyMode { // The daily has a line of its own.
			l.add(s.menuItem("mode."+name, "mode_short."+name, "mode_about."+name, c.IntroduceGuess(setup)), mode == last.Mode)
		}
	}
	options := s.options("menu.guess_options", ui.GuessSetup{})
	if changed := c.Look.Text.Differences(last); len(changed) > 0 {
		options.Value = c.Look.Dotted(changed...)
		// That is another game altogether, which Enter should not start unannounced.
		if last.Range != guess.ZeroToNine || last.Repeats {
			l.ways[l.usual].Value = options.Value
		}
	}
	l.ways = append(l.ways, options)
	return s.resuming(l, s.saved.Guess, c.IntroduceGuess(last))
}

func (s *menuScreen) puzzleLine() line {
	c, last := s.c, s.c.Player.Settings.Puzzle
	l := s.gameLine("title.puzzle", "puzzle.about", nil)
	usual := play.RatedPuzzle{}
	rated := s.menuItem("puzzle.for_you", "puzzle.for_you_short", "puzzle.for_you_about", usual)
	if s.progress.rating > 0 {
		rated.Value = c.Say("puzzle.your_rating", s.progress.rating)
	}
	l.add(rated, true)
	l.add(s.menuItem("course.title", "course.short", "course.about", ui.Course{}), false)
	for _, level := range puzzle.Levels() {
		setup := last
		name := text.ID(level)
		setup.Level = level
		l.add(s.menuItem("level."+name, "level_short."+name, "level_about."+name, play.NewPuzzle{Setup: setup}), false)
	}
	if c.Player.SolvesClues() {
		l.add(s.menuItem("puzzle.given", "puzzle.given_short", "puzzle.given_about", ui.GivenPuzzle{}), false)
	}
	l.ways = append(l.ways, s.options("menu.puzzle_options", ui.PuzzleSetup{}))
	return s.resuming(l, s.saved.Puzzle, usual)
}

func (s *menuScreen) gameLine(title, about text.ID, variant []string) line {
	l := line{Option: s.c.Button(title, about, nil)}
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

func (s *menuScreen) options(short text.ID, form ui.Route) ui.Option {
	o := s.menuItem("menu.options", short, "menu.options_about", form)
	o.Verb = "help.open"
	return o
}

func (l *line) add(way ui.Option, usual bool) {
	l.ways = append(l.ways, way)
	if usual {
		l.usual = len(l.ways) - 1
		l.Choose = way.Choose
	}
}

// resuming makes an unfinished game, if there is one, the usual way.
func (s *menuScreen) resuming(l line, unfinished *store.Entry, start ui.Request) line {
	c, look := s.c, s.c.Look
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
	l.ways = slices.Insert(l.ways, 0, resume)
	l.Option = resume
	l.usual = 0
	l.Label = label
	return l
}

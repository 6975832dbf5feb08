package home

import (
	"caicai/engine/puzzle"
	"caicai/model/play"
	"caicai/model/ui"
	"caicai/views/text"
)

func (s *menuScreen) puzzleLine() menuLine {
	c := s.c
	last := c.Player.Settings.Puzzle
	l := s.gameLine("title.puzzle", "puzzle.about", nil)
	var usual ui.Request = play.ForYou{}
	rated := s.menuItem("puzzle.for_you", "puzzle.for_you_short", "puzzle.for_you_about", usual)
	if s.progress.rating.Played > 0 {
		rated.Value = c.Look.Text.ShortRating(s.progress.rating)
	}
	l.add(rated)
	l.makeLastUsual()
	if learning := s.addCourse(&l); learning != nil {
		usual = learning
	}
	techniques := s.opener("puzzle.techniques", "puzzle.techniques_short", "puzzle.techniques_about", ui.Techniques{})
	l.add(s.missesItem(), techniques)
	for _, level := range puzzle.Levels() {
		setup := last
		name := text.ID(level)
		setup.Level = level
		l.add(s.menuItem("level."+name, "level_short."+name, "level_about."+name, play.NewPuzzle{Setup: setup}))
	}
	if c.Player.SolvesClues() {
		l.add(s.menuItem("puzzle.given", "puzzle.given_short", "puzzle.given_about", ui.GivenPuzzle{}))
	}
	l.add(s.options("menu.puzzle_options", ui.PuzzleSetup{}))
	return s.withResume(l, s.saved.Puzzle, usual)
}

func (s *menuScreen) missesItem() ui.Option {
	o := s.menuItem("misses.title", "misses.short", "misses.about", play.NextMiss{})
	misses := s.progress.misses
	switch {
	case len(misses.Due) > 0:
		o.Value = s.c.Say("misses.due", len(misses.Due))
	case misses.Later > 0:
		o.Value = s.c.Say("misses.later", misses.Later)
	}
	return o
}

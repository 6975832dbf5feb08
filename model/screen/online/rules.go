package online

import (
	"slices"
	"strconv"
	"time"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/reason"
	"caicai/engine/room"
	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/model/ui"
	"caicai/views"
	"caicai/views/text"
)

// describe returns the parts of a line that says what some rules are.
func describe(look *views.Look, rules room.Rules) (parts []string) {
	switch rules.Kind.Descriptor().Plays {
	case store.MatchKind:
		parts = look.Text.MatchLength(rules.Match)
	case store.GuessKind:
		parts = describeGuess(look, rules.Guess)
	case store.PuzzleKind:
		parts = describePuzzles(look, rules.Puzzles)
	}
	return append(parts, describeTime(look, rules)...)
}

func describeTime(look *views.Look, rules room.Rules) []string {
	if rules.Time == 0 {
		return nil
	}
	return []string{look.Text.Say("room.within", text.Clock(int(rules.Time.Seconds())))}
}

func describeGuess(look *views.Look, setup guess.Setup) []string {
	parts := look.Text.Differences(setup)
	if setup.Digits == guess.Classic().Digits {
		parts = slices.Insert(parts, 0, look.Text.Say("variant.digits", setup.Digits))
	}
	if setup.Max == 0 {
		return append(parts, look.Text.Say("variant.no_limit"))
	}
	return append(parts, look.Text.Say("variant.limit", setup.Max))
}

func describePuzzles(look *views.Look, rules room.PuzzleRules) []string {
	parts := look.Text.PuzzleVariant(rules.Setup)
	if rules.Rating > 0 {
		parts[0] = look.Text.Say("puzzle_race.rated", rules.Rating)
	}
	if rules.Technique != "" && rules.Rating == 0 {
		parts = parts[1:]
	}
	if rules.Technique != "" {
		parts = slices.Insert(parts, 0, look.Text.Say("technique."+text.ID(rules.Technique)))
	}
	parts = slices.Insert(parts, 0, look.Text.Count("puzzle_race.count", rules.Count))
	if rules.Hints {
		parts = append(parts, look.Text.Say("puzzle_race.with_hints"))
	}
	return parts
}

// nextGame describes the room's next game, and names it if it is of another kind than the last.
func (s *roomScreen) nextGame() []string {
	rules := s.view.Rules
	parts := describe(s.c.Look, rules)
	if rules.Kind != s.view.Played.Kind {
		parts = slices.Insert(parts, 0, s.c.Say(titleOf(rules.Kind)))
	}
	return parts
}

func titleOf(kind room.Kind) text.ID { return "room_title." + text.ID(kind) }

func (s *roomScreen) showRules() {
	rules := s.view.Rules
	switch s.kind().Plays {
	case store.MatchKind: // The default setup has the keys of one player, and not of two at one keyboard.
		s.c.Send(ui.MatchRules{Setup: rps.DefaultSetup()})
	case store.GuessKind:
		s.c.Send(ui.GuessRules{Setup: rules.Guess, Ranked: s.kind().Scoring == room.ByPlace})
	case store.PuzzleKind:
		s.c.Send(ui.GuessRules{Setup: guess.Setup{Mode: guess.ClassicMode, Rules: rules.Puzzles.Setup.Rules}})
	}
}

// A rulesForm changes a room's game and its rules.
type rulesForm struct {
	c      *ui.Context
	rules  room.Rules
	format rps.Format
}

// NewRules returns the form that changes a room's rules.
func NewRules(c *ui.Context, current room.Rules) ui.Screen {
	f := &rulesForm{c: c, rules: current, format: current.Match.Format()}
	done := func() {
		if f.rules.Kind.Descriptor().Plays == store.GuessKind {
			f.rules = f.rules.WithGuess(f.rules.Guess)
		}
		c.Send(ui.Reply{Msg: room.SetRules{Rules: f.rules}})
	}
	return c.NewForm("menu.options", func() []ui.Option {
		options := f.options()
		for i := range options {
			options[i].Verb = "help.done"
			options[i].Choose = done
		}
		return options
	})
}

func (f *rulesForm) options() []ui.Option {
	c := f.c
	kind := f.rules.Kind.Descriptor()
	title := c.Say(titleOf(kind.Kind))
	options := []ui.Option{c.Select("room.game", "room_about."+text.ID(kind.Kind), title, func(by int) {
		f.rules = room.DefaultRules(ui.Next(kind.Kind.Alternatives(), kind.Kind, by))
		f.format = f.rules.Match.Format()
	})}
	switch kind.Plays {
	case store.MatchKind:
		options = append(options, f.matchOptions(kind)...)
	case store.GuessKind:
		options = append(options, c.GuessOptions(&f.rules.Guess, f.rules.Takes)...)
	case store.PuzzleKind:
		options = append(options, f.puzzleOptions()...)
	}
	if kind.Timed {
		options = append(options, f.timeOption())
	}
	return options
}

func (f *rulesForm) matchOptions(kind room.Descriptor) []ui.Option {
	match := &f.rules.Match
	if !kind.NeedsWinner {
		return f.c.LengthOptions(match, &f.format)
	}
	length := f.c.Look.Dotted(f.c.Look.Text.MatchLength(*match)...)
	return []ui.Option{f.c.Select("setup.match", "setup.match_about", length, func(by int) {
		match.FirstTo = ui.Next([]int{1, 2, 3, 4}, match.FirstTo, by)
	})}
}

func (f *rulesForm) puzzleOptions() []ui.Option {
	c := f.c
	p := &f.rules.Puzzles
	level := c.Look.Text.Level(p.Setup.Level)
	about := "level_about." + text.ID(p.Setup.Level)
	rating := c.Say("puzzle_race.by_level")
	if p.Rating > 0 {
		level = c.Say("puzzle_race.by_rating")
		rating = strconv.Itoa(p.Rating)
	}
	if p.Technique != "" {
		level = c.Say("puzzle_race.by_technique")
	}
	highest := puzzle.MaxRatingFor(p.Setup.Digits)
	return []ui.Option{
		c.Select("setup.level", about, level, func(by int) {
			p.Setup.Level = ui.Next(puzzle.Levels(), p.Setup.Level, by)
			p.Rating = 0
			p.Technique = ""
		}),
		c.TechniqueOption(p.Technique, func(chosen reason.Technique) {
			p.Technique = chosen
			p.Setup.Digits = min(p.Setup.Digits, puzzle.MaxDigitsFor(chosen))
		}),
		c.Select("puzzle_race.rating", "puzzle_race.rating_about", rating, func(by int) {
			p.Rating = min(max(p.Rating, puzzle.MinRating-puzzle.Tolerance)+by*puzzle.Tolerance, highest)
			if p.Rating < puzzle.MinRating {
				p.Rating = 0
			}
		}),
		c.Select("setup.digits", "setup.puzzle_digits_about", strconv.Itoa(p.Setup.Digits), func(by int) {
			p.Setup.Digits = min(max(p.Setup.Digits+by, guess.MinDigits), puzzle.MaxDigitsFor(p.Technique))
			p.Rating = min(p.Rating, puzzle.MaxRatingFor(p.Setup.Digits))
		}),
		c.Select(
			"title.puzzle",
			"puzzle_race.count_about",
			strconv.Itoa(p.Count),
			func(by int) { p.Count = min(max(p.Count+by, 1), room.MaxPuzzles) },
		),
		c.Toggle("puzzle_race.hints", "puzzle_race.hints_about", p.Hints, func(on bool) { p.Hints = on }),
	}
}

func (f *rulesForm) timeOption() ui.Option {
	value := f.c.Say("setup.no_limit")
	if f.rules.Time > 0 {
		value = text.Clock(int(f.rules.Time.Seconds()))
	}
	return f.c.Select("room.time", "room.time_about", value, func(by int) {
		f.rules.Time = min(max(f.rules.Time.Truncate(time.Minute)+time.Duration(by)*time.Minute, 0), room.MaxTime)
	})
}

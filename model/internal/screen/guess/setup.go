package guess

import (
	"slices"
	"strconv"

	"caicai/engine/guess"
	"caicai/model/internal/ui"
	"caicai/views/text"
)

// NewSetup returns the form that sets a game up.
func NewSetup(c *ui.Context) ui.Screen {
	setup := c.Player.Settings.Guess
	return c.NewForm("title.guess", func() []ui.Option {
		options := ui.Starting(func() { c.Send(c.IntroduceGuess(setup)) }, setupOptions(c, &setup)...)
		if setup.Mode == guess.FriendMode {
			return slices.Insert(options, 1, c.NameOptions()...)
		}
		return options
	})
}

func setupOptions(c *ui.Context, s *guess.Setup) []ui.Option {
	options := []ui.Option{c.Select("setup.mode", "mode_about."+text.ID(s.Mode), c.Look.Mode(s.Mode), func(by int) {
		// The daily game has nothing to set up, and its own line in the menu.
		modes := slices.DeleteFunc(guess.Modes(), func(m guess.Mode) bool { return m == guess.DailyMode })
		*s = s.WithMode(ui.Next(modes, s.Mode, by))
	})}
	for _, o := range guess.Options() {
		if s.Mode.Takes(o) {
			options = append(options, lineFor(c, o, s))
		}
	}
	return options
}

// lineFor returns the line of a form that changes one option of a setup.
func lineFor(c *ui.Context, o guess.Option, s *guess.Setup) ui.Option {
	count := func(n int, zero text.ID) string {
		if n == 0 {
			return c.Look.Say(zero)
		}
		return strconv.Itoa(n)
	}
	// try keeps a change only if the engine allows it.
	try := func(changed guess.Setup) {
		if changed.Validate() == nil {
			*s = changed
		}
	}
	changed, rules := *s, s.Rules
	switch o {
	case guess.StrengthOption:
		name := text.ID(s.Strength)
		return c.Select("setup.strength", "strength_about."+name, c.Look.Say("strength."+name), func(by int) {
			s.Strength = ui.Next(guess.Strengths(), s.Strength, by)
		})
	case guess.DigitsOption:
		return c.Select("setup.digits", "setup.digits_about", strconv.Itoa(s.Digits), func(by int) {
			rules.Digits += by
			try(s.WithRules(rules))
		})
	case guess.LeadingZeroOption:
		return c.Toggle("setup.leading_zero", "setup.leading_zero_about", s.LeadingZero, func(on bool) { s.LeadingZero = on })
	case guess.HardOption:
		return c.Toggle("setup.hard", "setup.hard_about", s.Hard, func(on bool) { s.Hard = on })
	case guess.MaxOption:
		return c.Select("setup.max", "setup.max_about", count(s.Max, "setup.no_limit"), func(by int) { try(s.WithMax(s.Max + by)) })
	case guess.RemindOption:
		return c.Select("setup.remind", "setup.remind_about", count(s.Remind, "setup.never"), func(by int) {
			changed.Remind += by
			try(changed)
		})
	}
	return ui.Option{}
}

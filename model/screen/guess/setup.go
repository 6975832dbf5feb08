package guess

import (
	"slices"

	"caicai/engine/guess"
	"caicai/model/ui"
	"caicai/views/text"
)

// NewSetup returns the form that sets a game up.
func NewSetup(c *ui.Context) ui.Screen {
	setup := c.Player.Settings.Guess
	return c.NewForm("title.guess", func() []ui.Option {
		start := func() { c.Send(c.IntroduceGuess(setup)) }
		options := ui.Starting(start, modeOption(c, &setup))
		if setup.Mode == guess.FriendMode {
			options = append(options, c.NameOptions()...)
		}
		return append(options, ui.Starting(start, c.GuessOptions(&setup, setup.Mode.Takes)...)...)
	})
}

func modeOption(c *ui.Context, s *guess.Setup) ui.Option {
	return c.Select("setup.mode", "mode_about."+text.ID(s.Mode), c.Look.Text.Mode(s.Mode), func(by int) {
		// The daily game has nothing to set up, and its own line in the menu.
		modes := slices.DeleteFunc(guess.Modes(), func(m guess.Mode) bool { return m == guess.DailyMode })
		*s = s.WithMode(ui.Next(modes, s.Mode, by))
	})
}

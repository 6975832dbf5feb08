package guess

import (
	"slices"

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
	return append(options, c.GuessOptions(s, s.Mode.Takes)...)
}

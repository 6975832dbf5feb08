package rps

import (
	"caicai/engine/rps"
	"caicai/model/ui"
	"caicai/views/text"
)

// NewSetup returns the form that sets a match up.
func NewSetup(c *ui.Context) ui.Screen {
	setup := c.Player.Settings.RPS
	format := setup.Format()
	return c.NewForm("title.rps", func() []ui.Option {
		all := ui.Starting(func() { c.Send(c.IntroduceMatch(setup)) }, options(c, &setup, &format)...)
		if setup.Opponent.IsComputer() {
			return all
		}
		return append(all, c.NameOptions()...)
	})
}

func options(c *ui.Context, s *rps.Setup, format *rps.Format) []ui.Option {
	rival := text.ID(s.Opponent)
	return append([]ui.Option{c.Select("setup.opponent", "rival_about."+rival, c.Say("rival."+rival), func(by int) {
		s.Opponent = ui.Next(rps.Rivals(), s.Opponent, by)
	})}, c.LengthOptions(s, format)...)
}

package rps

import (
	"strconv"

	"caicai/engine/rps"
	"caicai/model/internal/ui"
	"caicai/views/text"
)

// longMatch is the length past which the form goes in tens.
const longMatch = 30

// NewSetup returns the form that sets a match up.
func NewSetup(c *ui.Context) ui.Screen {
	setup := c.Player.Settings.RPS
	return c.NewSetupForm("title.rps", func() []ui.Option { return options(c, &setup) }, func() { c.Send(c.IntroduceMatch(setup)) })
}

func options(c *ui.Context, s *rps.Setup) []ui.Option {
	rival := text.ID(s.Opponent)
	options := []ui.Option{
		c.Select("setup.opponent", "rival_about."+rival, c.Look.Say("rival."+rival), func(by int) {
			s.Opponent = ui.Next(rps.Rivals(), s.Opponent, by)
		}),
		c.Select("setup.match", "setup.match_about", c.Look.Say("format."+text.ID(s.Format())), func(by int) {
			*s = s.WithFormat(ui.Next(rps.Formats(), s.Format(), by))
		}),
	}
	if s.Format() == rps.Endless {
		return options
	}
	return append(options, c.Select("setup.length", "setup.length_about", strconv.Itoa(s.Length()), func(by int) {
		if s.Length()+by > longMatch {
			by *= 10
		}
		*s = s.WithLength(s.Length() + by)
	}))
}

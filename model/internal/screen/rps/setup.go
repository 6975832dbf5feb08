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
	format := setup.Format() // kept apart, so that first to 4 does not turn into best of 7 on the way down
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
	options := []ui.Option{
		c.Select("setup.opponent", "rival_about."+rival, c.Look.Say("rival."+rival), func(by int) {
			s.Opponent = ui.Next(rps.Rivals(), s.Opponent, by)
		}),
		c.Select("setup.match", "setup.match_about", c.Look.Say("format."+text.ID(*format)), func(by int) {
			*format = ui.Next(rps.Formats(), *format, by)
			*s = s.WithFormat(*format)
		}),
	}
	if *format != rps.FirstTo && *format != rps.FixedRounds {
		return options
	}
	return append(options, c.Select("setup.length", "setup.length_about", strconv.Itoa(s.Length()), func(by int) {
		if s.Length()+by > longMatch {
			by *= 10
		}
		*s = s.WithLength(s.Length() + by)
	}))
}

package ui

import (
	"cmp"
	"strconv"

	"caicai/engine/guess"
	"caicai/engine/reason"
	"caicai/engine/rps"
	"caicai/views/text"
)

// longMatch is the length past which a form goes in tens.
const longMatch = 30

// GuessOptions returns the lines of a form for the options that are taken. The presets
// stand ahead of the single options that they set.
func (c *Context) GuessOptions(s *guess.Setup, takes func(guess.Option) bool) (options []Option) {
	for _, o := range guess.Options() {
		if !takes(o) || o == guess.LeadingZeroOption && !s.Range.Has(0) {
			continue
		}
		if o == guess.RuleOptions()[0] {
			options = append(options, c.presetOption(s))
		}
		options = append(options, c.guessOption(o, s))
	}
	return options
}

func (c *Context) presetOption(s *guess.Setup) Option {
	preset, named := s.Preset()
	name := text.ID(cmp.Or(preset, "custom"))
	return c.Select("setup.preset", "preset_about."+name, c.Say("preset."+name), func(by int) {
		next := guess.ClassicPreset
		if named {
			next = Next(guess.Presets(), preset, by)
		}
		*s = s.WithRules(next.Rules())
	})
}

// guessOption returns the line of a form that changes one option of a setup.
func (c *Context) guessOption(o guess.Option, s *guess.Setup) Option {
	count := func(n int, zero text.ID) string {
		if n == 0 {
			return c.Say(zero)
		}
		return strconv.Itoa(n)
	}
	// try keeps a change only if the engine allows it.
	try := func(changed guess.Setup) {
		if changed.Validate() == nil {
			*s = changed
		}
	}
	changed := *s
	rules := s.Rules
	switch o {
	case guess.StrengthOption:
		name := text.ID(s.Strength)
		return c.Select("setup.strength", "strength_about."+name, c.Say("strength."+name), func(by int) {
			s.Strength = Next(guess.Strengths(), s.Strength, by)
		})
	case guess.DigitsOption:
		return c.Select("setup.digits", "setup.digits_about", strconv.Itoa(s.Digits), func(by int) {
			rules.Digits += by
			try(s.WithRules(rules))
		})
	case guess.RangeOption:
		return c.Select("setup.range", "setup.range_about", s.Range.String(), func(by int) {
			*s = s.WithRules(rules.WithRange(Next(guess.Ranges(), s.Range, by)))
		})
	case guess.RepeatsOption:
		return c.Toggle(
			"setup.repeats",
			"setup.repeats_about",
			s.Repeats,
			func(on bool) { *s = s.WithRules(rules.WithRepeats(on)) },
		)
	case guess.LeadingZeroOption:
		return c.Toggle(
			"setup.leading_zero",
			"setup.leading_zero_about",
			s.LeadingZero,
			func(on bool) { s.LeadingZero = on },
		)
	case guess.HardOption:
		return c.Toggle("setup.hard", "setup.hard_about", s.Hard, func(on bool) { s.Hard = on })
	case guess.MaxOption:
		return c.Select(
			"setup.max",
			"setup.max_about",
			count(s.Max, "setup.no_limit"),
			func(by int) { try(s.WithMax(s.Max + by)) },
		)
	case guess.RemindOption:
		return c.Select("setup.remind", "setup.remind_about", count(s.Remind, "setup.never"), func(by int) {
			changed.Remind += by
			try(changed)
		})
	}
	return Option{}
}

// LengthOptions returns the lines of a form that say how a match ends. The format is kept
// apart from the setup, so that first to 4 does not turn into best of 7 on the way down.
func (c *Context) LengthOptions(s *rps.Setup, format *rps.Format) []Option {
	options := []Option{c.Select("setup.match", "setup.match_about", c.Say("format."+text.ID(*format)), func(by int) {
		*format = Next(rps.Formats(), *format, by)
		*s = s.WithFormat(*format)
	})}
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

// TechniqueOption returns the line that chooses what a puzzle must need. The first choice, "", is any technique.
func (c *Context) TechniqueOption(chosen reason.Technique, set func(reason.Technique)) Option {
	name := text.ID("setup.any_technique")
	about := text.ID("setup.technique_about")
	if chosen != "" {
		name = "technique." + text.ID(chosen)
		about = "technique_about." + text.ID(chosen)
	}
	return c.Select("setup.technique", about, c.Say(name), func(by int) {
		set(Next(append([]reason.Technique{""}, reason.Learnable()...), chosen, by))
	})
}

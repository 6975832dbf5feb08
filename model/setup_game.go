package model

import (
	"slices"
	"strconv"

	"caicai/engine/guess"
	"caicai/views/text"
)

func (a *app) setUpGame() {
	setup := a.player.Settings.Guess
	a.showSetup("title.guess", func() []option { return a.guessOptions(&setup) }, func() { a.introduceGame(setup) })
}

func (a *app) guessOptions(s *guess.Setup) []option {
	// Another mode or length brings its own limits.
	reset := func(mode guess.Mode, digits int) {
		fresh := guess.NewSetup(mode, guess.Rules{Digits: digits, LeadingZero: s.LeadingZero})
		fresh.Hard = s.Hard && mode != guess.ReverseMode
		if mode == s.Mode {
			fresh.Strength = s.Strength
		}
		*s = fresh
	}
	options := []option{a.dial("setup.mode", "mode_about."+text.ID(s.Mode), a.look.Mode(s.Mode), func(by int) {
		// The daily game has nothing to set up, and its own line in the menu.
		modes := slices.DeleteFunc(guess.Modes(), func(m guess.Mode) bool { return m == guess.DailyMode })
		reset(turned(modes, s.Mode, by), s.Digits)
	})}
	if s.Mode == guess.DuelMode {
		name := text.ID(s.Strength)
		options = append(options, a.dial("setup.strength", "strength_about."+name, a.look.Say("strength."+name), func(by int) {
			s.Strength = turned(guess.Strengths(), s.Strength, by)
		}))
	}
	options = append(options, a.rulesOptions(s.Rules, func(r guess.Rules) {
		if s.LeadingZero = r.LeadingZero; r.Digits != s.Digits {
			reset(s.Mode, r.Digits)
		}
	})...)
	if s.Mode == guess.ReverseMode {
		return options
	}
	count := func(n int, zero text.ID) string {
		if n == 0 {
			return a.look.Say(zero)
		}
		return strconv.Itoa(n)
	}
	return append(options,
		a.toggle("setup.hard", "setup.hard_about", s.Hard, func(on bool) { s.Hard = on }),
		a.dial("setup.max", "setup.max_about", count(s.Max, "setup.no_limit"), func(by int) {
			*s = s.WithMax(max(min(s.Max+by, guess.MaxLimit), 0))
		}),
		a.dial("setup.remind", "setup.remind_about", count(s.Remind, "setup.never"), func(by int) {
			changed := *s
			if changed.Remind += by; changed.Validate() == nil {
				*s = changed
			}
		}),
	)
}

func (a *app) rulesOptions(r guess.Rules, set func(guess.Rules)) []option {
	return []option{
		a.dial("setup.digits", "setup.digits_about", strconv.Itoa(r.Digits), func(by int) {
			r.Digits = max(min(r.Digits+by, guess.MaxDigits), guess.MinDigits)
			set(r)
		}),
		a.toggle("setup.leading_zero", "setup.leading_zero_about", r.LeadingZero, func(on bool) {
			r.LeadingZero = on
			set(r)
		}),
	}
}

package model

import (
	"strconv"

	"caicai/engine/rps"
	"caicai/views/text"
)

func (a *app) setUpMatch() {
	setup := a.player.Settings.RPS
	a.showSetup("title.rps", func() []option { return a.matchOptions(&setup) }, func() { a.introduceMatch(setup) })
}

func (a *app) matchOptions(s *rps.Setup) []option {
	var kind text.ID
	var length *int
	switch {
	case s.FirstTo > 0:
		kind, length = "setup.first_to", &s.FirstTo
	case s.Rounds > 0:
		kind, length = "setup.rounds", &s.Rounds
	default:
		kind = "setup.endless"
	}
	rival := text.ID(s.Opponent)
	options := []option{
		a.dial("setup.opponent", "rival_about."+rival, a.look.Say("rival."+rival), func(by int) {
			s.Opponent = turned(rps.Rivals(), s.Opponent, by)
		}),
		a.dial("setup.match", "setup.match_about", a.look.Say(kind), func(by int) {
			next := turned([]text.ID{"setup.endless", "setup.first_to", "setup.rounds"}, kind, by)
			s.FirstTo, s.Rounds = map[text.ID]int{"setup.first_to": 5}[next], map[text.ID]int{"setup.rounds": 30}[next]
		}),
	}
	if length == nil {
		return options
	}
	return append(options, a.dial("setup.length", "setup.length_about", strconv.Itoa(*length), func(by int) {
		if *length+by > 30 { // long matches go in tens
			by *= 10
		}
		*length = max(min(*length+by, rps.MaxLength), 1)
	}))
}

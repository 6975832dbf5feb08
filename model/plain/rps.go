package plain

import (
	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/model/internal/play"
)

func (c *console) playMatch(g store.Game) {
	c.player.Seat(g)
	m, keys := g.Match, c.player.Keys()
	c.print(c.ThrowKeys(keys), c.Say("plain.rps_keys", keys.Help()))
	if len(m.Rounds()) > 0 {
		c.print(c.Scoreline(m.Score()))
	}
	for !m.Over() {
		if point := c.MatchPoint(m, m.Score()); point != "" {
			c.print(point)
		}
		if m.Seal() != "" {
			c.print(c.Say("rps.seal", m.Seal()))
		}
		typed, ok := c.read()
		if !ok {
			break
		}
		if t, isThrow := play.ThrowFor(keys, typed); isThrow {
			c.playRound(g, t)
			continue
		}
		switch typed {
		case "g":
			c.printReport(m)
		case "p", "?":
			c.print(c.Say("rps.paper_is", keys[rps.Paper]))
			c.printFacts(c.KeyMeanings(keys))
		case "i":
			c.print(c.Say("rules.rps"))
		case "q":
			m.End()
			c.player.Save(g)
		default:
			c.print(c.WrongKey(m, keys))
		}
	}
	if !m.Over() && c.player.Store.Lasts() {
		return // it can be resumed, so its habit stays hidden
	}
	m.End()
	c.print(c.MatchVerdict(m))
	c.printReport(m)
	if reading := c.Reading(m); reading != "" {
		c.print(reading)
	}
	if len(m.Rounds()) > 0 {
		c.print(c.Habits(m.Tendencies())...)
	}
}

func (c *console) playRound(g store.Game, t rps.Throw) {
	m := g.Match
	r, err := m.Play(t)
	if err != nil {
		return
	}
	c.player.Save(g)
	c.print(
		c.Say("plain.round", m.Score().Rounds(), c.Throw(r.Player), c.Throw(r.Opponent), c.Why(r), c.Verdict(m, r.Outcome())),
		c.Scoreline(m.Score()),
	)
}

func (c *console) printReport(m *rps.Match) {
	c.print(c.Scoreline(m.Score()))
	if len(m.Rounds()) == 0 {
		return
	}
	c.printFacts(c.MatchFacts(m))
	for i, r := range m.Rounds() {
		c.print(c.Say("plain.listed_round", i+1, c.Throw(r.Player), c.Throw(r.Opponent), c.Outcome(r.Outcome())))
		if r.Seal() != "" {
			c.print(c.Say("plain.opened", r.Seal(), r.Sealed()))
		}
	}
}

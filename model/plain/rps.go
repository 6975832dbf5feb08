package plain

import (
	"caicai/engine/rps"
	"caicai/model/internal/play"
)

func (c *console) playMatch() {
	m, keys := c.player.NewMatch(), play.ClassicKeys()
	c.print(c.ThrowKeys(keys), c.Say("plain.rps_keys"))
	for !m.Over() {
		typed, ok := c.read()
		if !ok {
			break
		}
		if t, isThrow := play.ThrowFor(keys, typed); isThrow {
			c.playRound(m, t)
			continue
		}
		switch typed {
		case "g":
			c.printReport(m)
		case "p":
			c.print(c.Say("rps.paper_is", keys[rps.Paper]), c.Say("rps.key_meanings"))
		case "i":
			c.print(c.Say("rules.rps"))
		case "q":
			m.End()
		default:
			c.print(c.WrongKey(keys))
		}
	}
	c.print(c.MatchVerdict(m))
	c.printReport(m)
}

func (c *console) playRound(m *rps.Match, t rps.Throw) {
	r, err := m.Play(t)
	if err != nil {
		return
	}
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
	for _, f := range c.MatchFacts(m) {
		c.print(c.Say("join.label", f.Label, f.Value))
	}
	for i, r := range m.Rounds() {
		c.print(c.Say("plain.listed_round", i+1, c.Throw(r.Player), c.Throw(r.Opponent), c.Outcome(r.Outcome())))
	}
}

package plain

import (
	"strconv"

	"caicai/engine"
	"caicai/engine/rps"
	"caicai/engine/rps/opponent"
	"caicai/engine/store"
	"caicai/model/play"
)

func (c *console) playMatch(g store.Game) {
	c.player.AttachComputer(g)
	m := g.Match
	keys := c.player.Keys()
	c.print(c.ThrowKeys(keys), c.Say("plain.rps_keys", keys.Help()))
	if m.Habit() != "" {
		c.print(c.Say("crack.invite"))
	}
	if len(m.Rounds()) > 0 {
		c.print(c.Scoreline(m.Score()))
	}
	var watcher *rps.Watcher
	if m.Setup().Opponent == rps.ReaderRival && c.player.Settings.ReaderTalks {
		watcher = rps.Watch(m.Rounds())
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
			if watcher != nil {
				c.printMind(m, watcher)
			}
			continue
		}
		if typed == "n" && m.Habit() != "" {
			c.nameHabit(g)
			continue
		}
		switch typed {
		case "g":
			c.printReport(m)
		case "p", "?":
			c.print(c.PaperKey(keys)...)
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
	if !m.Over() && !c.player.Recordless {
		return // The match can be resumed, so its habit stays hidden.
	}
	m.End()
	c.print(c.MatchVerdict(m))
	c.printReport(m)
	if reading := c.Reading(m); reading != "" {
		c.print(reading)
	}
	if bests, err := c.player.Store.Bests(); err == nil && c.player.HasRecords(g) && c.Best(m, bests) != "" {
		c.print(c.Best(m, bests))
	}
	if len(m.Rounds()) > 0 {
		c.print(c.MatchHabits(m)...)
	}
}

func (c *console) playRound(g store.Game, t rps.Throw) {
	m := g.Match
	r, err := m.Play(t)
	if err != nil {
		return
	}
	c.player.Save(g)
	verdict := c.Verdict(m, r.Outcome())
	c.print(c.Say("plain.round", m.Score().Rounds(), c.Throw(r.Player), c.Throw(r.Opponent), c.Why(r), verdict))
	c.print(c.Scoreline(m.Score()))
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

func (c *console) printMind(m *rps.Match, watcher *rps.Watcher) {
	const meterEvery = 10
	c.print(c.Forecast(m))
	losses, rounds := rps.RecentLosses(m.Rounds())
	if len(m.Rounds())%meterEvery == 0 {
		percent, _ := rps.Readability(losses, rounds)
		c.print(c.Say("plain.meter", strconv.Itoa(percent)+"%", rounds))
	}
	if news := c.News(watcher.Observe(m.Rounds())); news != "" {
		c.print(news)
	}
}

func (c *console) nameHabit(g store.Game) {
	m := g.Match
	ladder := opponent.Ladder()
	if !m.CanNameHabit() {
		c.print(c.Count("crack.wait", m.RoundsToNextTry()))
		return
	}
	for i, h := range ladder {
		c.print(c.Say("plain.step", i+1, c.Sentence([]string{c.Habit(h)})))
	}
	c.print(c.Say("plain.which_habit"))
	typed, _ := c.read()
	if number, err := strconv.Atoi(engine.FoldNumber(typed)); err == nil && number >= 1 && number <= len(ladder) {
		m.NameHabit(ladder[number-1])
		if !m.Cracked() {
			c.print(c.WrongTry(m))
		}
		c.player.Save(g)
	}
}

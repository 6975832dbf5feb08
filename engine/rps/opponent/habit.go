package opponent

import (
	"math/rand/v2"

	"caicai/engine/rps"
)

// noise is how often a habit gives way to a random throw.
const noise = 0.25

// A past is the last two rounds. The habitPlayer is the player in them.
type past struct{ last, beforeLast rps.Round }

type rule struct {
	name rps.Habit
	// needs is how many rounds must have been played for next to apply.
	needs int
	next  func(past) rps.Throw
}

// rules returns every habit. The names are saved with matches, so they must stay as they are.
func rules() []rule {
	after := func(outcome rps.Outcome, p past, then, otherwise rps.Throw) rps.Throw {
		if p.last.Outcome() == outcome {
			return then
		}
		return otherwise
	}
	return []rule{
		{"rock", 0, func(past) rps.Throw { return rps.Rock }},
		{"paper", 0, func(past) rps.Throw { return rps.Paper }},
		{"scissors", 0, func(past) rps.Throw { return rps.Scissors }},
		{"cycle_up", 1, func(p past) rps.Throw { return p.last.Player.Counter() }},
		{"cycle_down", 1, func(p past) rps.Throw { return p.last.Player.Counter().Counter() }},
		{"win_stay", 1, func(p past) rps.Throw { return after(rps.Win, p, p.last.Player, p.last.Player.Counter()) }},
		{"answer", 1, func(p past) rps.Throw { return p.last.Opponent.Counter() }},
		{"copy", 1, func(p past) rps.Throw { return p.last.Opponent }},
		{"lose_stay", 1, func(p past) rps.Throw {
			return after(rps.Loss, p, p.last.Player, p.last.Player.Counter().Counter())
		}},
		{"slow_answer", 2, func(p past) rps.Throw { return p.beforeLast.Opponent.Counter() }},
		{"pairs", 2, func(p past) rps.Throw {
			if p.last.Player == p.beforeLast.Player {
				return p.last.Player.Counter()
			}
			return p.last.Player
		}},
	}
}

// PickHabit draws the hidden habit of a match, if its rival has one.
func PickHabit(rival rps.Rival, rng *rand.Rand) rps.Habit {
	if rival != rps.HabitRival {
		return ""
	}
	all := rules()
	return all[rng.IntN(len(all))].name
}

// A habitPlayer follows one rule, most of the time.
type habitPlayer struct {
	randomPlayer
	rule   rule
	past   past
	played int
}

func newHabitPlayer(habit rps.Habit, rng *rand.Rand) rps.Opponent {
	for _, r := range rules() {
		if r.name == habit {
			return &habitPlayer{randomPlayer: randomPlayer{rng}, rule: r}
		}
	}
	return randomPlayer{rng}
}

func (c *habitPlayer) Throw() rps.Throw {
	if c.played < c.rule.needs || c.rng.Float64() < noise {
		return c.randomPlayer.Throw()
	}
	return c.rule.next(c.past)
}

func (c *habitPlayer) Observe(own, other rps.Throw) {
	c.past = past{last: rps.Round{Player: own, Opponent: other}, beforeLast: c.past.last}
	c.played++
}

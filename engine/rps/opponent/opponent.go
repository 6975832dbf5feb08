// Package opponent holds the computer players of rock-paper-scissors.
package opponent

import (
	"math/rand/v2"

	"caicai/engine/rps"
	"caicai/engine/rps/opponent/internal/reader"
)

// New returns the computer player for a rival. The habit is for the habit rival.
func New(rival rps.Rival, habit rps.Habit, rng *rand.Rand) rps.Opponent {
	switch rival {
	case rps.ReaderRival:
		return reader.New(rng)
	case rps.HabitRival:
		return newCreature(habit, rng)
	default:
		return dice{rng}
	}
}

// dice throws uniformly at random.
type dice struct{ rng *rand.Rand }

func (d dice) Throw() rps.Throw     { return rps.Throw(d.rng.IntN(3)) }
func (dice) Observe(_, _ rps.Throw) {}

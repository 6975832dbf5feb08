// Package opponent holds the computer players of rock-paper-scissors.
package opponent

import (
	"math/rand/v2"

	"caicai/engine/rps"
	"caicai/engine/rps/opponent/reader"
)

// New returns the computer player for a rival. The habit is for the habit rival.
func New(rival rps.Rival, habit rps.Habit, rng *rand.Rand) rps.Opponent {
	switch rival {
	case rps.ReaderRival:
		return reader.New(rng)
	case rps.HabitRival:
		return newHabitPlayer(habit, rng)
	default:
		return randomPlayer{rng}
	}
}

// randomPlayer throws uniformly at random.
type randomPlayer struct{ rng *rand.Rand }

func (d randomPlayer) Throw() rps.Throw     { return rps.Throw(d.rng.IntN(3)) }
func (randomPlayer) Observe(_, _ rps.Throw) {}

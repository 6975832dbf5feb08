// Package opponent holds the computer players of rock-paper-scissors.
package opponent

import (
	"math/rand/v2"

	"caicai/engine/rps"
)

type dice struct{ rng *rand.Rand }

// Random returns an opponent that throws uniformly at random.
func Random(rng *rand.Rand) rps.Opponent { return dice{rng} }

func (d dice) Throw() rps.Throw     { return rps.Throw(d.rng.IntN(3)) }
func (dice) Observe(_, _ rps.Throw) {}

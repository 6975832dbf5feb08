package rps_test

import (
	"fmt"

	"caicai/engine/rps"
)

// copycat is an rps.Opponent that throws what the player threw last.
type copycat struct{ last rps.Throw }

func (c *copycat) Throw() rps.Throw           { return c.last }
func (c *copycat) Observe(_, other rps.Throw) { c.last = other }

func ExampleMatch() {
	match := rps.NewMatch(rps.Setup{Opponent: rps.RandomRival, FirstTo: 2}, "")
	match.Attach(&copycat{}, nil)
	for throw := rps.Rock; !match.Over(); throw = throw.Counter() {
		round, _ := match.Play(throw)
		fmt.Println(round.Player, round.Opponent, round.Outcome())
	}
	// Output:
	// R R tie
	// P R win
	// S P win
}

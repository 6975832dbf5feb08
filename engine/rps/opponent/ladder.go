package opponent

import (
	"math/rand/v2"
	"slices"

	"caicai/engine/rps"
)

// Ladder returns every habit, from the easiest to see to the hardest.
func Ladder() []rps.Habit {
	return []rps.Habit{
		"rock", "paper", "scissors", "cycle_up", "cycle_down", "copy", "answer", "pairs",
		"win_stay", "lose_stay", "slow_answer",
	}
}

// rungsDealt is how many of the lowest uncracked habits a match may get. It is
// more than one, so that the ladder itself does not give the habit away.
const rungsDealt = 4

// DealHabit draws a habit near the player's rung. cracked holds the fewest rounds
// that each cracked habit took them. Once all are cracked, any may be dealt.
func DealHabit(cracked map[rps.Habit]int, rng *rand.Rand) rps.Habit {
	open := slices.DeleteFunc(Ladder(), func(h rps.Habit) bool {
		_, done := cracked[h]
		return done
	})
	open = open[:min(len(open), rungsDealt)]
	if len(open) == 0 {
		open = Ladder()
	}
	return open[rng.IntN(len(open))]
}

// Against returns the indexes of the rounds in which the computer did not throw
// as a habit would have, and the count of rounds to which the habit applies.
func Against(habit rps.Habit, rounds []rps.Round) (against []int, of int) {
	follower, known := newHabitPlayer(habit, nil).(*habitPlayer)
	if !known {
		return nil, 0
	}
	for i := range rounds {
		if follower.played >= follower.rule.needs {
			of++
			if follower.rule.next(follower.past) != rounds[i].Opponent {
				against = append(against, i)
			}
		}
		follower.Observe(rounds[i].Opponent, rounds[i].Player)
	}
	return against, of
}

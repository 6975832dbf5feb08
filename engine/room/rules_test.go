package room

import "testing"

func TestAPuzzleRaceWithoutHintsRefusesOne(t *testing.T) {
	rules := smallRules(PuzzleRace)
	rules.Puzzles.Hints = false
	_, host, pupils := group(t, rules, 1)
	must(t, host.Play(starting(host)))
	refused(t, pupils[0].Play(Hint{}), NotNow)
}

func TestAKnockoutRefusesMatchesThatMayHaveNoWinner(t *testing.T) {
	_, host, _ := group(t, DefaultRules(Knockout), 0)
	endless := DefaultRules(Knockout)
	endless.Match.FirstTo = 0
	refused(t, host.Play(SetRules{Rules: endless}), NotNow)
}

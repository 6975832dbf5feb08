package rps

import "testing"

func TestOnlyAMatchWithALengthThatHasBegunIsBinding(t *testing.T) {
	for _, c := range []struct {
		format Format
		rounds int
		want   bool
	}{{BestOf3, 0, false}, {BestOf3, 1, true}, {Endless, 1, false}} {
		if got := DefaultSetup().WithFormat(c.format).Binding(c.rounds); got != c.want {
			t.Errorf("Binding(%d) of %s = %v, want %v", c.rounds, c.format, got, c.want)
		}
	}
}

func TestAnAbandonedMatchIsLostOnlyAgainstTheComputer(t *testing.T) {
	const (
		abandoned = true
		cracked   = false
	)
	computer := Setup{Opponent: RandomRival, FirstTo: 2}
	if result, has := computer.Result(Win, abandoned, cracked); !has || result != Loss {
		t.Errorf("Result() against the computer = %v, %v; want a loss", result, has)
	}
	friend := Setup{Opponent: FriendRival, FirstTo: 2}
	if result, has := friend.Result(Win, abandoned, cracked); has {
		t.Errorf("Result() against a friend = %v, true; want no result", result)
	}
}

package puzzle

import "testing"

func TestOnlyTheFirstTwoWinsAfterALossNarrowTheDeviation(t *testing.T) {
	rating := Rating{}
	for i, game := range []struct{ won, narrows bool }{
		{won: true},
		{won: false, narrows: true},
		{won: true, narrows: true},
		{won: true, narrows: true},
		{won: true},
	} {
		before := rating.orFirst().Deviation
		rating = rating.After(firstRating, game.won)
		if narrowed := rating.Deviation < before; narrowed != game.narrows {
			t.Errorf("After() in game %d takes the deviation from %.0f to %.0f, want narrower = %v",
				i+1, before, rating.Deviation, game.narrows)
		}
	}
}

package solver

import (
	"testing"

	"caicai/engine/guess"
)

func TestTheCoachTellsNoMoreThanWasAskedFor(t *testing.T) {
	type told struct{ lead, reason, advice bool }
	board := boardOf(t, "1243", "5678 1234")
	for step, want := range map[guess.Hint]told{
		guess.NoHint:    {},
		guess.CountHint: {lead: true},
		guess.FactHint:  {lead: true, reason: true},
		guess.GuessHint: {lead: true, reason: true, advice: true},
	} {
		board.Hint = step
		hints := Coach(guess.Classic(), board)
		got := told{lead: hints.Lead != nil, reason: hints.Reason != nil, advice: hints.Advice.Guess.Len() > 0}
		if got != want {
			t.Errorf("Coach() at step %d tells %+v, want %+v", step, got, want)
		}
	}
}

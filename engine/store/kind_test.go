package store

import (
	"math/rand/v2"
	"testing"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
)

func TestAGameThatWasGivenUpIsDecidedBeforeItIsFinished(t *testing.T) {
	g := Game{Guess: guess.New(guess.DefaultSetup(), rand.New(rand.NewPCG(1, 1)))}
	if g.Entry().Decided() {
		t.Error("in a new game, Decided() = true, want false")
	}
	g.Guess.GiveUp() // It has yet to ask whether to show the answer.
	if e := g.Entry(); !e.Decided() || e.Finished {
		t.Errorf("after GiveUp, Decided() = %v and Finished = %v, want true and false", e.Decided(), e.Finished)
	}
}

func TestADayHasOneAttemptAtItsNumberAndOneAtItsPuzzle(t *testing.T) {
	const day = "2026-03-01"
	s := InMemory()
	defer s.Close()
	number := played(guess.DailySetup(day), 2, epoch)
	daily := Game{ID: number.ID + 1, Origin: Dealt, Puzzle: puzzle.Daily(day, nil)}
	s.Save(number, epoch, false)
	s.Save(daily, epoch, false)

	got := must(s.Overview(day))
	if got.Daily == nil || got.Daily.ID != number.ID {
		t.Errorf("Overview().Daily = %+v, want the game %d", got.Daily, number.ID)
	}
	if got.DailyPuzzle == nil || got.DailyPuzzle.ID != daily.ID {
		t.Errorf("Overview().DailyPuzzle = %+v, want the game %d", got.DailyPuzzle, daily.ID)
	}
}

package store

import (
	"math/rand/v2"
	"testing"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
)

// saveNow saves a game, and waits until that is done.
func saveNow(s *Store, g Game) Entry {
	s.Save(g, epoch, false)
	return must(s.Saved(g.ID))
}

func TestAPuzzleThatAForkGaveAwayIsNoCleanSolve(t *testing.T) {
	const day = "2026-03-02"
	deals := map[string]func() *puzzle.Puzzle{
		"daily": func() *puzzle.Puzzle { return puzzle.Daily(day, nil) },
		"rated": func() *puzzle.Puzzle { return dealt(puzzle.ForYou, 500).Puzzle },
	}
	moves := map[string]struct {
		play      func(*puzzle.Puzzle)
		wantClean bool
	}{
		"giving up":      {(*puzzle.Puzzle).GiveUp, false},
		"a hint":         {(*puzzle.Puzzle).Hint, false},
		"a wrong answer": {func(p *puzzle.Puzzle) { _ = p.Enter(p.Clues()[0].Guess.String()) }, false},
		"a note":         {func(p *puzzle.Puzzle) { p.SetNotes(guess.MarksOf(guess.Grid{In: 8})) }, true},
	}
	for kind, deal := range deals {
		for name, move := range moves {
			t.Run(kind+" "+name, func(t *testing.T) {
				folder := t.TempDir()
				one := open(t, folder)
				other := open(t, folder)
				original := Game{ID: NewID(epoch), Origin: Dealt, Puzzle: deal()}
				saveNow(one, original)
				fork := must(other.Load(original.ID))
				original.Puzzle.SetNotes(guess.MarksOf(guess.Grid{In: 2}))
				saveNow(one, original)
				fork.Puzzle.SetNotes(guess.MarksOf(guess.Grid{In: 4}))

				// The fork is opened again by a third copy, which has only the file to go by.
				third := open(t, folder)
				fork = must(third.Load(saveNow(other, fork).ID))
				move.play(fork.Puzzle)
				saveNow(third, fork)

				must(0, original.Puzzle.Enter(original.Puzzle.Answer().String()))
				clean := saveNow(one, original).Puzzle.Clean()
				progress := must(one.PuzzleProgress(day))
				rewarded := progress.DailyPuzzle.Current > 0 || progress.Rating.Points() > puzzle.Rating{}.Points()
				if clean != move.wantClean || rewarded != move.wantClean {
					t.Errorf("clean = %t and rewarded = %t, want both %t", clean, rewarded, move.wantClean)
				}
			})
		}
	}
}

func TestANumberThatAForkShowedDoesNotCount(t *testing.T) {
	folder := t.TempDir()
	one := open(t, folder)
	other := open(t, folder)
	rng := rand.New(rand.NewPCG(1, 1))
	original := Game{ID: NewID(epoch), Origin: Dealt, Guess: guess.New(guess.DefaultSetup(), rng)}
	must(0, original.Guess.Enter("1023"))
	saveNow(one, original)
	fork := must(other.Load(original.ID))
	must(0, original.Guess.Enter("1024"))
	saveNow(one, original)
	fork.Guess.GiveUp()
	fork.Guess.Reply(true)
	saveNow(other, fork)
	must(0, original.Guess.Enter(fork.Guess.Board().Answer.String()))
	saveNow(one, original)
	if records := must(one.Statistics("2026-03-01")).Guess; len(records) > 0 {
		t.Errorf("Statistics().Guess = %s, want no record", encode(records))
	}
}

package store

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
)

func dealt(purpose puzzle.Purpose, rating int) Game {
	spec := puzzle.Spec{Rules: guess.Classic(), Purpose: purpose, Rating: rating}
	return Game{ID: NewID(epoch), Origin: Dealt, Puzzle: puzzle.Deal(spec, rand.New(rand.NewPCG(1, 1)))}
}

func solve(p *puzzle.Puzzle) { must(0, p.Enter(p.Answer().String())) }

func answerWrongly(p *puzzle.Puzzle) { _ = p.Enter(p.Clues()[0].Guess.String()) }

func TestOnlyForYouIsRatedAndAllPracticeIsCounted(t *testing.T) {
	for purpose, want := range map[puzzle.Purpose]int{
		puzzle.ForYou: 650, puzzle.AtLevel: 500, puzzle.AtRating: 500, puzzle.OnTechnique: 500, puzzle.SecondTry: 500,
	} {
		s := open(t, t.TempDir())
		g := dealt(purpose, 1500)
		solve(g.Puzzle)
		saveNow(s, g)
		progress := must(s.PuzzleProgress(""))
		if progress.Rating.Points() != want || progress.Rated.Played != 1 || must(s.PuzzlesSolved()) != 1 {
			t.Errorf("a solve for %s gives %+v, want the rating %d and one puzzle counted", purpose, progress, want)
		}
	}
}

func TestAMissIsChargedOnceAtTheMoveThatMakesIt(t *testing.T) {
	misses := map[string]func(*puzzle.Puzzle){"wrong answer": answerWrongly, "hint": (*puzzle.Puzzle).Hint}
	for name, miss := range misses {
		folder := t.TempDir()
		s := open(t, folder)
		won := dealt(puzzle.ForYou, 500)
		solve(won.Puzzle)
		saveNow(s, won)
		g := dealt(puzzle.ForYou, 700)
		miss(g.Puzzle)
		charged := saveNow(s, g).RatingChange
		s.Close()

		s = open(t, folder)
		after := must(s.PuzzleProgress("")).Rating
		if charged == nil || charged.Gain() >= 0 || after.Points() != charged.After {
			t.Fatalf("a %s is charged %+v and leaves the rating %+v, want a saved loss", name, charged, after)
		}
		g = must(s.Load(g.ID))
		miss(g.Puzzle)
		solve(g.Puzzle)
		kept := saveNow(s, g).RatingChange
		if got := must(s.PuzzleProgress("")).Rating; got != after || *kept != *charged {
			t.Errorf("finishing after a %s gives %+v and %+v, want %+v and %+v still", name, got, kept, after, charged)
		}
	}
}

func TestAMissIsDueFromTheNextDayUntilItIsSolvedCleanly(t *testing.T) {
	s := open(t, t.TempDir())
	evening := time.Date(2026, time.March, 2, 23, 0, 0, 0, time.FixedZone("east", 8*60*60))
	check := func(when time.Time, due, later int) {
		t.Helper()
		if got := must(s.Misses(when)); len(got.Due) != due || got.Later != later {
			t.Fatalf("Misses(%v) = %+v, want %d due and %d later", when, got, due, later)
		}
	}
	first := dealt(puzzle.AtLevel, 700)
	answerWrongly(first.Puzzle)
	s.Save(first, evening, false)
	check(evening, 0, 1)
	check(evening.Add(2*time.Hour), 1, 0)

	retry := func(when time.Time, play func(*puzzle.Puzzle)) {
		g := Game{ID: NewID(when), Origin: Dealt, RetryOf: first.ID}
		g.Puzzle = first.Puzzle.SecondTry(rand.New(rand.NewPCG(1, 1)))
		play(g.Puzzle)
		s.Save(g, when, false)
	}
	retry(evening.AddDate(0, 0, 1), (*puzzle.Puzzle).GiveUp)
	check(evening.AddDate(0, 0, 1), 0, 1)
	check(evening.AddDate(0, 0, 2), 1, 0)
	retry(evening.AddDate(0, 0, 2), solve)
	check(evening.AddDate(0, 0, 9), 0, 0)

	solve(first.Puzzle)
	s.Save(first, evening.AddDate(0, 0, 3), false)
	check(evening.AddDate(0, 0, 9), 0, 0)
}

func TestThePuzzlesOfVersion3AreRatedAgainAndNoneIsLost(t *testing.T) {
	folder := t.TempDir()
	s := open(t, folder)
	var want puzzle.Rating
	for i := range 6 {
		g := dealt("", 600+100*i)
		points := g.Puzzle.Result().Grade.Points
		if i == 3 {
			answerWrongly(g.Puzzle)
			want = want.AfterMiss(points)
		} else {
			want = want.AfterSolve(points)
		}
		solve(g.Puzzle)
		s.Save(g, epoch.Add(time.Duration(i)*time.Minute), false)
	}
	s.Close()
	execute(t, folder, `
		UPDATE games SET entry = json_remove(entry, '$.wrong_answers', '$.rating_change');
		DELETE FROM totals WHERE kind = 'missed_puzzles';
		UPDATE totals SET total = json_set(total, '$.rating', json('{"value":175,"deviation":300,"run":0}'))
		WHERE kind = 'rated_puzzles';
		PRAGMA user_version = 3`)

	s = open(t, folder)
	if got := must(s.PuzzleProgress("")).Rating; got != want || must(s.PuzzlesSolved()) != 6 || s.Warnings() != nil {
		t.Errorf("the rating is %+v with the warnings %v, want %+v from 6 puzzles, and none", got, s.Warnings(), want)
	}
	missed := must(s.History(0, 6)).Entries[2]
	due := must(s.Misses(epoch.AddDate(0, 0, 2))).Due
	if len(missed.WrongAnswers) != 1 || missed.RatingChange.Gain() >= 0 || !slices.Equal(due, []ID{missed.ID}) {
		t.Errorf("the miss is %+v and %v are due, want its wrong answer, its loss, and it alone due", missed, due)
	}
}

package model

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/model/ui"
)

func (d *driver) givenPuzzle(clues string) *driver {
	return d.pick("title.puzzle").keys("right").choose("puzzle.given").send(pasted(clues))
}

// withRatedPast saves some rated puzzles, of which every third was given up.
func (d *driver) withRatedPast() *driver {
	source := engine.SeededSource(testSeed)
	for i := range 9 {
		spec := puzzle.Spec{Rules: guess.Classic(), Purpose: puzzle.ForYou, Rating: 700 + 50*i}
		p := puzzle.Deal(spec, source.Stream("puzzle"))
		if i%3 == 2 {
			p.GiveUp()
		} else if err := p.Enter(p.Answer().String()); err != nil {
			d.t.Fatalf("entering the puzzle's answer: %v", err)
		}
		now := d.shared.Player.Now()
		d.shared.Player.Store.Save(store.Game{ID: store.NewID(now), Origin: store.Dealt, Puzzle: p}, now, false)
	}
	return d
}

func (d *driver) progress() store.PuzzleProgress {
	progress, err := d.shared.Player.Store.PuzzleProgress(d.shared.Player.Today())
	if err != nil {
		d.t.Fatalf("PuzzleProgress: %v", err)
	}
	return progress
}

func (d *driver) openPuzzle() *puzzle.Puzzle { return d.top().Screen.(ui.GameScreen).Game().Puzzle }

func (d *driver) answerPuzzle() *driver { return d.guesses(d.openPuzzle().Answer().String()) }

// laterBy launches again on the same data, some days later.
func (d *driver) laterBy(days int) *driver {
	next := prepare(d.t, testOptions(play.AtMenu), engine.NewSource(), d.shared.Player.Store)
	next.now = d.now.AddDate(0, 0, days)
	return next.launch()
}

func TestAPuzzleIsTimedOnlyWhileItIsOnScreen(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtMenu).choose("title.puzzle").choose("course.decline")
	d.now = d.now.Add(time.Minute)
	d.keys("esc")
	d.now = d.now.Add(10 * time.Minute)
	d.choose("title.puzzle")
	d.now = d.now.Add(42 * time.Second)
	d.answerPuzzle()
	d.see("Your rating: 650 (+150), provisional", "Puzzle rated 500 · 1:42").notSee("easy")
}

func TestTheWeakestTechniqueIsOneKeyAway(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtMenu).withRatedPast()
	weakest := d.progress().Rated.Weakest()
	d.choose("title.statistics").keys("left left p")
	if got := d.openPuzzle().Result().Grade.Technique; got != weakest || weakest == "" {
		t.Errorf("the puzzle needs %q, want %q", got, weakest)
	}
}

func TestTodayLeadsTheMenuFromTheSecondDay(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtMenu)
	if d.pointedLine("title.rps") == "" {
		t.Fatalf("the menu is\n%s\nwant the pointer on rock-paper-scissors", d.screen())
	}
	d.keys("enter h esc")
	d = d.laterBy(1)
	if d.pointedLine("menu.today") == "" {
		t.Fatalf("a day later the menu is\n%s\nwant the pointer on today's games", d.screen())
	}
	d.see("Daily Number not played", "Daily Puzzle not played", "1 of 12: A and B", "0 of 11 cracked")
}

func TestTheDailyPuzzleHasOneAttemptAndAStreak(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtMenu)
	for day := range 2 {
		d = d.laterBy(1)
		d.pick("menu.today").keys("right").choose("title.daily_puzzle")
		if want := puzzle.Daily(d.shared.Player.Today(), nil); !slices.Equal(d.openPuzzle().Clues(), want.Clues()) {
			t.Fatalf("the puzzle is\n%s\nwant the daily one, with the clues %v", d.screen(), want.Clues())
		}
		answer := d.openPuzzle().Answer().String()
		d.answerPuzzle().see(fmt.Sprint(day+1, " day")).button("results.share").see("caicai daily puzzle").
			notSee(answer)
	}
	d = d.laterBy(0)
	d.pick("menu.today").keys("right").choose("title.daily_puzzle").see("Solved at the first try")
	if progress := d.progress(); progress.Rated != nil || progress.DailyPuzzle.Current != 2 {
		t.Errorf("the progress is %+v, want nothing rated and a daily streak of 2", progress)
	}
	if streak := d.laterBy(3).progress().DailyPuzzle; streak.Current != 0 || streak.Best != 2 {
		t.Errorf("three days later the streak is %+v, want 0 now and 2 at best", streak)
	}
}

func TestPastedCluesArePlayedAndNotRated(t *testing.T) {
	const lock = "682 one is right and well placed\n614 one is right but wrongly placed\n" +
		"206 two are right but wrongly placed\n738 nothing is right\n" +
		"780 one is right but wrongly placed"
	d := visitWith(t, inMemory(t), play.AtMenu).givenPuzzle(lock).guesses("042").see("It is 042")
	if d.progress().Rated != nil {
		t.Errorf("after a given puzzle the progress is %+v, want nothing rated", d.progress())
	}
	visitWith(t, inMemory(t), play.AtMenu).givenPuzzle("123=1A0B").see("numbers fit these clues")
}

func TestThePointerGoesToTodayWhenContinueGoes(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtBoard).guesses("1234").laterBy(1)
	d.choose("menu.continue")
	d.guesses(d.secret()).keys("esc")
	if d.pointedLine("menu.today") == "" {
		t.Errorf("the menu is\n%s\nwant the pointer on today's games", d.screen())
	}
}

package model

import (
	"slices"
	"testing"

	"caicai/engine/reason"
	"caicai/model/play"
	"caicai/model/ui"
	"caicai/views/text"
)

func (d *driver) open(r ui.Request) *driver { return d.send(d.request(r)) }

// answerWrongly enters the first clue's guess, which never fits, and clears the entry.
func (d *driver) answerWrongly() *driver {
	return d.guesses(d.openPuzzle().Clues()[0].Guess.String()).keys("ctrl+u")
}

func TestOnlyAFirstAnswerWithoutHintsRaisesTheRating(t *testing.T) {
	for name, c := range map[string]struct {
		act    func(*driver)
		raises bool
	}{
		"first answer":          {func(d *driver) { d.answerPuzzle() }, true},
		"wrong answer and left": {func(d *driver) { d.answerWrongly().see("Rating", "(-").keys("esc") }, false},
		"second answer":         {func(d *driver) { d.answerWrongly().answerPuzzle().notSee("Solved") }, false},
		"hint":                  {func(d *driver) { d.keys("tab").see("lowers your rating").keys("y") }, false},
		"hint refused":          {func(d *driver) { d.keys("tab n").answerPuzzle() }, true},
		"given up":              {func(d *driver) { d.keys("q").see("lowers your rating").keys("y") }, false},
		"discarded":             {func(d *driver) { d.keys("esc").pick("title.puzzle").keys("n y") }, false},
	} {
		t.Run(name, func(t *testing.T) {
			d := visitWith(t, inMemory(t), play.AtMenu).withRatedPast()
			before := d.progress().Rating
			c.act(d.open(play.ForYou{}))
			after := d.progress().Rating
			if after.Played != before.Played+1 || after.Points() > before.Points() != c.raises {
				t.Errorf("the rating goes from %+v to %+v, want one more puzzle, and a rise: %v", before, after,
					c.raises)
			}
		})
	}
}

func TestABeginnerTakesAHintWithoutAWarning(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtMenu).open(play.ForYou{}).see("3 digits", "rating rises")
	d.keys("tab").notSee("lowers").answerPuzzle().see("1 hint", "Your rating stays at its start, 500")
}

func TestForYouGivesBackThePuzzleThatWasLeftUntilItIsJudged(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtMenu).open(play.ForYou{})
	seen := d.openPuzzle().Clues()
	d = d.keys("esc").laterBy(0).open(play.ForYou{})
	if !slices.Equal(d.openPuzzle().Clues(), seen) {
		t.Fatalf("For you deals %v, want the puzzle that was left, %v", d.openPuzzle().Clues(), seen)
	}
	d = d.answerWrongly().keys("esc").laterBy(0).open(play.ForYou{})
	if d.openPuzzle().Begun() {
		t.Errorf("For you deals %+v after a miss, want a new puzzle", d.openPuzzle().Result())
	}
}

func TestPuzzlesInARowTurnOnDifferentCases(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtMenu).open(play.ForYou{})
	for range 8 {
		last := d.openPuzzle().Result().Grade.Crux
		d.answerPuzzle().button("results.next_puzzle")
		if d.openPuzzle().Result().Grade.Crux == last {
			t.Fatalf("two puzzles in a row turn on %s, want another case", last)
		}
	}
}

func TestAMissIsExplainedListedAndDealtAgain(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtMenu).withRatedPast().laterBy(1)
	for range 3 { // Its past has three misses.
		d.open(play.NextMiss{}).answerPuzzle()
	}
	missed := d.open(play.ForYou{}).openPuzzle()
	wrong := missed.Clues()[0].Guess.String()
	d.answerWrongly().answerPuzzle().see("a miss: 1 wrong answer ("+wrong, "comes back tomorrow")
	d.button("results.solution").see("This step rules out your answer, " + wrong).keys("l").see("1 of 6")
	d.open(ui.Home{}).open(ui.History{}).see("missed -", "wrong answer ("+wrong, "solved +150")
	d.keys("esc").open(play.NextMiss{}).see("No missed puzzle is waiting")

	d = d.laterBy(1)
	rating := d.progress().Rating
	d.pick("title.puzzle").keys("right").see("1 to try again").choose("misses.title")
	if again := d.openPuzzle(); again.Answer() == missed.Answer() || again.Result().Grade != missed.Result().Grade {
		t.Fatalf("My misses deals %v, want %v with its digits renamed", again.Clues(), missed.Clues())
	}
	d.answerPuzzle().laterBy(1).open(play.NextMiss{}).see("No missed puzzle is waiting")
	if got := d.progress().Rating; got != rating {
		t.Errorf("a second try takes the rating from %+v to %+v, want no change", rating, got)
	}
}

func TestEveryTechniqueCanBePractisedFromTheMenu(t *testing.T) {
	for _, technique := range reason.Learnable() {
		d := visitWith(t, inMemory(t), play.AtMenu).pick("title.puzzle").keys("right").choose("puzzle.techniques")
		d.choose("technique." + text.ID(technique)).answerPuzzle().button("results.next_puzzle")
		if got := d.openPuzzle().Result(); got.Grade.Technique != technique || d.progress().Rating.Played > 0 {
			t.Errorf("practising %s deals %+v next, want that technique, and nothing rated", technique, got)
		}
	}
}

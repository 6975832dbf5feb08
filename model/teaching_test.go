package model

import (
	"path/filepath"
	"testing"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/store"
	"caicai/model/play"
)

func (d *driver) puzzle() *puzzle.Puzzle { return d.played(store.PuzzleKind).Puzzle }

func (d *driver) solve() *driver { return d.guesses(d.puzzle().Answer().String()) }

func (d *driver) reviewed() *driver {
	return d.guesses("1234 1356 1790 4890 " + firstSecret(guess.Classic())).button("results.review")
}

func TestTheReasonFollowsTheNotes(t *testing.T) {
	d := drive(t, testOptions(play.AtBoard)).guesses("1234 1356").keys("tab tab").
		see("1356 has no right", "▸ 2")
	d.keys("n 1356").see("1234 has no A").keys("w").see("No single digit").keys("2 4").see("and that is wrong")
}

func TestHardModeSaysWhatTheGuessWouldHaveScored(t *testing.T) {
	setup := guess.DefaultSetup()
	setup.Hard = true
	d := drive(t, testOptions(play.AtMenu)).begin(setup).resize(60, 24)
	d.guesses("1235 1678").see("1678 does not fit clue 1", "1235 would score 1A0B, not 0A0B")
}

func TestAutomaticNotesMarkAGameButNotTheDaily(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).more("title.settings").choose("settings.auto_notes").keys("esc")
	d.begin(guess.DefaultSetup()).notSee("assisted").guesses("1235").see("assisted", "any 0 1× 2× 3× 4 5× 6").
		keys("n u enter").notSee("1st")
	d.keys("esc").choose("menu.today").guesses("1235").notSee("assisted").notSee("1st")
}

func TestHintsAloneLeadToTheAnswer(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtPuzzle)
	for range 30 {
		d.keys("tab")
	}
	answer, _ := d.see("whole answer").puzzle().Notes().With(guess.Classic().Grid()).Number(4)
	d.guesses(answer.String()).see("You got there")
}

func TestAPuzzleResumesAndAWrongAnswerShowsItsClue(t *testing.T) {
	data := inMemory(t)
	before := visitWith(t, data, play.AtPuzzle)
	before.guesses(before.puzzle().Clues()[0].Guess.String()).see("It has been guessed", "▸ 1", "▸ 1").
		keys("ctrl+u n 12 enter")
	after := visitWith(t, data, play.AtMenu).keys("enter")
	if after.screen() != before.screen() {
		t.Errorf("left as\n%s\nfound as\n%s", before.screen(), after.screen())
	}
	after.solve().see("You got there").button("results.solution").keys("end").see("The number is")
	after.keys("esc esc").more("title.history").see("Puzzles · easy", "missed")
}

func TestFiveCleanSolvesOfferTheNextLevel(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtPuzzle)
	for range 4 {
		d.solve().notSee("Next level").keys("enter")
	}
	d.solve().see("Ready for medium?").keys("enter").see("medium").keys("q y esc").choose("title.statistics")
	d.keys("left left").see("5 solved cleanly")
}

func TestAWorksheetFromTheMenu(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu))
	d.shared.Abilities.ExportFolder = t.TempDir()
	d.setUp("title.puzzle").choose("puzzle.worksheet").see("Open this in a browser")
	if files, _ := filepath.Glob(filepath.Join(d.shared.Abilities.ExportFolder, "*.html")); len(files) != 1 {
		t.Errorf("the exported pages are %v, want one", files)
	}
}

func TestReview(t *testing.T) {
	d := drive(t, testOptions(play.AtBoard)).reviewed().
		see("Skill", "Perfect play finds this number in 5 guesses", "Guess 3, 1790, cost most")
	d.keys("down down down").see("1790 could not be the number").keys("enter").see("Step 1 of").keys("esc")
	d.keys("down down").see("The winning guess", "the number could be").notSee("best guess")
	d.see("4536 → 1260")
	evil := drive(t, testOptions(play.AtMenu)).begin(guess.NewSetup(guess.EvilMode, guess.Classic())).guesses("1234").
		keys("q y y")
	evil.button("results.review").see("beats the evil rule").notSee("uck")
}

func TestAReviewFillsInAndStopsWhenLeft(t *testing.T) {
	d := drive(t, testOptions(play.AtBoard)).guesses("1234 1356 " + firstSecret(guess.Classic())).keys("right")
	_, first := d.Update(d.arrival(keyNamed("enter")))
	_, second := d.see("Thinking", "8940 4A0B").Update(first())
	d.see("4536 → 1260").keys("esc")
	if _, third := d.Update(second()); third != nil {
		t.Error("the review went on")
	}
}

func TestPracticeCountsForNothing(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtMenu).begin(guess.NewSetup(guess.ClassicMode, guess.Rules{Digits: 5}))
	secret := d.secret()
	d.guesses("10234 56789").keys("q y n").button("results.review").see("Show the answer to compare").
		keys("down down t")
	d.see("practice", "guess 2 of 11").guesses(secret).see("in 2 guesses").keys("enter").see("review")
	d.keys("esc esc").more("title.history").see("1 of 1", "gave up")
	stats, err := d.shared.Player.Store.Statistics("")
	if err != nil || stats.Guess[0].Games != 1 || len(stats.Skills) > 0 {
		t.Errorf("Statistics() = %+v, %v, want one game and no skill", stats, err)
	}
}

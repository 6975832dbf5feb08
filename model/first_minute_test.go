package model

import (
	"strings"
	"testing"

	"caicai/engine/guess"
	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/model/play"
)

func TestTheKeysThatTheRulesNameMakeTheFirstThrow(t *testing.T) {
	for keys, want := range map[string]string{"h": "R", "sc": "SP", "3": "P", "剪刀": "S", "x enter": ""} {
		drive(t, testOptions(play.AtMenu)).keys("enter").see("rules").keys(keys).thrown(want)
	}
	drive(t, testOptions(play.AtMenu)).keys("right").choose("menu.rules").keys("c").thrown("P")
	friends := drive(t, testOptions(play.AtMenu)).keys("right").choose("rival.friend").see("rules").keys("ak")
	friends.thrown("R")
}

func TestAGuessTypedAtTheRulesOrTheirQuestionStartsTheGameWithIt(t *testing.T) {
	for _, keys := range []string{"1234 enter", "１２３４ enter", "1 enter 1234 enter", "enter 1234 enter"} {
		d := drive(t, testOptions(play.AtMenu)).choose("title.guess").keys(keys)
		if turns := d.game().Board().Turns; len(turns) != 1 || turns[0].Guess.String() != "1234" {
			t.Errorf("after %q the game has the turns %v, want 1234", keys, turns)
		}
	}
	fromMenu := drive(t, testOptions(play.AtMenu)).keys("down right").choose("menu.rules")
	fromMenu.send(pasted("1234")).entryHolds("1234")
}

func TestEnterOnAnEmptyEntrySaysWhatToType(t *testing.T) {
	drive(t, testOptions(play.AtMenu)).choose("title.guess").keys("n enter").see("Type 4 digits").notSee("not 0")
}

func TestAShortMatchEndsWithItsRoundsInView(t *testing.T) {
	d := drive(t, testOptions(play.AtMatch)).keys("h s c").wait().keys("q").wait()
	d.see("Round by round", "1 Rock").notSee("Too few")
}

func TestAPuzzleThatWasOnlyLookedAtLeavesTheMenuAsItWas(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).keys("down down down right").choose("puzzle.for_you").keys("esc")
	d.see("▸ Puzzles").notSee("Continue")
	d.keys("enter n 1 esc esc").see("▸ Continue")
}

func TestAQuestionsButtonsAndHelpNameTheSameKeys(t *testing.T) {
	drive(t, testOptions(play.AtMenu)).choose("title.guess").see("Yes (1)", "No (0)", "1/0 then enter").
		keys("2 enter").see("Please answer")
}

func TestOnlyTheFirstGameAsksBeforeAHintAndMentionsTheLesson(t *testing.T) {
	data := inMemory(t)
	d := visitWith(t, data, play.AtBoard).see("The Course").keys("tab").see("4536 numbers fit")
	d.miss().notSee("lesson").keys("tab").see("stays out of your statistics").keys("n").notSee("assisted")
	d.keys("tab y").see("assisted", "fit the clues").guesses(d.secret())
	visitWith(t, data, play.AtBoard).notSee("lesson").miss().keys("tab").see("assisted", "fit the clues")
}

// miss makes a wrong guess.
func (d *driver) miss() *driver {
	if d.secret() == "1023" {
		return d.guesses("1024")
	}
	return d.guesses("1023")
}

func TestEvilModeSaysWhatItIs(t *testing.T) {
	drive(t, testOptions(play.AtMenu)).begin(guess.NewSetup(guess.EvilMode, guess.Classic())).guesses("1234").
		see("There is no secret yet")
}

func TestContinueIsOnlyForTheGamePlayedLast(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtMatch).keys("h esc").see("Continue")
	d.begin(guess.DefaultSetup())
	d.guesses(d.secret()).button("results.menu").notSee("Continue").pick("title.rps").see("in progress")
}

func TestHistoryFoldsBriefEndlessMatches(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtMenu)
	d.face(rps.DefaultSetup()).keys("h esc").more("title.history").see("1 match of a round or two").notSee("No games").
		keys("esc esc")
	d.face(rps.DefaultSetup()).keys("hh q esc").face(rps.DefaultSetup()).keys("hhh esc")
	d.face(rps.Setup{Opponent: rps.RandomRival, FirstTo: 9}).keys("h esc")
	d.more("title.history").see("1 of 2", "2 matches of a round or two").keys("a").see("1 of 4").notSee("folded").
		keys("a").see("1 of 2")
}

func TestAfterALossThePlayerMayKeepSolving(t *testing.T) {
	d := drive(t, testOptions(play.AtBoard)).guesses(nineWrong)
	lost := d.game()
	secret := d.secret()
	d.see("Keep solving (2)", "1/0/2 then enter").keys("2 enter").see("practice", "guess 10", "1 0 3 4").notSee(secret)
	d.guesses("5678").keys("esc").see("stays hidden").keys("t").see("5 6 7 8").guesses(secret).see("got it in 11").
		button("results.back").see("used up")
	if lost.Outcome() != guess.UsedUp {
		t.Errorf("the lost game's outcome became %v, want %v", lost.Outcome(), guess.UsedUp)
	}

	duel := drive(t, testOptions(play.AtMenu)).
		begin(guess.Setup{Mode: guess.DuelMode, Rules: guess.Classic(), Strength: guess.Perfect})
	duel.guesses("5678")
	for wrong := range strings.FieldsSeq(nineWrong) {
		if duel.game().Phase() == guess.AwaitGuess {
			duel.guesses(wrong).wait()
		}
	}
	duel.see("The computer found").keys("left enter").see("practice").guesses(secret).see("got it in")
}

func TestKeepingOnAtTheDailyShowsNoAnswerAndChangesNoResult(t *testing.T) {
	data := inMemory(t)
	d := visitWith(t, data, play.AtDaily).guesses(nineWrong)
	secret := d.secret()
	d.keys("2 enter").see("practice").keys("esc").notSee(secret).pick("menu.today").see("ran out")
	history, _ := data.History(0, 9)
	if history.Total != 1 || history.Entries[0].Origin != store.Dealt || !history.Entries[0].Finished {
		t.Errorf("History() = %+v, want one dealt game, finished", history)
	}
}

func TestDownReachesAllOfAReviewsText(t *testing.T) {
	d := drive(t, testOptions(play.AtBoard)).guesses(nineWrong).keys("n").button("results.review").resize(40, 12).
		notSee("rest.")
	for !d.shows("rest.") {
		d.keys("down").notSee("▸")
	}
	d.keys("down").see("▸ 1 1023", "skill luck")
}

func TestTheNotesLegendListsOnlyTheMarksInUse(t *testing.T) {
	d := drive(t, testOptions(play.AtBoard)).notSee("right place").guesses("1234").see("right place")
	d.keys("n 1").see("1×", "× out").notSee("out + in").keys("r +").see("1+", "+ in").notSee("× out").
		notSee("() to cross out")
	d.keys("enter tab tab").see("(2)", "() to cross out")
}

func TestADigitThatAHintWouldMarkIsToldFromAMarkWithoutColour(t *testing.T) {
	drive(t, testOptions(play.AtBoard)).guesses("4089").keys("tab tab").see("[4]", "[] to mark as in").notSee("4+")
}

func TestALetterThatScrollsElsewhereIsAnsweredInAMatch(t *testing.T) {
	drive(t, testOptions(play.AtMatch)).keys("j").see("Sorry").thrown("")
}

func TestWordsAndLettersOfAnInputMethod(t *testing.T) {
	drive(t, testOptions(play.AtMatch)).keys("包 包袱 石头").notSee("Sorry").thrown("PPR").keys("退出").see("results")
	drive(t, testOptions(play.AtBoard)).keys("ㄅ").see("Zhuyin").entryHolds("").keys("退出").see("Give up")
	if !drive(t, testOptions(play.AtMenu)).keys("退出").quitting {
		t.Error("the menu stays")
	}
}

func TestAnAnswerTypedWhileAQuestionIsGuardedIsNotTakenForAnother(t *testing.T) {
	d := drive(t, testOptions(play.AtBoard)).guesses(nineWrong)
	d.atOnce("0").keys("enter").see("stays hidden")
}

func TestContinueNamesTheDaily(t *testing.T) {
	visitWith(t, inMemory(t), play.AtDaily).miss().keys("esc").see("guess 2 · Daily Number")
}

func TestEnterClosesAPageOfAMatchWithoutThrowing(t *testing.T) {
	for _, page := range []string{"p", "i", "g"} {
		drive(t, testOptions(play.AtMatch)).keys(page + " enter").thrown("").keys("enter").thrown("R")
	}
}

package model

import (
	"testing"

	"caicai/engine/guess"
	"caicai/model/play"
)

func (d *driver) begin(setup guess.Setup) *driver {
	return d.send(d.request(play.NewGuess{Setup: setup}))
}

func (d *driver) openHelper() *driver { return d.more("title.helper").keys("enter") }

func TestTheSetupScreenReachesEveryRule(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).setUp("title.guess").set("setup.mode", "duel").
		set("setup.strength", "perfect")
	d.set("setup.digits", "5").set("setup.leading_zero", "on").set("setup.hard", "on").set("setup.max", "3").
		set("setup.remind", "2").keys("enter n")
	want := guess.Setup{
		Mode:     guess.DuelMode,
		Rules:    guess.Rules{Digits: 5, LeadingZero: true},
		Hard:     true,
		Remind:   2,
		Max:      3,
		Strength: guess.Perfect,
	}
	if got := d.game().Setup(); got != want {
		t.Errorf("setup %+v, want %+v", got, want)
	}
}

func TestHintsComeInStepsAndMarkTheGame(t *testing.T) {
	d := drive(t, testOptions(play.AtBoard)).guesses("1235").notSee("assisted")
	d.keys("tab").see("300 numbers", "assisted").notSee("are out")
	d.keys("tab").see("1235 has no right digit. So 1, 2, 3 and 5 are out.").notSee("Best")
	d.keys("tab").see("Best guess").guesses("4678").notSee("Best")
}

func TestTheBoardTakesKeysWhileAHintIsWorkedOutAndDropsALateOne(t *testing.T) {
	d := drive(t, testOptions(play.AtBoard))
	_, pending := d.Update(d.arrival(keyNamed("tab")))
	d.see("Thinking").guesses("1235").guessed("1235").run(pending)
	d.notSee("numbers fit")
}

func TestKeysTypedWhileTheComputerThinksAreKept(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).begin(guess.NewSetup(guess.DuelMode, guess.Classic())).guesses("5678").
		keys("1234")
	_, pending := d.Update(d.arrival(keyNamed("enter")))
	d.see("thinking").guesses("1356").run(pending)
	d.wait().guessed("1234 1356")
}

func TestReverseFindsTheNumberAfterAClueIsTakenBack(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).begin(guess.NewSetup(guess.ReverseMode, guess.Classic()))
	d.guesses("31").see("No number gives 3A1B").keys("ctrl+u").guesses("00 00").see("Clues 1 and 2").keys("u u").
		see("Clue for 1234")
	for d.game().Phase() != guess.Over {
		d.guesses(guess.Score(guess.Spell(7, 2, 4, 8), d.game().Board().Proposed).String())
	}
	d.see("Your number is 7248")
}

func TestAFriendsSecretIsNeverShown(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).begin(guess.NewSetup(guess.FriendMode, guess.Classic()))
	d.keys("77").see("Every digit must be different").notSee("7 is").keys("ctrl+u 7248").notSee("7││2").keys("enter").
		notSee("7248")
	d.guesses("5678 5678 1234").see("Player 1 wins").notSee("7248").keys("y").see("Player 1's secret was 7248")
}

func TestTheSolverScreenRefusesAConflictAndTakesBack(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).openHelper().see("4536 numbers", "1234 (proven)")
	d.guesses("1234 00").see("300 numbers").guesses("1567 4a").see("1234=0A0B and 1567=4A0B")
	d.keys("u").see("300 numbers").keys("u").see("4536 numbers")
}

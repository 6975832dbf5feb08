package model

import (
	"strings"
	"testing"

	"caicai/engine/guess"
	"caicai/model/play"
	"caicai/views/text"
)

const (
	sevenWrong = "1023 1024 1025 1026 1027 1028 1029"
	nineWrong  = sevenWrong + " 1032 1034"
)

func (d *driver) guessed(want string) *driver {
	d.t.Helper()
	var got []string
	for _, turn := range d.game().Board().Turns {
		got = append(got, turn.Guess.String())
	}
	if strings.Join(got, " ") != want {
		d.t.Fatalf("guessed %q, want %q", got, want)
	}
	return d
}

func TestTheMenuAsksAboutTheRules(t *testing.T) {
	open := func() *driver {
		return drive(t, testOptions(play.AtMenu)).choose("title.guess").see("Show the rules")
	}
	open().keys("1 enter").see("2134 2A2B").keys("enter").see("guess 1 of 9")
	open().keys("0 enter").see("guess 1 of 9")
	open().keys("12 enter").see("Show the rules", "Please answer")
	open().keys("esc").see("Two games")
}

func TestAGuessThatWasTooShortCanBeFinishedOrTypedAfresh(t *testing.T) {
	for typed, want := range map[string]string{"123 4": "1234", "123 5678": "5678", "1 2345": "2345"} {
		drive(t, testOptions(play.AtBoard)).guesses(typed).guessed(want)
	}
}

func TestEachBadGuessHasItsReasonAndCostsNoTurn(t *testing.T) {
	for typed, reason := range map[string]string{
		"123": "Too short", "12345": "Too long", "7271": "7 is there twice", "0123": "cannot be 0",
		"12x4": `"X" is not a digit`, "1234": "Already tried",
	} {
		t.Run(typed, func(t *testing.T) {
			drive(t, testOptions(play.AtBoard)).guesses("1234 " + typed).see(reason).guessed("1234").entryHolds(typed)
		})
	}
}

func TestEditing(t *testing.T) {
	drive(t, testOptions(play.AtBoard)).
		keys("12345 enter backspace enter 578 left left 6 enter 99 left ctrl+u 1 space ３５７ enter").
		guessed("1234 5678 1357")
}

func TestWinMessage(t *testing.T) {
	options := testOptions(play.AtBoard)
	options.Flags.Language = text.Chinese
	secret := firstSecret(guess.Classic())
	win := "你棒极了，这个数字就是" + secret + "，你一共猜了2次哦！"
	drive(t, options).guesses("1023 " + secret).see(win).guesses("5017").see(win)
}

func TestABlindGuessNeverGivesUpOrReveals(t *testing.T) {
	secret := firstSecret(guess.Classic())
	for _, blind := range []string{"5017", "1035", "9870"} {
		t.Run(blind, func(t *testing.T) {
			d := drive(t, testOptions(play.AtBoard)).guesses(sevenWrong).see("made 7 guesses")
			d.guesses(blind).guessed(sevenWrong + " " + blind).notSee("Go on?")
			d.keys("q").guesses(blind).see("Give up").keys("esc")
			d.guesses("1032").see("used up").guesses(blind + " " + blind).see("Show the answer?").notSee(secret)
		})
	}
}

func TestAnAnswerIsShownUnlessDeclinedAndCanBeShownLater(t *testing.T) {
	secret := firstSecret(guess.Classic())
	for name, loss := range map[string]func(*driver) *driver{
		"giving up":    func(d *driver) *driver { return d.keys("q y") },
		"not going on": func(d *driver) *driver { return d.guesses(sevenWrong + " 0") },
		"running out":  func(d *driver) *driver { return d.guesses(nineWrong) },
	} {
		t.Run(name, func(t *testing.T) {
			lose := func() *driver { return loss(drive(t, testOptions(play.AtBoard))).see("Show the answer?") }
			lose().keys("enter").see("The answer is " + secret)
			d := lose().keys("0 enter").see("stays hidden").notSee(secret).keys("esc").more("title.history").
				keys("enter")
			d.button("results.reveal").see("The answer is " + secret).keys("esc enter").see(secret).
				notSee("Show answer")
		})
	}
}

func TestALongHistoryScrolls(t *testing.T) {
	options := testOptions(play.AtBoard)
	options.Guess.Remind = 0
	options.Guess.Max = 0
	d := drive(t, options)
	for _, n := range guess.Classic().All()[:30] {
		d.guesses(n.String())
	}
	d.notSee("1023").keys(strings.Repeat("up ", 50)).see("1023").keys("down").notSee("1023")
}

package model

import (
	"testing"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/room"
	"caicai/model/play"
	"caicai/model/ui"
	"caicai/views/text"
)

func (d *driver) beginWithRepeats(mode guess.Mode) *driver {
	return d.begin(guess.NewSetup(mode, guess.RepeatsPreset.Rules()))
}

func TestEachPresetStartsItsGame(t *testing.T) {
	for _, p := range guess.Presets() {
		t.Run(string(p), func(t *testing.T) {
			d := drive(t, testOptions(play.AtMenu))
			d.setUp("title.guess").set("setup.preset", d.say("preset."+text.ID(p))).keys("enter n")
			if got := d.game().Setup(); got != guess.NewSetup(guess.ClassicMode, p.Rules()) {
				t.Errorf("the preset %s gave the setup %+v, want a classic game under %+v", p, got, p.Rules())
			}
		})
	}
}

func TestTheSingleOptionsKeepTheRulesPlayable(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).setUp("title.guess")
	d.set("setup.leading_zero", "on").set("setup.digits", "6").see("your own").set("setup.repeats", "on").
		pick("setup.digits").keys("right")
	d.set("setup.range", "1-7").notSee("Leading 0").keys("enter n")
	if got := d.game().Setup().Rules; got != (guess.Rules{Digits: 5, Range: guess.OneToSeven, Repeats: true}) {
		t.Errorf("the rules are %+v, want five digits from 1 to 7, with repeats", got)
	}
}

func TestNotesKeepToTheRange(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).beginWithRepeats(guess.ClassicMode).keys("n 0 7 9 left space")
	got := d.game().Board().Grid.Out(4)
	want := guess.DigitsOf(6)
	if got != want {
		t.Errorf("the digits %v are out, want %v", got.List(), want.List())
	}
}

func TestAMaskedSecretsFaultNamesNoDigit(t *testing.T) {
	drive(t, testOptions(play.AtMenu)).beginWithRepeats(guess.FriendMode).keys("118").see("Use only 1 to 6").
		notSee("8 is")
}

func TestARefusedDigitNamesTheSettingThatAllowsIt(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).beginWithRepeats(guess.ClassicMode)
	d.keys("1127").see("7 is not in this game").notSee("Range 1-7").keys("enter").see("Range 1-7")
	drive(t, testOptions(play.AtMenu)).beginWithRepeats(guess.FriendMode).keys("1127 enter").see("Use only 1 to 6").
		notSee("1-7")
}

func TestAnImpossibleClueNamesTheSettingThatAllowsIt(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).
		begin(guess.NewSetup(guess.ReverseMode, guess.Rules{Digits: 4, Range: guess.OneToSix}))
	d.keys("01 enter").see("No number gives 0A1B", "Range 1-7")
}

func TestEachSetOfRulesHasItsOwnRecord(t *testing.T) {
	d := prepare(t, testOptions(play.AtBoard), engine.NewSource(), inMemory(t)).launch()
	d.guesses(d.secret()).wait().beginWithRepeats(guess.ClassicMode)
	d.guesses(d.secret()).wait()
	stats, err := d.shared.Player.Store.Statistics(d.shared.Player.Today())
	if err != nil || len(stats.Guess) != 2 {
		t.Errorf("Statistics() has the records %+v (error %v), want two", stats.Guess, err)
	}
}

func TestARoomTakesOtherRules(t *testing.T) {
	p := drive(t, testOptions(play.AtMenu)).hosting(room.Race, 1)
	p.send(p.request(ui.RoomRules{Rules: room.DefaultRules(room.Race)})).set("setup.preset", "1-6 with repeats").
		keys("enter").see("1-6 with repeats")
	p.keys("enter").guesses("1122").see("1 1 2 2", "guess 2 of 8")
}

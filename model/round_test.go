package model

import (
	"strings"
	"testing"
	"time"

	"caicai/engine/guess"
	"caicai/engine/rps"
	"caicai/model/play"
	"caicai/views/text"
)

func (d *driver) thrown(want string) *driver {
	d.t.Helper()
	var got strings.Builder
	for _, r := range d.match().Rounds() {
		got.WriteString(r.Player.String())
	}
	if got.String() != want {
		d.t.Fatalf("threw %q, want %q", got.String(), want)
	}
	return d
}

func TestEveryWayToThrow(t *testing.T) {
	for script, want := range map[string]string{
		"h s c": "RSP", "H S C": "RSP", "ｈ Ｓ ３": "RSP", "1 2 3": "RSP", "r": "R", "布": "P",
		"enter right enter right enter right enter left enter": "RSPRP",
		"hgcpsih": "RPSR",
	} {
		t.Run(script, func(t *testing.T) {
			drive(t, testOptions(play.AtMatch)).keys(script).thrown(want)
		})
	}
}

func TestTheMenuShowsTheRulesFirst(t *testing.T) {
	drive(t, testOptions(play.AtMenu)).keys("enter").see("smashes scissors", "is a tie").keys("enter h").thrown("R")
}

func TestAWrongKeySaysSoAndPlaysNoRound(t *testing.T) {
	options := testOptions(play.AtMatch)
	options.Flags.Language = text.Chinese
	drive(t, options).keys("x").see("对不起，您输入的信息有误！", "h 出石头").thrown("").keys("h").notSee("对不起")
}

func TestPTellsWherePaperIs(t *testing.T) {
	drive(t, testOptions(play.AtMatch)).resize(40, 12).keys("p").see("Paper is c").thrown("")
}

func TestTheCountHidesTheResultBrieflyAndThenStops(t *testing.T) {
	d := drive(t, testOptions(play.AtMatch))
	if len(d.timers) > 0 {
		t.Fatal("a timer runs while nothing moves")
	}
	d.keys("h").see("One,", "rounds 0").wait().see("rounds 1").notSee("One,")
	if d.waited > 600*time.Millisecond {
		t.Errorf("the count took %v, want at most 600ms", d.waited)
	}
}

func TestAKeyFinishesTheCountAndIsKept(t *testing.T) {
	d := drive(t, testOptions(play.AtMatch)).keys("h c").see("rounds 1").thrown("RP")
	before := d.screen()
	d.tickOnce()
	if d.screen() != before {
		t.Errorf("the first round's timer hurried the second count:\n%s", d.screen())
	}
	d.keys("g").see("rounds 2", "Win rate")
}

func TestEscKeepsTheMatchAndDiscardingAsks(t *testing.T) {
	d := drive(t, testOptions(play.AtMatch)).keys("hs esc").pick("title.rps").see("in progress · round 3")
	d.keys("n enter enter").thrown("RS")
	d.keys("esc n y enter").thrown("")
}

func TestResultsOfferAgainAndMenuAndQuitOnQ(t *testing.T) {
	drive(t, testOptions(play.AtMatch)).keys("h q").see("Round by round").keys("enter").thrown("")
	drive(t, testOptions(play.AtMatch)).keys("h q").button("results.menu").see("Two games").notSee("in progress")
	if d := drive(t, testOptions(play.AtMatch)).keys("h q").notSee("Quit").keys("q"); !d.quitting {
		t.Error("Quit did not quit")
	}
}

func TestTheRoundListScrollsToTheFirstRound(t *testing.T) {
	d := drive(t, testOptions(play.AtMatch)).keys("c" + strings.Repeat("h", 99) + " g")
	d.see("100 Rock").notSee("1 Paper Rock").keys("end").see("rounds 100", "2 Rock").notSee("100 Rock")
}

func (d *driver) face(setup rps.Setup) *driver {
	return d.send(d.request(play.NewMatch{Setup: setup}))
}

func TestTheSetupScreenChoosesRivalAndLength(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).setUp("title.rps").set("setup.opponent", "Reader").
		set("setup.match", "N rounds")
	d.set("setup.length", "40").keys("left left enter enter")
	got := d.match().Setup()
	want := (rps.Setup{Opponent: rps.ReaderRival, Rounds: 29})
	if got != want {
		t.Errorf("setup %+v, want %+v", got, want)
	}
}

func TestAFriendsThrowStaysHiddenUntilBothAreIn(t *testing.T) {
	after := func(keys string) *driver {
		return drive(t, testOptions(play.AtMenu)).face(rps.Setup{Opponent: rps.FriendRival, FirstTo: 1}).keys(keys)
	}
	rock := after("a").see("ready").View()
	paper := after("d").View()
	if rock != paper {
		t.Errorf("the screen tells rock from paper:\n%s\n%s", rock, paper)
	}
	after("h").see("Sorry", "a s d").thrown("")
	after("k d").wait().see("Scissors cut paper", "Right won the match").keys("a j enter").see("rounds 1", "Play again")
}

func TestOnlyTheResultsNameTheHabit(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).face(rps.Setup{Opponent: rps.HabitRival})
	d.keys("hhh g").notSee("Its habit").keys("q").see("Its habit: it")
}

func TestTheSealComesBeforeTheThrowAndIsOpenedBehindAKey(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).face(rps.Setup{Opponent: rps.ReaderRival})
	seal := d.match().Seal()
	d.notSee("seal").notSee(seal).keys("?").see("v seals").keys("esc v").see("seal: " + seal).keys("h g").notSee(seal)
	d.keys("v").see(d.match().Rounds()[0].Sealed(), seal).keys("q").notSee(seal).keys("v").see(seal)
}

func TestTheReaderShowsItsMindUnlessToldNotTo(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtMenu).face(rps.Setup{Opponent: rps.ReaderRival})
	d.keys(strings.Repeat("h", 21)).notSee("I expected").wait().
		see("I expected rock", "read lately", "I see a habit. You threw rock")
	d.keys(strings.Repeat("sc", 7)).wait().see("shaken that habit off")
	d.keys("esc").more("title.settings").choose("settings.talk").keys("esc esc").choose("menu.continue").
		notSee("read lately")
	d.keys("q").see("% readable", "Over the whole match").notSee("Lower is").button("results.share").
		see("of my 35 throws")
	d.keys("esc left enter " + strings.Repeat("h", 60) + " q").see("Lower is better, and your best is")
}

func TestStatisticsSayWhyTheyLackTheLastMatchsHabit(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtMenu)
	d.face(rps.DefaultSetup()).keys(strings.Repeat("h", 300) + " q").face(rps.DefaultSetup()).
		keys(strings.Repeat("hsc", 8) + " q esc")
	stats, err := d.shared.Player.Store.Statistics("")
	report := strings.Join(d.shared.Look.Text.OverallHabits(stats), " ")
	if err != nil || !strings.Contains(report, "other matches outweigh it") {
		t.Errorf("OverallHabits() = %q (error %v), want \"other matches outweigh it\" in it", report, err)
	}
}

func TestCrackingAHabit(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtMenu).face(rps.Setup{Opponent: rps.HabitRival}).keys("hschh").wait().
		see("You Ro Sc Pa Ro Ro")
	habit := d.match().Habit()
	d.keys("n").choose("habit_name.slow_answer").see("Not that", "in 5 rounds").keys("hhhh n").see("in 1 round").
		notSee("Favours")
	d.keys("h n").choose("habit_name."+text.ID(habit)).see("Cracked, in 10 rounds", "1 of 11")
	for range 10 {
		if d.face(rps.Setup{Opponent: rps.HabitRival}).match().Habit() == habit {
			t.Fatal("a cracked habit was dealt again")
		}
	}
}

func TestFriendsGiveTheirNames(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).setUp("title.rps").set("setup.opponent", "Friend").
		set("setup.match", "best of 3")
	d.choose("setup.name_0").atOnce("Jack Quinn\r").choose("setup.name_1").send(pasted("王\u202e小明\x1b")).
		keys("0123456").see("at most 12")
	d.keys("enter").pick("setup.opponent").keys("enter enter a k").wait().see("Jack Quinn wins!", "王小明012345", "● ○")
	d.begin(guess.NewSetup(guess.FriendMode, guess.Classic())).see("Jack Quinn: type a secret for 王小明012345")
}

func TestTheRulesEndWithGoodLuckAndComeOnce(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).choose("title.rps").see("c paper. Good luck!")
	d.keys("esc").choose("title.rps").see("round 1")
}

package model

import (
	"regexp"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/room"
	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/views/text"
)

func (d *driver) duel() *driver {
	return d.begin(guess.NewSetup(guess.DuelMode, guess.Classic())).guesses("5678")
}

func TestTheMenuShowsTheWaysToPlayAndRemembersTheLast(t *testing.T) {
	data := inMemory(t)
	d := visitWith(t, data, play.AtMenu).see("● Random", "Habit", "Reader it learns", "Friend", "Statistics")
	d.keys("right").set("menu.length", "best of 5").pick("rival.reader").keys("enter enter")
	got := d.match().Setup()
	want := (rps.Setup{Opponent: rps.ReaderRival, FirstTo: 3})
	if got != want {
		t.Errorf("setup %+v, want %+v", got, want)
	}
	d = visitWith(t, data, play.AtMenu).see("● Reader", "best of 5").keys("down").
		see("1A2B", "● Classic", "Evil", "Reverse", "Duel")
	d.keys("right down left").see("▸ Guess the Number").keys("right down enter n").see("evil", "guess 1")
}

func TestTheLanguageKeyIsNamedInTheOtherLanguage(t *testing.T) {
	drive(t, testOptions(play.AtMenu)).resize(40, 12).see("l 中文").keys("l").see("石头剪刀布", "l English").keys("l").
		see("Rock")
	options := testOptions(play.AtMenu)
	options.Flags.Language = text.TraditionalChinese
	drive(t, options).see("剪刀石頭布", "統計").keys("l").see("l 繁體中文").keys("l").see("統計")
}

func TestASavedZhStaysSimplifiedInTaiwan(t *testing.T) {
	data := inMemory(t)
	options := testOptions(play.AtMenu)
	visitWith(t, data, play.AtMenu).keys("l")
	options.Defaults.Language = text.TraditionalChinese
	launch(t, options, engine.NewSource(), data).see("统计")
	launch(t, options, engine.NewSource(), inMemory(t)).see("統計")
}

func TestTheNumberTurnsOverInUnderASecondUnlessStopped(t *testing.T) {
	win := func(d *driver) *driver {
		return d.begin(guess.NewSetup(guess.ClassicMode, guess.Rules{Digits: 3})).guesses(d.secret())
	}
	waited := win(drive(t, testOptions(play.AtMenu)))
	first := waited.screen()
	last := waited.wait().screen()
	if first == last || waited.waited*guess.MaxDigits/3 >= time.Second {
		t.Errorf("after %v the screen is\n%s\nwant it changed, in under a second at the most digits",
			waited.waited, last)
	}
	still := drive(t, testOptions(play.AtMenu))
	still.shared.Player.Settings.Animation = false
	cases := map[string]*driver{"a key": win(drive(t, testOptions(play.AtMenu))).atOnce("x"), "the setting": win(still)}
	for name, d := range cases {
		if d.screen() != last {
			t.Errorf("%s leaves\n%s\nwant\n%s", name, d.screen(), last)
		}
	}
}

func TestResultsCreditEachDigitAndPlaceTheGame(t *testing.T) {
	drive(t, testOptions(play.AtBoard)).guesses("1234 8049 8940").
		see("1 2 3 4○", "8● 0○ 4● 9○", "What luck!", "perfect play takes 5", "skill", "luck")
	drive(t, testOptions(play.AtBoard)).guesses("1234").keys("tab").guesses("8049 8940").see("got it in 3").
		notSee("What luck")
	drive(t, testOptions(play.AtBoard)).guesses("1234").keys("q y n").notSee("4○").notSee("perfect play").
		button("results.reveal").see("4○", "perfect play")

	d := visitWith(t, inMemory(t), play.AtMenu).withPast().begin(guess.DefaultSetup())
	d.guesses(d.secret()).see("a personal best", "▸ 1 ▇").button("results.again")
	d.guesses(d.secret()).see("10 wins in a row").notSee("personal best")
}

func TestANewPlayersFirstResultsLeaveTheMarkToTheReview(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtMenu).begin(guess.DefaultSetup())
	for range 5 {
		d.guesses(d.secret()).notSee("perfect play").button("results.again")
	}
	d.guesses(d.secret()).see("perfect play")
}

func TestAFriendsResultsSayWhoDidBetter(t *testing.T) {
	sender := drive(t, testOptions(play.AtBoard)).guesses("1234 8940").button("results.challenge").see("who did better")
	code := regexp.MustCompile(`[A-Z]{4}(-[A-Z]{4}){3}`).FindString(sender.screen())
	cases := map[string]string{
		"8940":           "You did better",
		"5678 8940":      "You are level",
		"1234 5678 8940": "They did better",
	}
	for guesses, want := range cases {
		friend := visitWith(t, inMemory(t), play.AtMenu).resize(40, 12).more("title.challenge").send(pasted(code)).
			keys("enter n").see("friend took 2")
		friend.guesses(guesses).see("challenge · results").resize(80, 24).see("Your friend took 2 guesses", want)
	}
}

func TestTheComputerTakesABeatThatAKeySkips(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).duel().see("4536 left").guesses("1234").see("thinking").notSee("3 4 2 7")
	d.keys("1").see("3 4 2 7", "1260 left").entryHolds("1").wait().entryHolds("1")
	if got := len(d.game().Boards()[1].Turns); got != 1 {
		t.Errorf("the computer has guessed %d times", got)
	}
	d.keys("ctrl+u").guesses(d.secret()).see("the computer's last chance").atOnce("\r").see("You beat the computer")
}

func TestAKeyThatSkipsTheLosingBeatAnswersNothing(t *testing.T) {
	setup := guess.NewSetup(guess.DuelMode, guess.Classic())
	d := drive(t, testOptions(play.AtMenu)).begin(setup).guesses("3427 1234") // its first guess
	d.atOnce("n").see("found your number", "Show the answer?", "guess 1").notSee("guess 2")
}

func TestWhoeverIsOnTheirLastChanceIsTold(t *testing.T) {
	drive(t, testOptions(play.AtMenu)).begin(guess.NewSetup(guess.FriendMode, guess.Classic())).
		guesses("1234 5678").notSee("Last chance").guesses("5678").see("Last chance, Player 2")
}

func TestTheDailyOffersTheRulesAndShowsItsStreak(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtMenu).choose("menu.today").see("Show the rules").keys("n")
	d.guesses(d.secret()).see("Days in a row: 1", "next number in 1 h 0 min", "▸ 1 ▇").keys("esc").see("1 day in a row")
}

func TestAnEarlierDayIsPlayedFromTheCalendarOutsideTheStreak(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtDaily)
	d.guesses(d.secret()).button("title.calendar").see("March 2026", "[ 7●]").keys("right").see("still secret", "[ 7●]")
	d.keys("left enter").see("2026-03-06", "played later").guesses("1023").keys("tab").see("numbers fit")
	d.guesses(d.secret()).notSee("Days in a row").button("title.calendar").see("[ 6○] 7●").keys("pgup").see("February")
	d.keys("esc").see("1 day in a row")
}

func TestStatisticsTabs(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtMenu)
	for i := range 6 {
		d.begin(guess.DefaultSetup()).guesses(strings.Join(strings.Fields("1023 1024 1025")[:3-i/3*3], " ")).
			guesses(d.secret())
	}
	d.begin(guess.NewSetup(guess.DuelMode, guess.Classic()))
	d.guesses("1234")
	_ = d.game().Enter(d.secret())
	d.game().ComputerGuess(guess.Spell(1, 2, 3, 4))
	d.shared.Player.Save(d.played(store.GuessKind))
	d.keys("esc").choose("title.statistics").see("Am I getting better? Yes.", "100 │", "skill in your last")
	d.resize(120, 40).keys("right").see("9 ·", "won 0, drawn 1, lost 0").notSee("0% (0").keys("right").
		see("start a streak")
}

func TestALargeWindowDrawsEachGuessOnceInTiles(t *testing.T) {
	d := drive(t, testOptions(play.AtBoard)).resize(120, 40).guesses("1234 1356").keys("78").notSee("▀").notSee("1st")
	for _, fact := range []string{"│1││2││3││4│", "0A1B", "│7││8││_│"} {
		if times := strings.Count(squeeze(d.screen()), fact); times != 1 {
			t.Errorf("%s is there %d times in\n%s", fact, times, d.screen())
		}
	}
	d.notSee("1234").keys("9012345678").see("789012345678", "Too long")
	drive(t, testOptions(play.AtMatch)).resize(110, 32).keys(strings.Repeat("hsc", 20)).wait().
		see("Round by round", "Wins minus").keys("q end").see("Win rate")
}

func TestHistoryMarksEveryAssistedGame(t *testing.T) {
	setup := guess.NewSetup(guess.EvilMode, guess.Rules{Digits: 3, LeadingZero: true})
	d := visitWith(t, inMemory(t), play.AtMenu).begin(setup).guesses("123").keys("tab y esc").
		begin(guess.DefaultSetup()).guesses("1023").keys("esc")
	for _, width := range []int{40, 64, 80} {
		d.resize(width, 24).more("title.history").see("assisted").keys("esc esc")
	}
}

func TestNoBeatComesBeforeTheReminder(t *testing.T) {
	setup := guess.NewSetup(guess.DuelMode, guess.Classic())
	setup.Remind = 1
	drive(t, testOptions(play.AtMenu)).begin(setup).guesses("5678 1234").see("Go on?")
}

func TestADailyFinishedDaysLaterIsOutsideTheStreak(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtDaily).guesses("1023")
	d.now = d.now.AddDate(0, 0, 4)
	d.keys("q").see("Give up this game?").keys("n").guesses(d.secret()).button("title.calendar").see("[ 7○]")
}

func TestALengthChosenOnTheMenuIsKept(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).keys("right").pick("menu.length")
	for _, want := range []string{"best of 3", "best of 5", "best of 7", "first to", "rounds", "endless", "best of 3"} {
		line := d.keys("right").pointedLine("menu.length")
		if !strings.Contains(line, "← "+want) && !strings.Contains(line, want+" →") {
			t.Fatalf("%q, want %q", line, want)
		}
	}
	d.keys("? esc").see("best of 3").setUp("title.rps").see("Opponent", "best of 3")
}

func TestTheGoodbyePrintsTheTextLastSharedOnceUnlessItIsSecret(t *testing.T) {
	goodbye := func(d *driver) string { return strings.Join(d.shared.Player.Farewell(d.shared.Look.Text), "\n") }
	challenge := drive(t, testOptions(play.AtBoard))
	challenge.guesses("1234 " + challenge.secret()).button("results.challenge")
	daily := drive(t, testOptions(play.AtDaily))
	daily.guesses("1234 " + daily.secret()).button("results.share")
	guest := drive(t, testOptions(play.AtMenu)).joining(room.Race).send(tea.KeyMsg{Type: tea.KeyCtrlR}).see("clipboard")
	for _, c := range []struct {
		d    *driver
		text string
		want int
	}{{challenge, "guess --challenge ", 1}, {daily, "4A0B", 1}, {guest, " join ", 0}} {
		if got := goodbye(c.d); strings.Count(got, c.text) != c.want {
			t.Errorf("Farewell() = %q, want %q in it %d times", got, c.text, c.want)
		}
	}
}

package model

import (
	"runtime"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"caicai/engine/guess"
	"caicai/engine/rps"
	"caicai/model/play"
	"caicai/views"
)

func TestEscFindsTheGameAliveUntilTheAnswerQuestionIsAnswered(t *testing.T) {
	for _, slip := range []string{"", "n", "0 enter", "y q y"} {
		t.Run(slip, func(t *testing.T) {
			d := drive(t, testOptions(play.AtBoard)).guesses(sevenWrong).keys(slip+" esc").
				see("guess 8 of 9", "Enter four digits")
			d.keys("esc").pick("title.guess").see("in progress · guess 8").keys("enter").
				guesses(firstSecret(guess.Classic())).see("in 8 guesses")
		})
	}
	t.Run("not at the limit", func(t *testing.T) {
		d := drive(t, testOptions(play.AtBoard)).guesses(nineWrong).keys("esc").see("ran out").notSee("in progress")
		d.keys("enter").see("Show the answer?")
	})
}

func TestKeysThatNobodyCouldHaveMeantAreIgnored(t *testing.T) {
	secret := firstSecret(guess.Classic())
	limited := rps.Setup{Opponent: rps.RandomRival, FirstTo: 5}
	for name, c := range map[string]struct {
		scene
		sent, shown string
	}{
		"results of a game":  {scene{"", play.AtBoard, pressing("")}, secret + "\r\r\r", "Play again"},
		"results of a match": {scene{"", play.AtMatch, pressing("h")}, "q\r", "Play again"},
		"giving up":          {scene{"", play.AtDaily, pressing("")}, "quick yes\r", "Give up?"},
		"the answer":         {scene{"", play.AtBoard, pressing("q")}, "yy\r", "Show the answer?"},
		"the daily's hint":   {scene{"", play.AtDaily, pressing("1023 enter")}, "\ty", "A hint marks"},
		"leaving a match":    {scene{"", play.AtMenu, facing(limited, "h")}, "qy", "counts as a loss"},
		"discarding": {scene{"", play.AtMatch, func(d *driver) {
			d.keys("h esc").pick("title.rps")
		}}, "ny", "Discard this"},
		"erasing": {scene{"", play.AtMenu, func(d *driver) {
			d.more("title.settings").pick("settings.erase")
		}}, "\ry", "cannot be undone"},
	} {
		t.Run(name, func(t *testing.T) {
			d := drive(t, testOptions(c.start))
			c.act(d)
			d.now = d.now.Add(time.Second)
			d.atOnce(c.sent).see(c.shown)
			d.now = d.now.Add(250 * time.Millisecond)
			d.atOnce("\ry").see(c.shown)
			d.now = d.now.Add(100 * time.Millisecond)
			d.atOnce("\r").notSee(c.shown)
			if d.quitting {
				t.Error("it quit")
			}
		})
	}
	if d := drive(t, testOptions(play.AtBoard)).atOnce("q\x03"); !d.quitting {
		t.Error("Ctrl+C was ignored too")
	}
}

func TestOnlyAHintThatWasMeantMarksTheDaily(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtDaily).keys("tab tab tab").see("Best guess").notSee("assisted")
	d.guesses("1023").keys("tab").see("part of a streak").keys("enter").notSee("assisted")
	d.keys("tab y").see("assisted", "numbers fit").keys("tab").notSee("Take one?")
}

func TestLeavingAMatchEarly(t *testing.T) {
	start := func(setup rps.Setup) *driver { return visitWith(t, inMemory(t), play.AtMenu).face(setup) }
	d := start(rps.Setup{Opponent: rps.RandomRival, FirstTo: 5}).keys("h q enter").see("round 2")
	d.keys("q y").see("counts as a loss").notSee("You won").keys("esc").choose("title.statistics").keys("left").
		see("matches 0-1-0")

	d = start(rps.Setup{Opponent: rps.FriendRival, Rounds: 3}).keys("a k q").see("has no result").keys("y").
		see("with no result")
	d.keys("esc").choose("title.statistics").keys("left").see("matches 0-0-0")

	start(rps.Setup{Opponent: rps.FriendRival}).keys("a k q").see("End this match?").keys("y").see("Left won")
	start(rps.Setup{Opponent: rps.RandomRival, Rounds: 3}).keys("h esc").pick("title.rps").keys("n").
		see("counts as a loss")
}

func TestDiscardingAfterAGuessIsGivingUp(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtMenu).begin(guess.NewSetup(guess.EvilMode, guess.Classic())).guesses("1234").
		keys("esc")
	d.pick("title.guess").keys("n").see("counts as giving up").keys("y esc").choose("title.statistics").keys("right").
		see("0% (0 of 1)")
}

func TestTypingAfterARefusal(t *testing.T) {
	for script, want := range map[string]string{
		"1123 enter 1234":        "1234",
		"1123 enter backspace 4": "1124",
		"1123 enter left 4":      "11243",
		"123 enter 4":            "1234",
	} {
		t.Run(script, func(t *testing.T) { drive(t, testOptions(play.AtBoard)).keys(script).entryHolds(want) })
	}
}

func TestInputMethods(t *testing.T) {
	for sent, want := range map[string]string{
		"剪刀\r": "S", "石头\r": "R", "布\r": "P", "剪子\r锤子\r石頭\r錘子\r": "SRRR", "剪刀。\r": "S", "剪刀石头布": "SRP",
		"你好\r": "", "剪\r": "", "布\r\r": "PP", "剪h\r": "RR",
	} {
		t.Run(sent, func(t *testing.T) { drive(t, testOptions(play.AtMatch)).atOnce(sent).thrown(want) })
	}
	for _, sent := range []string{"一二三四", "1，2，3，4", "1234。"} {
		t.Run(sent, func(t *testing.T) { drive(t, testOptions(play.AtBoard)).atOnce(sent + "\r").guessed("1234") })
	}
	cases := map[string]string{
		"好": "Show the answer?",
		"对": "Show the answer?",
		"要": "Show the answer?",
		"不": "Enter four",
	}
	for word, shown := range cases {
		t.Run(word, func(t *testing.T) { drive(t, testOptions(play.AtBoard)).keys("q").guesses(word).see(shown) })
	}
}

func TestCluesInAnyForm(t *testing.T) {
	for _, sent := range []string{
		"1234 -> 1 bull 1 cow\r1356\r2 strikes 1 ball\r", "1234 1 1；1356，2，1\r",
		"\x1b[200~Guess Clue\r1. 1234 1A1B\r2. 1356 1B2A\r\x1b[201~",
	} {
		t.Run(sent, func(t *testing.T) {
			drive(t, testOptions(play.AtMenu)).openHelper().atOnce(sent).see("17 numbers")
		})
	}
	d := drive(t, testOptions(play.AtMenu)).openHelper().send(pasted("682=1A 614=1B 206=2B 738=0A 780=1B")).
		see("option Leading 0")
	d.send(pasted("2468 One two")).see(`"2468 One two"`).send(pasted("682=1A")).see("6 8 2")

	d = drive(t, testOptions(play.AtMenu)).begin(guess.NewSetup(guess.ReverseMode, guess.Classic()))
	d.atOnce("5678=1A\r").see("another guess").atOnce("1 bull and 2 balls\r").see("1 2 3 4 │ 1A2B").
		atOnce("1 strike\r").see("1A0B")
}

func TestTheMenuFollowsTheDate(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtDaily).keys("q y y esc").pick("menu.today").see("gave up")
	d.now = d.now.Add(untilDateCheck(d.now) + time.Hour)
	d.send(clockMoved{}).see("not played")
	if wait := untilDateCheck(time.Date(2026, time.March, 7, 23, 59, 50, 0, time.UTC)); wait != 10*time.Second {
		t.Errorf("the date is next looked at in %v", wait)
	}
}

func TestHeldKeysAreBounded(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu))
	_, pending := d.Update(d.request(play.NewMatch{Setup: rps.DefaultSetup()}))
	for range 100 {
		d.send(burst(strings.Repeat("h", 1000)))
	}
	d.see("dropped").send(tea.KeyMsg{Type: tea.KeyCtrlC})
	if len(d.held.keys) > 20_000 || d.quitting {
		t.Fatalf("%d keys are held (quitting: %v), want at most 20000 and no quitting", len(d.held.keys), d.quitting)
	}
	d.run(pending)
	if len(d.match().Rounds()) < 10_000 || !d.quitting {
		t.Errorf("%d rounds were played (quitting: %v), want at least 10000 and quitting",
			len(d.match().Rounds()), d.quitting)
	}
}

func TestFinishedMatchesLeaveMemory(t *testing.T) {
	heap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	d := drive(t, testOptions(play.AtMenu))
	playMatches := func(count int) {
		for range count {
			d.face(rps.Setup{Opponent: rps.ReaderRival}).keys("hsc q").wait()
		}
	}
	playMatches(5)
	before := heap()
	playMatches(100)
	if heap()-before > 1<<20 { // each reader takes a tenth of that
		t.Errorf("100 matches took %d KiB, want at most 1024", (heap()-before)>>10)
	}
	d.see("Play again")
}

func TestTheCursorIsInTheEntry(t *testing.T) {
	for script, want := range map[string]string{"": "_", "12": "_", "123 left": "3", "q 1": "_", "i": ""} {
		t.Run(script, func(t *testing.T) {
			d := drive(t, testOptions(play.AtBoard)).keys(script)
			frame, cursor := d.shared.Look.Frame(d.top().Page(), 0, "", "")
			under := ansi.Cut(strings.Split(ansi.Strip(frame), "\n")[cursor.Row], cursor.Column, cursor.Column+1)
			if want == "" && cursor != (views.Cursor{}) || want != "" && under != want {
				t.Errorf("the cursor %+v is on %q, want %q (empty for no cursor)", cursor, under, want)
			}
		})
	}
}

func TestEscKeepsTheSolversClues(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).openHelper().guesses("1234 00").keys("esc enter enter").see("300 numbers")
	d.keys("esc enter").set("setup.keep_clues", "off").keys("enter").see("4536 numbers")
}

func TestAGuardDropsOnlyKeysThatDestroy(t *testing.T) {
	const down, right = "\x1b[B", "\x1b[C"
	d := drive(t, testOptions(play.AtMenu)).face(rps.Setup{Opponent: rps.HabitRival})
	d.atOnce("n" + strings.Repeat(down, 4) + "\r").see("▸ Rock, scissors, paper in turn")

	d = drive(t, testOptions(play.AtBoard)).atOnce("qy").see("Give up this game?").atOnce("n").
		notSee("Give up this game?")
	d.keys("ctrl+u").atOnce(firstSecret(guess.Classic())+"\r\r"+right).see("you got it", "▸ Review")
	d.send(keyNamed("esc")).atOnce("q")
	if !d.quitting {
		t.Error("the guard outlasted its screen")
	}
}

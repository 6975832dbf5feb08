package model

import (
	"encoding/base64"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/views/text"
)

func (d *driver) more(label text.ID) *driver {
	d.t.Helper()
	return d.choose("title.more").choose(label)
}

func (d *driver) secret() string { return d.game().Record().Events[0].Number.String() }

// withPast saves eight won games and an unfinished match.
func (d *driver) withPast() *driver {
	for i, wrong := range []int{6, 5, 5, 4, 6, 3, 4, 4} {
		g := guess.New(guess.DefaultSetup(), engine.SeededSource(testSeed).Stream("secret"))
		for _, typed := range append(strings.Fields(sevenWrong)[:wrong], firstSecret(guess.Classic())) {
			if err := g.Enter(typed); err != nil {
				d.t.Fatalf("Enter(%q): %v", typed, err)
			}
		}
		when := d.now.AddDate(0, 0, i-9)
		d.shared.Player.Store.Save(store.Game{ID: store.NewID(when), Origin: store.Dealt, Guess: g}, when, false)
	}
	m := rps.NewMatch(rps.DefaultSetup(), "")
	for i := range 30 {
		_ = m.Add(rps.Round{Player: rps.Throw(i % 3), Opponent: rps.Throw(i % 2)})
	}
	d.shared.Player.Store.Save(store.Game{ID: store.NewID(d.now), Origin: store.Dealt, Match: m}, d.now, false)
	return d
}

func TestContinueBringsBackTheSameBoard(t *testing.T) {
	data := inMemory(t)
	before := visitWith(t, data, play.AtBoard).guesses("1023").keys("n 1 right + enter tab y tab")
	if before.game().Phase() == guess.Over {
		t.Skip("1023 was the secret")
	}
	after := visitWith(t, data, play.AtMenu).see("▸ Continue").keys("enter")
	if after.screen() != before.screen() || after.secret() != before.secret() {
		t.Errorf("left as\n%s\nfound as\n%s", before.screen(), after.screen())
	}
}

func TestEveryModeResumes(t *testing.T) {
	for mode, script := range map[guess.Mode]string{
		guess.EvilMode:    "1234 5678",
		guess.ReverseMode: "00 00",
		guess.DuelMode:    "567801",
		guess.FriendMode:  "1234 5678 1023",
	} {
		t.Run(string(mode), func(t *testing.T) {
			data := inMemory(t)
			rules := guess.Classic()
			if mode == guess.DuelMode {
				rules.Digits = 6
			}
			before := visitWith(t, data, play.AtMenu).begin(guess.NewSetup(mode, rules)).guesses(script)
			if after := visitWith(t, data, play.AtMenu).keys("enter"); after.screen() != before.screen() {
				t.Errorf("left as\n%s\nfound as\n%s", before.screen(), after.screen())
			}
		})
	}
}

// readerWins plays scissors five times and counts the reader's wins.
func (d *driver) readerWins() int {
	before := d.match().Score().Losses
	return d.keys("sssss").match().Score().Losses - before
}

func TestTheReaderKeepsWhatItLearnedUntilItIsToldToForget(t *testing.T) {
	data := inMemory(t)
	reader := rps.Setup{Opponent: rps.ReaderRival}
	visitWith(t, data, play.AtMenu).face(reader).keys(strings.Repeat("s", 60))
	if wins := visitWith(t, data, play.AtMenu).keys("enter").see("rounds 60").readerWins(); wins != 5 {
		t.Errorf("resumed, it won %d of 5", wins)
	}
	d := visitWith(t, data, play.AtMenu)
	d.now = d.now.Add(time.Hour)
	if wins := d.face(reader).readerWins(); wins != 5 {
		t.Errorf("in the next match it won %d of 5", wins)
	}
	d.keys("q esc").more("title.settings").pick("settings.memory").keys("enter enter")
	if lessons, err := data.RememberedRounds(store.NewID(d.now.Add(time.Hour)), 100); len(lessons) > 0 || err != nil {
		t.Errorf("RememberedRounds() gave %d rounds (error %v), want none", len(lessons), err)
	}
}

func TestSettingsApplyAtOnceAndAreKept(t *testing.T) {
	data := inMemory(t)
	d := visitWith(t, data, play.AtMenu).more("title.settings").choose("settings.ascii").see("> ASCII only")
	d.choose("settings.animation").choose("settings.keys").choose("menu.language").see("设置")

	d = visitWith(t, data, play.AtMatch).see("r/p/s 出拳").notSee("─").keys("p r s h").thrown("PRS")
	if len(d.timers) > 0 {
		t.Error("the count runs with animation off")
	}
	d.keys("? tab esc").see("h/s/c 出拳").keys("p").see("改用 r/p/s").keys("tab p").thrown("PRSP")

	flagged := testOptions(play.AtMatch)
	flagged.Flags.Language = text.English
	launch(t, flagged, engine.SeededSource(1), data).see("h/s/c throw")
	visitWith(t, data, play.AtMenu).see("继续")
}

func TestSetupsAreRememberedAndRulesStopOnceAGameIsFinished(t *testing.T) {
	data := inMemory(t)
	d := visitWith(t, data, play.AtMenu).setUp("title.rps").set("setup.opponent", "Habit").keys("enter").see("smashes").
		keys("enter h q esc")
	d.setUp("title.guess").set("setup.digits", "5").set("setup.max", "10").keys("enter").see("Show the rules").
		keys("n q y n")

	visitWith(t, data, play.AtMenu).see("● Habit").keys("down").see("5 digits").keys("up enter").
		see("vs Habit", "round 1")
	visitWith(t, data, play.AtMenu).choose("title.guess").see("5 digits", "guess 1 of 10")
	launch(t, testOptions(play.AtMenu), engine.SeededSource(1), data).see("● Random").keys("down").notSee("5 digits")
}

func TestHistoryOpensResumesAndDiscards(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).withPast().more("title.history").see("1 of 9", "unfinished", "won in 5")
	d.keys("down enter").see("got it in 5").button("results.review").see("skill").keys("esc esc").see("2 of 9")
	d.keys("up enter").see("rounds 30").keys("esc").more("title.history")
	d.keys("x enter").see("1 of 9").keys("x y").see("1 of 8").keys("esc esc").choose("title.statistics").keys("left").
		see("start a record")
}

func TestHistoryScrollsPastWhatIsLoaded(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu))
	for range 30 {
		d.withPast()
	}
	d.more("title.history").keys(strings.Repeat("down ", 150)).see("151 of 270").keys("end").
		see("270 of 270", "▸ 2026-02-26")
	d.keys("pgup home").see("1 of 270", "unfinished")
}

func TestEraseAsksAndThenLeavesNothing(t *testing.T) {
	d := drive(t, testOptions(play.AtMatch)).keys("h esc").withPast().more("title.settings").pick("settings.erase")
	d.keys("enter enter").notSee("erased").keys("enter y").see("has been erased").keys("esc esc").notSee("Continue")
	d.more("title.history").see("No games yet")
}

func TestTheDailyHasOneAttemptAndStaysWithItsDay(t *testing.T) {
	data := inMemory(t)
	d := visitWith(t, data, play.AtDaily).see("2026-03-07").guesses("1234")
	secret := d.secret()
	d.now = d.now.Add(2 * time.Hour)
	d.guesses(secret).see("got it in 2", "Days in a row: 1")
	if strings.Contains(d.terminal.String(), "\x1b]52") {
		t.Error("the clipboard was written unasked")
	}
	d.button("results.share")

	_, encoded, _ := strings.Cut(strings.TrimSuffix(d.terminal.String(), "\a"), "\x1b]52;c;")
	copied, _ := base64.StdEncoding.DecodeString(encoded)
	farewell := strings.Join(d.shared.Player.Farewell(d.shared.Look.Text), "\n")
	result := regexp.MustCompile(`^caicai daily 2026-03-07 2/9\n[🟩🟨⬜]{4} \dA\dB\n🟩🟩🟩🟩 4A0B\nskill \d+$`)
	if !result.Match(copied) || !strings.HasPrefix(farewell, string(copied)) {
		t.Errorf("copied %q and said %q on exit, want the daily result in both", copied, farewell)
	}
	d.see(string(copied), "select it").keys("esc esc").pick("menu.today").see("not played")
	visitWith(t, data, play.AtMenu).pick("menu.today").see("won in 2").keys("right").choose("title.daily").
		see("got it in 2").notSee("Play again")
}

func TestDiscardingTheDailyIsGivingItUp(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtDaily).guesses("1234").keys("esc").more("title.history").keys("x y").
		see("gave up")
	d.keys("esc esc").pick("menu.today").keys("right").choose("title.daily").see("You gave up")
}

func TestAChallengeGivesTheSameGame(t *testing.T) {
	setup := guess.NewSetup(guess.ClassicMode, guess.Rules{Digits: 5}).WithMax(4)
	first := drive(t, testOptions(play.AtMenu)).begin(setup).keys("q y n").button("results.challenge")
	code := regexp.MustCompile(`[A-Z]{4}-[A-Z]{4}-[A-Z]{4}`).FindString(first.screen())

	friend := visitWith(t, inMemory(t), play.AtMenu).more("title.challenge")
	friend.keys(code[:13] + " enter").see("not right").keys("ctrl+u").send(pasted(code + "\n")).keys("enter n").
		see("guess 1 of 4")
	friend.keys("esc enter").guesses(first.secret()).see("got it in 1").notSee("Your friend").keys("esc").
		choose("title.statistics").see("Nothing here yet")
}

func TestExportFromTheMenu(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).withPast()
	d.shared.Abilities.ExportFolder = t.TempDir()
	d.more("menu.export").see("Wrote caicai-2026-03-07", ".xlsx").keys("right enter right enter")
	for pattern, want := range map[string]int{"*.json": 8 + 2, "*.csv": 1 + 8 + 45} {
		t.Run(pattern, func(t *testing.T) {
			paths, _ := filepath.Glob(filepath.Join(d.shared.Abilities.ExportFolder, pattern))
			data, err := os.ReadFile(strings.Join(paths, ""))
			if lines := strings.Count(string(data), "\n"); lines != want {
				t.Errorf("%s: %d lines, want %d (%v)", pattern, lines, want, err)
			}
		})
	}
}

func TestANoticeOutlastsFastKeysAndComesOnce(t *testing.T) {
	data := store.Open("")
	t.Cleanup(data.Close)
	d := visitWith(t, data, play.AtMatch).keys("hhh").see("not being saved", "no home folder")
	d.now = d.now.Add(readingTime)
	d.keys("h esc").notSee("not being saved").keys("enter").thrown("RRRR")
}

func TestCtrlCLetsEarlierKeysPlayFirst(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu))
	_, pending := d.Update(d.request(play.NewMatch{Setup: rps.DefaultSetup()}))
	d.keys("hsc ctrl+c h").run(pending)
	d.thrown("RSP")
	if !d.quitting {
		t.Error("still running")
	}
}

func TestASeededRunDoesNotOfferEarlierGames(t *testing.T) {
	data := inMemory(t)
	visitWith(t, data, play.AtMatch).keys("h")
	launch(t, testOptions(play.AtMenu), engine.SeededSource(1), data).notSee("Continue").notSee("in progress")
}

func TestEscKeepsWhatWasTypedInAGameWithoutEvents(t *testing.T) {
	drive(t, testOptions(play.AtMenu)).begin(guess.NewSetup(guess.EvilMode, guess.Classic())).
		keys("12 esc enter 34 enter").guessed("1234")
}

func TestAGameThatIsDecidedButNotClosedReadsAsTheStatisticsCountIt(t *testing.T) {
	data := inMemory(t)
	d := visitWith(t, data, play.AtMenu).begin(guess.NewSetup(guess.DuelMode, guess.Classic())).guesses("5678")
	for _, n := range guess.Classic().All() {
		if d.game().Outcome() == guess.Undecided && n.String() != d.secret() {
			d.guesses(n.String()).wait()
		}
	}
	if got := d.game().Phase(); got != guess.AskReveal {
		t.Fatalf("the duel is in phase %d, want the question of its answer", got)
	}
	visitWith(t, data, play.AtMenu).more("title.history").see(d.say("standing.lost")).
		notSee(d.say("history.unfinished"))
	exported := 0
	count := func(store.Entry, store.Game) error { exported++; return nil }
	if err := data.EachDecided(count); err != nil || exported != 1 {
		t.Errorf("EachFinished visited %d games, %v; want 1", exported, err)
	}
}

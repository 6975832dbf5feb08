package plain

import (
	"strings"
	"testing"
	"time"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/store"
	"caicai/model/play"
)

func onDisk(t *testing.T) *store.Store {
	data := store.Open(t.TempDir())
	t.Cleanup(data.Close)
	return data
}

// converse plays a line for each word of a script. It returns what was printed, and the game that was played last.
func converse(t *testing.T, data *store.Store, start play.Start, script string) (string, store.Entry) {
	t.Helper()
	var out strings.Builder
	setup := guess.Setup{Mode: guess.EvilMode, Rules: guess.Classic(), Max: 1}
	player := play.NewPlayer(play.Options{Start: start, Guess: setup}, engine.NewSource(), data, time.Now)
	if err := Run(t.Context(), strings.NewReader(strings.ReplaceAll(script, " ", "\n")), &out, player); err != nil {
		t.Fatal(err)
	}
	history, err := data.History(0, 1)
	if err != nil || history.Total == 0 {
		t.Fatalf("nothing was saved (%v) by\n%s", err, &out)
	}
	return out.String(), history.Entries[0]
}

func TestAHintFromWrongNotesCountsAndKeepsTheAnswerHidden(t *testing.T) {
	p := puzzle.Deal(puzzle.DefaultSetup().Spec(), engine.SeededSource(1).Stream("puzzle"))
	p.SetNotes(guess.Marks{}.CrossOut(guess.Cell{Digit: p.Answer().Digit(0), Place: guess.AnyPlace}))
	data := onDisk(t)
	data.Save(store.Game{ID: store.NewID(time.Now()), Origin: store.Dealt, Puzzle: p}, time.Now(), false)
	out, entry := converse(t, data, play.AtMenu, "c h 1 h")
	if strings.Contains(out, p.Answer().String()) || !strings.Contains(out, "is out, and that is wrong") ||
		entry.Puzzle.Hints != 1 {
		t.Errorf("counted %d hints, want 1 that names the wrong note and not the answer, in\n%s",
			entry.Puzzle.Hints, out)
	}
	if out, _ := converse(t, data, play.AtMenu, "c u h"); strings.Contains(out, "is wrong") {
		t.Errorf("undoing did not help:\n%s", out)
	}
}

func TestTheDailyAsksBeforeAnythingThatEndsTheStreak(t *testing.T) {
	for script, want := range map[string]struct {
		question string
		assisted bool
		outcome  guess.Outcome
	}{
		"h 0":   {question: "cannot be part of a streak"},
		"h 1":   {question: "cannot be part of a streak", assisted: true},
		"q 0":   {question: "ends your streak"},
		"q 1 0": {question: "ends your streak", outcome: guess.GaveUp},
	} {
		t.Run(script, func(t *testing.T) {
			wrong := "1023 "
			if guess.New(guess.DailySetup(guess.DayOf(time.Now())), nil).Record().Events[0].Number.String() == "1023" {
				wrong = "1024 "
			}
			out, entry := converse(t, onDisk(t), play.AtDaily, wrong+script)
			if !strings.Contains(out, want.question) || entry.Guess.Assisted != want.assisted ||
				entry.Guess.Outcome != want.outcome {
				t.Errorf("saved %+v, want %+v, after\n%s", entry.Guess, want, out)
			}
		})
	}
}

func TestTheMenuSaysWhatItLacksOnlyWhenAskedAndAMatchNamesItsKeysOnce(t *testing.T) {
	out, entry := converse(t, onDisk(t), play.AtMenu, "1 ㄅ 包 退出")
	if strings.Contains(out, "full screen") || strings.Count(out, "Keys:") != 1 || !strings.Contains(out, "Zhuyin") {
		t.Errorf("printed\n%s\nwant the keys once, a word on Zhuyin and none on the full screen", out)
	}
	if !entry.Finished || entry.Match.Rounds.Sum() != 1 {
		t.Errorf("saved %+v, want a finished match of one round", entry)
	}
	if out, _ := converse(t, onDisk(t), play.AtMenu, "? 1 h"); !strings.Contains(out, "full screen") {
		t.Errorf("? at the menu printed\n%s\nwant a word on the full screen", out)
	}
}

func TestPracticeAfterTheLimitLeavesTheGameLost(t *testing.T) {
	out, entry := converse(t, onDisk(t), play.AtBoard, "1234 2 5678 q 1")
	if !strings.Contains(out, "2. 5678") || entry.Guess.Outcome != guess.UsedUp || entry.Guess.Guesses != 1 ||
		!entry.Finished {
		t.Errorf("saved %+v, want a game used up after one guess, and 5678 as a second turn in\n%s", entry.Guess, out)
	}
}

package model

import (
	"testing"

	"caicai/engine/guess"
	"caicai/model/play"
)

func TestTheKeysOfTheNotes(t *testing.T) {
	for script, want := range map[string]string{
		"1":                  "1/1/1/1///",
		"1 1":                "1/1/1/1///",
		"896509842":          "0245689/0245689/0245689/0245689///",
		"1 +":                "//////1",
		"j 1 k 1 +":          "1//////1",
		"j 0 +":              "//////",
		"+":                  "//////",
		"1 r":                "//////",
		"1 backspace":        "//////",
		"right +":            "//////1",
		"l + +":              "//////1",
		"j j 7":              "/7/////",
		"k 7 space":          "///7///",
		"j j 7 k k +":        "/7/////7",
		"j j 7 k k 7 r":      "/7/////",
		"right + 1":          "1/1/1/1///1",
		"right + 1 r":        "//////1",
		"h h h h h h j +":    "012356789/4/4/4///4",
		"j 3 right + r":      "3//////",
		"1 2 u":              "1/1/1/1///",
		"1 2 u u y y":        "12/12/12/12///",
		"1 right + ctrl+u":   "//////",
		"1 right + ctrl+u u": "1/1/1/1///2",
		"s 1 k j d":          "//////",
	} {
		t.Run(script, func(t *testing.T) {
			d := drive(t, testOptions(play.AtBoard)).notSee("NOTES").keys("n " + script).see("NOTES")
			if d.game().Assisted() {
				t.Error("making notes marked the game as assisted")
			}
			if got, _ := d.game().Board().Grid.MarshalText(); string(got) != want {
				t.Errorf("the notes are %s, want %s (those struck from each place, then those in)", got, want)
			}
		})
	}
}

func TestADigitThatIsBothInAndOutIsPointedOut(t *testing.T) {
	drive(t, testOptions(play.AtBoard)).keys("n 5 right left +").see("5!", "both in and out").keys("r").see("5+").
		notSee("5!")
}

func TestOneKeyWritesWhatAClueSaysAndIsNoHint(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).hardPuzzle().keys("n c")
	rules := d.puzzle().Setup().Rules
	var want guess.Grid
	for _, clue := range d.puzzle().Clues() {
		want = want.With(clue.Marks(rules).Grid(rules))
		d.see(clue.Guess.String()).keys("space space down")
	}
	if got := d.puzzle().Notes(); got != want || want == (guess.Grid{}) || d.puzzle().Result().Assisted() {
		t.Errorf("the notes are %v and the result %+v, want %v and no hint", got, d.puzzle().Result(), want)
	}
}

func TestATickedClueIsSavedAndPassedOver(t *testing.T) {
	data := inMemory(t)
	visitWith(t, data, play.AtBoard).guesses("1234 1356").keys("n c t").see("√")
	visitWith(t, data, play.AtMenu).keys("enter").see("√").keys("n c").see("▸ 2").
		keys("up t").notSee("√")
}

func TestTheChosenClueStaysInView(t *testing.T) {
	d := drive(t, testOptions(play.AtBoard)).guesses("1023 1024 1025 1026 1027 1028").resize(40, 12)
	first := d.game().Board().Turns[0].Guess.String()
	d.keys("n c").see("1▸" + first)
}

func TestEnterOffersTheNumberThatTheNotesLeave(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtPuzzle).keys("n")
	answer := d.puzzle().Answer()
	for place := range answer.Len() {
		d.keys("down " + answer.String()[place:place+1] + " r +")
	}
	d.see("The notes leave " + answer.String()).keys("enter").entryHolds(answer.String())
	d.keys("ctrl+u enter").entryHolds(answer.String()).keys("enter").see("Solved at the first try")
}

func TestTheLegendStaysThroughEveryHintOfABeginner(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).hardPuzzle()
	for range 40 {
		d.keys("tab").see("right digit, right place", "right digit, wrong place")
	}
}

func TestAnAnswerTypedInTheNotesCanBeMovedToTheEntry(t *testing.T) {
	d := drive(t, testOptions(play.AtBoard)).keys("n 9 left 1627 enter").see("Was 1627 your answer?")
	d.keys("y").entryHolds("1627").see("9×").notSee("1×")
	d.keys("n 3458 enter enter").notSee("NOTES").see("3× 4× 5×")
	drive(t, testOptions(play.AtBoard)).guesses("1235").keys("n 1235 enter").notSee("your answer?")
}

func TestNotesThatLeaveNoNumberOfferNoneAndEndACase(t *testing.T) {
	d := drive(t, testOptions(play.AtBoard)).keys("n s j 9 + j 2 + j 01345678 j 5 +")
	d.see("WHAT IF", "what you supposed is false", "d drop").keys("enter").entryHolds("")
}

func TestOneKeyMendsAWrongNote(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).hardPuzzle()
	first := d.puzzle().Answer().String()[:1]
	d.keys("n " + first + " c space esc tab tab").see("that is wrong").keys("w").notSee("that is wrong")
	if notes := d.puzzle().Notes(); !notes.Allows(d.puzzle().Answer()) || notes == (guess.Grid{}) {
		t.Errorf("the notes are %v, want only the wrong one gone", notes)
	}
}

func TestADigitAmongTheCluesGoesBackToTheGrid(t *testing.T) {
	drive(t, testOptions(play.AtBoard)).guesses("1235").keys("n c 4 +").see("4+").keys("7 7").see("crossed out already")
}

func TestAnAnswerAfterTheNotesReplacesAFullEntry(t *testing.T) {
	drive(t, testOptions(play.AtBoard)).keys("1234 n esc 5678").entryHolds("5678")
	drive(t, testOptions(play.AtBoard)).keys("12 n esc 56").entryHolds("1256")
}

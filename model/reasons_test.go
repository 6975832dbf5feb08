package model

import (
	"strings"
	"testing"

	"caicai/engine/guess"
	"caicai/model/play"
)

// hardPuzzle opens one that needs supposing. Its clues are fixed, since a seed deals
// differently from release to release.
func (d *driver) hardPuzzle() *driver {
	clues, err := guess.ReadClues("1238=0A1B 4389=2A0B 5082=1A0B 4679=1A1B", guess.Classic())
	if err != nil {
		d.t.Fatalf("ReadClues: %v", err)
	}
	return d.send(d.request(play.GivenPuzzle{Rules: guess.Classic(), Clues: clues}))
}

// toSupposition steps through a solution to the first line of its first supposition.
func (d *driver) toSupposition() *driver {
	d.t.Helper()
	for range 20 {
		if d.shows(d.say("technique.suppose")) {
			return d
		}
		d.keys("right")
	}
	d.t.Fatalf("nothing is supposed in\n%s", d.screen())
	return d
}

func TestAHintSaysWhereToLookBeforeItGivesTheStep(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).hardPuzzle().keys("tab").see("No B: look at", "assisted").notSee("So ")
	d.keys("tab").notSee("look at").see("So ").notSee("(clue")
	if hints := d.puzzle().Result().Hints; hints != 1 {
		t.Errorf("one step counts as %d hints", hints)
	}
	drive(t, testOptions(play.AtBoard)).guesses("1234 1356").keys("tab").see("Nothing right: look at 1356").
		notSee("are out").
		keys("tab").see("are out")
}

func TestHintsAloneSolveAHardPuzzleAtEverySize(t *testing.T) {
	for _, size := range [][2]int{{40, 12}, {80, 24}, {120, 40}} {
		d := drive(t, testOptions(play.AtMenu)).resize(size[0], size[1]).hardPuzzle()
		for presses := 0; !d.shows("whole answer"); presses++ {
			if presses == 80 {
				t.Fatalf("the hints do not end in\n%s", d.screen())
			}
			d.keys("tab")
		}
		if noted, _ := d.puzzle().Notes().With(guess.Classic().Grid()).Number(4); noted != d.puzzle().Answer() {
			t.Errorf("the notes spell %v, want %v", noted, d.puzzle().Answer())
		}
	}
}

func TestTheNextPressShowsWhichNoteIsWrong(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).hardPuzzle()
	digit := d.puzzle().Answer().String()[:1]
	d.keys("n " + digit + " enter tab").see("one of your notes is wrong").notSee("say that")
	d.keys("tab").see("Your notes say that " + digit + " is out").keys("n u").notSee("is wrong")
	drive(t, testOptions(play.AtBoard)).guesses("1235").keys("n right + enter tab").see("notes is wrong").keys("tab").
		see("say that 1 is in")
}

func TestASuppositionComesALineAtATime(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).resize(120, 40).hardPuzzle().keys("q y").button("results.solution").
		toSupposition()
	first := d.screen()
	lines := 1
	for ; !d.shows("That cannot be"); lines++ {
		if shown := strings.Count(d.screen(), "  - "); shown != lines {
			t.Fatalf("%d lines, want %d in\n%s", shown, lines, d.screen())
		}
		d.see("for now").keys("right")
	}
	d.notSee("for now").keys("right" + strings.Repeat(" left", lines))
	if d.screen() != first {
		t.Errorf("going back gives\n%s\nwant\n%s", d.screen(), first)
	}
}

func TestACaseLooksDifferentIsSavedAndIsDroppedOrKept(t *testing.T) {
	for _, start := range []play.Start{play.AtBoard, play.AtPuzzle} {
		data := inMemory(t)
		visitWith(t, data, start).keys("n 1 s 2 right + up").see("1× 2~ 3?", "d to drop")
		d := visitWith(t, data, play.AtMenu).keys("enter n").see("1× 2~ 3?")
		d.keys("up d").see("1× 2 3 4").notSee("for now").keys("u a").see("1× 2× 3+").notSee("for now")
	}
}

func TestAReviewSaysWhyAndOffersTheLastCluesAsAPuzzle(t *testing.T) {
	d := drive(t, testOptions(play.AtBoard)).guesses("1234 1235 5367 2890 8049 8409 8940").button("results.review")
	d.keys("down").see("As good as any guess").notSee("best guess")
	d.keys("down").see("clue 1 had ruled it out", "could have left up to", "would have left at most")
	d.keys("down").see("tested 3 and 5 again")
	d.keys("down down down").see("could have been worked out").notSee("best guess").keys("p").
		see("practice", "Which number fits")
	d.guesses("8940").see("Solved").button("results.back").see("could have been worked out")
}

func TestPlusInTheRowOfAPlacePutsTheDigitThere(t *testing.T) {
	drive(t, testOptions(play.AtBoard)).keys("n down down right + down").see("1+", "2nd · 1 · · · · · · · ·")
}

func TestTheBestGuessNeedNotWaitForASupposition(t *testing.T) {
	secret := firstSecret(guess.Classic())
	absent := strings.TrimLeft("12345", secret)[:1]
	opening := secret[:1] + secret[3:]
	twoGuesses := func() *driver {
		d := drive(t, testOptions(play.AtBoard))
		return d.guesses(opening + secret[2:3] + absent).guesses(opening + absent + secret[2:3])
	}
	known := twoGuesses()
	known.shared.Player.Settings.HadFirstGame = true
	known.keys("tab tab").see("Suppose").notSee("Best guess").keys("b").see("Best guess")
	// A first game has no supposition at all.
	twoGuesses().keys("tab y tab").see("Nothing simple").notSee("Suppose").keys("tab").see("Best guess")
}

func TestASolutionEndsOnTheStepThatSpellsTheNumber(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).hardPuzzle().keys("q y").button("results.solution").keys("end").
		see("The number is", "Step")
	if last := d.screen(); d.keys("right").screen() != last {
		t.Errorf("after the last step comes\n%s", d.screen())
	}
}

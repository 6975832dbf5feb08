package model

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"caicai/engine/reason"
	"caicai/engine/store"
	"caicai/model/course"
	"caicai/model/play"
	"caicai/model/ui"
	"caicai/views/text"
)

// lesson opens one by its place in the course.
func (d *driver) lesson(position int) *driver {
	return d.send(d.request(ui.Lesson{Lesson: course.Lessons()[position-1]}))
}

var instruction = regexp.MustCompile(
	`Press (\d), and then \+|Press (\d)\.|Press (↓|↑|s|d) to|(?:Try|Only) (\d+)(?:\. It| is left\.)|(The answer is:)`)

// doPage presses Tab, and then only the keys that the screen names, until the page is done.
func (d *driver) doPage() *driver {
	d.t.Helper()
	for presses := 0; !d.shows("Press Enter to go on"); presses++ {
		if presses == 60 {
			d.t.Fatalf("the page does not end:\n%s", d.screen())
		}
		told := instruction.FindStringSubmatch(d.keys("tab").screen())
		switch {
		case told == nil:
		case told[1] != "":
			d.keys(told[1] + " +")
		case told[4]+told[5] != "":
			d.keys(told[4] + " enter")
		default:
			d.keys(strings.NewReplacer("↓", "down", "↑", "up").Replace(told[2] + told[3]))
		}
	}
	return d
}

func TestANewPlayerIsLedThroughTheCourseToPuzzles(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtMenu).choose("title.puzzle").see("I know the game").keys("enter")
	for _, l := range course.Lessons() {
		for !d.shows("Again") {
			d.doPage().keys("enter")
		}
		d.keys("enter")
		if l.EndsFirstPart() {
			first := d.see("Which number fits").openPuzzle()
			isOutside := func(s reason.Step) bool { return !s.IsWithin(course.FirstCases()) }
			if slices.ContainsFunc(slices.Collect(reason.Steps(first.Setup().Rules, first.Clues())), isOutside) {
				t.Errorf("the first puzzle, %v, needs more than has been taught", first.Clues())
			}
			d.answerPuzzle().keys("esc").lesson(l.Position() + 1)
		}
	}
	if course.Finished(d.shared.Player.Store.Settings()) != len(course.Lessons()) || d.progress().Rated != nil {
		t.Errorf("the progress is %+v, want every lesson done and nothing rated", d.progress())
	}
}

func TestAPlayerWhoKnowsTheGameIsAskedOnce(t *testing.T) {
	data := inMemory(t)
	visitWith(t, data, play.AtMenu).choose("title.puzzle").choose("course.decline").answerPuzzle()
	visitWith(t, data, play.AtMenu).choose("title.puzzle").see("Which number fits")
}

func TestALessonThatWasLeftGoesOnFromItsPageAndEarnsNothing(t *testing.T) {
	data := inMemory(t)
	visitWith(t, data, play.AtMenu).pick("title.puzzle").see("start here").lesson(1).
		keys("enter enter b enter enter").see("3 of 6").keys("left").see("2 of 6").keys("right esc")
	d := visitWith(t, data, play.AtMenu).pick("title.puzzle").notSee("start here").see("0 of 12")
	d.keys("enter").see("3 of 6").keys("left left").see("1 of 6")
}

func TestContinueOpensALearnersHalfDoneLessonUntilItIsFinished(t *testing.T) {
	data := inMemory(t)
	visitWith(t, data, play.AtMenu).lesson(1).keys("enter enter b enter enter esc")
	d := visitWith(t, data, play.AtMenu).see("Continue").keys("enter").see("3 of 6")
	for !d.shows("Again") {
		d.doPage().keys("enter")
	}
	visitWith(t, data, play.AtMenu).notSee("Continue")
}

func TestEnterSkipsNoPageAndTwoMissesShowTheWay(t *testing.T) {
	d := drive(t, testOptions(play.AtMenu)).lesson(4).keys("enter enter").see("1 of 6", "2 marks to make")
	d.keys("9").see("in your notes already").keys("7 +").see("Not 7. The secret could be").notSee("Press 4")
	d.keys("4 enter").see("Do not cross out 4", "Press 4, and then +").keys("4 + 5 +").see("Right!")
}

func TestAMissedPuzzleOffersTheLessonThatItNeeded(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtMenu)
	d.send(d.request(play.PracticePuzzle{Technique: reason.BySwapping}))
	d.keys("q y").button("results.lesson").see("Swap", "1 of 6")
}

// firstLesson is the keys of the first lesson, without a miss.
const firstLesson = "enter enter right enter enter down down enter enter b enter enter 1 enter enter 1 enter enter"

// atPage opens a page of a lesson in a language.
func atPage(t *testing.T, lang text.Language, l course.Lesson, page int) *driver {
	data := inMemory(t)
	data.ChangeSettings(func(s *store.Settings) {
		s.Language = string(lang)
		s.Course[l.Number].Page = page
	})
	return visitWith(t, data, play.AtMenu).lesson(l.Position())
}

func TestEveryPageFitsWithItsReplyAndItsWay(t *testing.T) {
	for _, lang := range text.Languages() {
		for _, l := range course.Lessons() {
			for page := range course.Start(l, store.Settings{}).Pages() {
				d := atPage(t, lang, l, page)
				for _, keys := range []string{"", "right enter 987 enter", "tab", "tab tab tab"} {
					if _, hidden := d.keys(keys).shared.Look.Scrolling(d.top().Page()); hidden > 0 {
						t.Fatalf("after %q, %d lines are out of view in\n%s", keys, hidden, d.screen())
					}
				}
			}
		}
	}
}

func TestAnAnswerTypedInALessonsNotesIsNoMiss(t *testing.T) {
	d := atPage(t, text.English, course.Lessons()[3], 5).keys("n 123574 enter").see("Was 574 your answer?")
	d.keys("y").entryHolds("574").notSee("Tab writes").keys("enter").see("You solved it")
}

func TestFiveFirstPuzzlesLeadBackToTheCourse(t *testing.T) {
	d := visitWith(t, inMemory(t), play.AtMenu)
	d.send(d.request(play.FirstPuzzle{}))
	for range 4 {
		d.answerPuzzle().notSee("Next lesson").keys("enter")
	}
	d.answerPuzzle().see("▸ Next lesson").keys("enter").see("1 of 6")
}

func TestAMarkInTheWrongRowIsCalledThat(t *testing.T) {
	atPage(t, text.English, course.Lessons()[4], 1).keys("4 +").see("wrong row", "could be").keys("down down 4 +").
		see("Right!")
}

func TestAForgottenPlusIsNoMiss(t *testing.T) {
	d := atPage(t, text.English, course.Lessons()[1], 2).keys("2 5 8").see("One digit at a time")
	d.keys("+ 5 + 8 +").see("Right!")
}

func TestRandomKeysLeaveEveryPageDoable(t *testing.T) {
	keys := strings.Fields("0 1 2 3 4 5 6 7 8 9 + + r u y c t s d a n space enter tab up down right ctrl+u backspace")
	rng := rand.New(rand.NewPCG(30, 1))
	for _, l := range course.Lessons() {
		for page := range course.Start(l, store.Settings{}).Pages() {
			d := atPage(t, text.English, l, page)
			for presses := 0; presses < 40 && !d.shows("Press Enter to go on"); presses++ {
				d.keys(keys[rng.IntN(len(keys))])
			}
			if d.shows("write") && d.shows("clue ·") { // The cursor is among the clues.
				d.keys("c")
			}
			if d.shows("make it in · r restore") || d.shows("d drop · a accept") { // The notes hide the entry.
				d.keys("esc")
			}
			d.keys("ctrl+u").doPage()
		}
	}
}

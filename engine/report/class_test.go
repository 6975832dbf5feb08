package report

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"
)

func TestAFolderHoldsFiftyClassesAndFindsOneHoweverItIsTyped(t *testing.T) {
	a := open(t, roomy)
	for i := range MaxClasses {
		if _, err := a.AddClass(fmt.Sprint(i, "B")); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := a.AddClass("one more"); !errors.Is(err, ErrTooManyClasses) {
		t.Errorf("AddClass() past the limit = %v, want %v", err, ErrTooManyClasses)
	}
	if c, err := a.FindClass("７ b"); err != nil || c.Name != "7B" {
		t.Errorf("FindClass() = %+v, %v; want 7B", c, err)
	}
}

// lessonOf returns puzzleRace as a lesson of a class.
func lessonOf(c Class, id ID) Update {
	u := puzzleRace(id, 1)
	u.Owners = []Owner{c.ID.Owner()}
	u.Class = &c
	return u
}

func TestAClassesResultsLastUntilTheyAreDeleted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := open(t, Limits{PerReport: 2, PerAddress: 2, Rows: 2})
		c := Class{ID: "a", Name: "7B", Pupils: []Pupil{{Seat: 2, Name: "小明"}, {Seat: 3, Name: "Bo"}}}
		add(t, a, lessonOf(c, "first"), lessonOf(c, "second"))
		time.Sleep(400 * 24 * time.Hour)
		add(t, a, puzzleRace("a room", 1))
		if lessons, err := a.Lessons(c.ID); err != nil || len(lessons) != 2 {
			t.Fatalf("after a year the class has %d lessons (%v), want 2", len(lessons), err)
		}
		if err := a.DeleteClass(c.ID); err != nil {
			t.Fatal(err)
		}
		classes, _ := a.Classes()
		if all, err := a.All(); err != nil || len(all) != 1 || classes != nil {
			t.Errorf("after DeleteClass() the reports are %+v (%v) and the classes %+v, want only the room", all,
				err, classes)
		}
	})
}

func TestALessonGoesOnOnlyForAFewHoursAndUnlessItHasEnded(t *testing.T) {
	now := time.Now()
	for _, c := range []struct {
		lesson Lesson
		want   bool
	}{
		{Lesson{Code: "123456", Opened: now.Add(-time.Hour)}, true},
		{Lesson{Code: "123456", Opened: now.Add(-time.Hour), Ended: true}, false},
		{Lesson{Code: "123456", Opened: now.AddDate(0, 0, -7)}, false},
		{Lesson{}, false},
	} {
		if got := c.lesson.GoesOn(now); got != c.want {
			t.Errorf("GoesOn() of %+v = %v, want %v", c.lesson, got, c.want)
		}
	}
}

func TestAClassIsSalvagedWithItsLessons(t *testing.T) {
	path := filepath.Join(t.TempDir(), FileName)
	a := openAt(t, path, roomy)
	c := Class{ID: "a", Name: "7B", Pupils: []Pupil{{Seat: 2, Name: "小明"}, {Seat: 3, Name: "Bo"}}}
	add(t, a, lessonOf(c, NewID("123456", time.Now())))
	content, err := os.ReadFile(path)
	if err = errors.Join(err, a.Close()); err != nil {
		t.Fatal(err)
	}
	copy(content, "no longer a header")
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	a = openAt(t, path, roomy)
	found, err := a.FindClass("7B")
	if lessons, _ := a.Lessons(c.ID); err != nil || len(found.Pupils) != 2 || len(lessons) != 1 {
		t.Errorf("the class is %+v (%v) with %d lessons, want its 2 pupils and its lesson", found, err, len(lessons))
	}
}

func TestTwoNamesThatPlayedOneGameCountOnceWhenMerged(t *testing.T) {
	a := open(t, roomy)
	c := Class{ID: "a", Pupils: []Pupil{{Seat: 2, Name: "Evie"}, {Seat: 3, Name: "Eve"}}}
	u := lessonOf(c, "first")
	u.Results = []Result{
		{Seat: 2, Row: Row{Game: 1, Points: 2, Given: []Answer{{Number: "123"}}}},
		{Seat: 3, Row: Row{Game: 1, Points: 1, Given: []Answer{{Number: "456"}}}},
	}
	c.Pupils = []Pupil{{Seat: 3, Name: "Eve", Merged: []int{2}}}
	add(t, a, u, Update{ID: u.ID, Class: &c})
	lessons, err := a.Lessons(c.ID)
	if rows := lessons[0].Rows; err != nil || len(rows) != 1 || rows[0].Points != 2 || len(rows[0].Given) != 2 {
		t.Errorf("Lessons() has the rows %+v (%v), want one with 2 points and both answers", rows, err)
	}
	if scores, err := a.Scores(c.ID); err != nil || scores[3][GameID{u.ID, 1}] != 2 {
		t.Errorf("Scores() = %v, %v; want 2 for Eve", scores, err)
	}
}

func TestAGameThatAKillCutOffMarksNobodyDown(t *testing.T) {
	for isUnfinished, want := range map[bool]int{false: 5, true: 2} {
		game := Game{Number: 1, Puzzles: make([]Puzzle, 5), Unfinished: isUnfinished}
		lesson := Report{Games: []Game{game}, Rows: []Row{{Name: "Amy", Game: 1, Solved: new(2)}}}
		if got := MarksOf(nil, lesson).Pupils[0]; got.Solved != 2 || got.Set != want {
			t.Errorf("with Unfinished %v, Amy has %d of %d, want 2 of %d", isUnfinished, got.Solved, got.Set, want)
		}
	}
}

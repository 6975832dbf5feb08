package classroom

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"time"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/report"
	"caicai/engine/store"
	"caicai/views/text"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t testing.TB) Folder {
	f := must(Open(t.TempDir()))
	t.Cleanup(f.Close)
	return f
}

// progressIn finishes a lesson of the course, and solves a rated puzzle, in a pupil's folder.
func progressIn(folder string, lesson int, now time.Time) {
	data := store.Open(folder)
	defer data.Close()
	spec := puzzle.Spec{Rules: guess.Classic(), Purpose: puzzle.ForYou, Rating: 900}
	p := puzzle.Deal(spec, rand.New(rand.NewPCG(1, 1)))
	must(0, p.Enter(p.Answer().String()))
	data.Save(store.Game{ID: store.NewID(now), Origin: store.Dealt, Puzzle: p}, now, false)
	data.ChangeSettings(func(s *store.Settings) {
		s.BeginLesson(lesson, now)
		s.Lessons = s.Lessons.With(lesson)
	})
}

func TestATransferMovesTheWorkOfItsLessonOnce(t *testing.T) {
	f := open(t)
	const amara, hugo, cy = 1, 2, 3
	c := report.Class{ID: "a", Pupils: []report.Pupil{{Seat: amara, Name: "Amara"}, {Seat: hugo, Name: "Hugo"}}}
	opened := time.Now().Add(-time.Hour)
	progressIn(f.PupilFolder(c.ID, amara), 1, opened.AddDate(0, 0, -7))
	progressIn(f.PupilFolder(c.ID, amara), 2, opened.Add(time.Minute))
	progressIn(f.PupilFolder(c.ID, cy), 3, opened.Add(time.Minute))
	want := func(when string, isOpen bool, figures ...int) {
		t.Helper()
		must(0, f.Tidy(c, func(seat int) bool { return isOpen && seat == amara }))
		var got []int
		for _, p := range must(f.Marks(c)).Pupils {
			got = append(got, *p.Course, *cmp.Or(p.Rating, new(0)))
		}
		if !slices.Equal(got, figures) {
			t.Errorf("%s, Amara's and Hugo's lessons and ratings are %v, want %v", when, got, figures)
		}
	}
	c.Transfers = []report.Transfer{{From: []int{amara}, To: hugo, Since: opened, Until: time.Now()}}
	want("while Amara's data is in use", true, 2, 800, 0, 0)
	want("after the transfer", false, 1, 650, 1, 650)
	c.Transfers = append(c.Transfers, report.Transfer{From: []int{cy}, To: amara, Since: opened, Until: time.Now()})
	want("after a transfer to Amara", false, 2, 800, 1, 650)
	want("at the next tidying", false, 2, 800, 1, 650)
}

func TestAMergedPupilHasTheProgressOfBothAndARemovedOneNone(t *testing.T) {
	f := open(t)
	c := report.Class{ID: "a", Pupils: []report.Pupil{{Seat: 1, Name: "Mei", Merged: []int{2}}}, Removed: []int{3}}
	for seat := 1; seat <= 3; seat++ {
		progressIn(f.PupilFolder(c.ID, seat), seat, time.Now())
	}
	must(0, f.Tidy(c, func(seat int) bool { return seat == 2 }))
	if got := must(f.Marks(c)).Pupils[0]; *got.Course != 1 || *got.Rating != 650 {
		t.Errorf("while the other name is connected Mei has %d lessons and %d, want her own 1 and 650", *got.Course,
			*got.Rating)
	}
	must(0, f.Tidy(c, func(int) bool { return false }))
	if got := must(f.Marks(c)).Pupils[0]; *got.Course != 2 || *got.Stars != 2 || *got.Rating != 800 {
		t.Errorf("Mei has %d lessons, %d stars and the rating %d, want 2, 2 and 800",
			*got.Course, *got.Stars, *got.Rating)
	}
	if left := must(os.ReadDir(f.inClasses("a"))); len(left) != 1 {
		t.Errorf("the class's folder holds %v, want only Mei's", left)
	}
}

func TestAClassThatIsBeingTaughtCannotBeTakenOrDeleted(t *testing.T) {
	f := open(t)
	c := must(f.Reports.AddClass("7B"))
	c.Pupils = []report.Pupil{{Seat: 1, Name: "Mei"}}
	progressIn(f.PupilFolder(c.ID, 1), 1, time.Now())
	f.WriteWorkbook(c, text.New(text.English))
	unlock := must(f.Lock(c.ID))
	if _, err := f.Lock(c.ID); !errors.Is(err, ErrInUse) || !errors.Is(f.Delete(c), ErrInUse) {
		t.Errorf("a second Lock() = %v, want it and Delete() to give %v", err, ErrInUse)
	}
	unlock()
	must(0, f.Delete(c))
	if left := must(os.ReadDir(f.inClasses())); len(left) > 0 {
		t.Errorf("after Delete() the folder holds %v, want nothing", left)
	}
}

package report

import (
	"io"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestAFailedSaveIsToldAndTriedAgainUntilItSucceeds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := NewQueue()
		stop := make(chan struct{})
		mended := time.Now().Add(time.Minute)
		var saved []int
		var told []error
		unsaved := make(chan int)
		go func() {
			unsaved <- q.Run(stop, func(u Update) error {
				if time.Now().Before(mended) {
					return io.ErrShortWrite
				}
				saved = append(saved, u.Game.Number)
				return nil
			})
		}()
		// Game 2 comes twice, as it does while a class plays it.
		for _, number := range []int{1, 2, 2} {
			q.Keep(puzzleRace("a", number), func(err error) { told = append(told, err) })
			time.Sleep(10 * time.Second)
		}
		time.Sleep(time.Minute)
		close(stop)
		if lost := <-unsaved; lost != 0 || !slices.Equal(saved, []int{1, 2}) {
			t.Errorf("the games %v were saved and %d lost, want 1 and 2, once each", saved, lost)
		}
		if told[0] == nil || told[len(told)-1] != nil {
			t.Errorf("the room was told %v first and %v last, want the failure and then nil", told[0],
				told[len(told)-1])
		}
	})
}

func TestAQueueThatStopsCountsWhatItCouldNotSave(t *testing.T) {
	q := NewQueue()
	stop := make(chan struct{})
	close(stop)
	q.Keep(puzzleRace("a", 1), func(error) {})
	q.Keep(puzzleRace("b", 1), func(error) {})
	if got := q.Run(stop, func(Update) error { return io.ErrShortWrite }); got != 2 {
		t.Errorf("Run() = %d, want 2 unsaved", got)
	}
}

func TestAGameThatIsSavedAgainReplacesItsRows(t *testing.T) {
	a := open(t, roomy)
	later := puzzleRace("a", 1)
	later.Results[0].Row.Points = 7
	add(t, a, puzzleRace("a", 1), later)
	if got := read(t, a); len(got.Games) != 1 || len(got.Rows) != 2 || got.Rows[0].Points != 7 {
		t.Errorf("the report is %s, want one game with its two later rows", encode(got))
	}
}

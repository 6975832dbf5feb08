package room

import (
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"caicai/engine/report"
)

// slowSave returns a race that its one pupil has just won, and the function that ends the save of its report.
func slowSave(t *testing.T) (h *Hub, host, pupil *visitor, endSave func(error)) {
	t.Helper()
	h, host, pupils := group(t, DefaultRules(Race), 1)
	pupil = pupils[0]
	h.keep = func(_ report.Update, done func(error)) { endSave = done }
	must(t, host.Play(Start{}))
	wantPhase(t, pupil, Playing)
	must(t, pupil.findSecret())
	<-pupil.Changed()
	return h, host, pupil, endSave
}

func wantPhase(t *testing.T, v *visitor, want Phase) {
	t.Helper()
	if got := v.View().Phase; got != want {
		t.Fatalf("View().Phase = %v, want %v", got, want)
	}
}

// wantResults checks that the winner of slowSave's race has been signalled, and sees their point.
func wantResults(t *testing.T, winner *visitor) {
	t.Helper()
	synctest.Wait()
	if len(winner.Changed()) == 0 {
		t.Error("Changed() has no signal, want one for the results")
	}
	wantPhase(t, winner, Finished)
	if got := winner.View().You.Score; got != 1 {
		t.Errorf("View().You.Score = %d, want 1", got)
	}
}

func TestResultsAreHeldBackUntilTheyAreSaved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, host, pupil, endSave := slowSave(t)
		start := time.Now()
		wantPhase(t, pupil, Playing)
		if waited := time.Since(start); waited != 0 {
			t.Errorf("View() took %v, want no wait", waited)
		}
		refused(t, host.Play(EndLesson{}), NotNow)
		refused(t, host.CheckStart(), NotNow)

		late := arrive(h, "")
		must(t, late.Join("Late", host.View().Code))
		if v := late.View(); v.Race != nil || v.Totals[0].Score != 0 {
			t.Errorf("a newcomer's View() has the race %+v and totals %+v, want no results", v.Race, v.Totals)
		}
		<-pupil.Changed()

		endSave(nil)
		wantResults(t, pupil)
		wantPhase(t, late, Finished)
	})
}

func TestASaveThatHangsHoldsResultsBackForASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, host, pupil, endSave := slowSave(t)
		time.Sleep(time.Second - time.Millisecond)
		wantPhase(t, pupil, Playing)
		time.Sleep(time.Millisecond)
		wantResults(t, pupil)

		endSave(report.ErrFull)
		wantResults(t, pupil)
		if got := host.View().HostView.ReportErr; !errors.Is(got, report.ErrFull) {
			t.Errorf("after a late failure, ReportErr = %v, want %v", got, report.ErrFull)
		}
	})
}

func TestARacerWhoGaveUpGetsNoSkill(t *testing.T) {
	h, host, pupils := group(t, DefaultRules(Race), 2)
	var results []report.Result
	h.keep = func(u report.Update, done func(error)) {
		results = u.Results
		done(nil)
	}
	quitter := pupils[0]
	winner := pupils[1]
	must(t, host.Play(Start{}), quitter.Play(Enter{Typed: "1023"}), quitter.Play(GiveUp{}), winner.findSecret())

	var rated []SeatID
	for _, result := range results {
		if result.Played != nil {
			rated = append(rated, SeatID(result.Seat))
		}
	}
	if want := []SeatID{winner.id()}; !slices.Equal(rated, want) {
		t.Errorf("the report has games to rate for the seats %v, want only the winner's, %v", rated, want)
	}
}

package server

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gofrs/flock"

	"caicai/engine/guess"
	"caicai/engine/report"
	"caicai/engine/room"
	"caicai/engine/rps"
	"caicai/engine/store"
)

func matchOf(rounds int) store.Game {
	g := store.Game{ID: store.NewID(time.Now()), Origin: store.Dealt, Match: rps.NewMatch(rps.DefaultSetup(), "")}
	for range rounds {
		_ = g.Match.Add(rps.Round{})
	}
	return g
}

func savedGames(folder string) int {
	synctest.Wait()
	data := store.OpenForReading(folder)
	defer data.Close()
	history, _ := data.History(0, 1)
	return history.Total
}

// block keeps a player's folder from being used, by putting a file in its place.
func block(folder string) (unblock func()) {
	must(0, os.Remove(folder))
	must(0, os.WriteFile(folder, nil, 0o600))
	return func() { must(0, os.Remove(folder)) }
}

func TestARoomsGameIsRetriedForAPlayerWhoHasGone(t *testing.T) {
	for outage, want := range map[time.Duration]int{absentTimeout / 2: 1, 2 * absentTimeout: 0} {
		onRig(t, nil, func(t *testing.T, r *rig) {
			ann := r.visit("ann")
			bob := r.visit("bob")
			rules := room.DefaultRules(room.Match)
			rules.Match.FirstTo = 1
			must(0, ann.Visit.Rooms.Open("Ann", rules))
			must(0, bob.Visit.Rooms.Join("Bob", ann.Visit.Rooms.View().Code))
			must(0, bob.Visit.Rooms.Play(room.Throw{Throw: rps.Paper}))
			bob.leave()
			unblock := block(bob.Folder)
			must(0, ann.Visit.Rooms.Play(room.Throw{Throw: rps.Rock}))
			time.Sleep(outage)
			unblock()
			time.Sleep(2 * time.Second)
			if savedGames(ann.Folder) != 1 || savedGames(bob.Folder) != want || r.logged("not saved") != (want == 0) {
				t.Errorf("after an outage of %v, Bob has %d games", outage, savedGames(bob.Folder))
			}
			if err := r.stop(); err != nil {
				t.Errorf("an old loss spoils the stop: %v", err)
			}
		})
	}
}

func TestAStopSavesBeforeItSaysGoodbye(t *testing.T) {
	onRig(t, nil, func(t *testing.T, r *rig) {
		v := r.visit("ann")
		// While another copy holds the folder's lock, the save has to wait.
		lock := flock.New(v.Folder, flock.SetFlag(os.O_RDONLY))
		if runtime.GOOS == "windows" {
			lock = flock.New(filepath.Join(v.Folder, "caicai.lock"))
		}
		must(0, lock.Lock())
		v.Store.Save(matchOf(3), time.Now(), false)
		stopped := make(chan error)
		go func() { stopped <- r.stop() }()
		time.Sleep(time.Second / 2)
		must(io.WriteString(v.keys, "h"))
		if v.ending() != nil || v.typed.Load() > 0 {
			t.Errorf("while saving, the session has ended by %v and read %d keys", v.ending(), v.typed.Load())
		}
		must(0, lock.Close())
		if err := <-stopped; err != nil || !errors.Is(v.ending(), Stopping) || savedGames(v.Folder) != 1 {
			t.Errorf("the server stopped with %v, and the session by %v", err, v.ending())
		}
	})
}

func TestAStopSaysHowMuchIsUnsaved(t *testing.T) {
	onRig(t, func(l *Limits) { l.Disk = 52 << 10 }, func(t *testing.T, r *rig) {
		r.visit("ann").Store.Save(matchOf(300), time.Now(), false)
		r.visit("bob").Store.Save(matchOf(3), time.Now(), false)
		blocked := r.visit("cy")
		block(blocked.Folder)
		blocked.Store.Save(matchOf(1), time.Now(), false)
		blocked.Store.Save(matchOf(2), time.Now(), false)
		unsaved, _ := errors.AsType[*UnsavedError](r.stop())
		if unsaved == nil || *unsaved != (UnsavedError{Players: 2, Games: 3}) {
			t.Errorf("unsaved: %v", unsaved)
		}
		if !r.logged(`"stopped with moves unsaved" players=2 games=3`) || !r.logged("cause=over_quota") {
			t.Errorf("the log is %s, want 3 games of 2 players unsaved, over quota", r.log.String())
		}
	})
}

func TestOnlyADailyBegunOnItsDayIsRanked(t *testing.T) {
	for origin, want := range map[store.Origin]int{store.Dealt: 1, store.Archive: 0} {
		onRig(t, nil, func(t *testing.T, r *rig) {
			v := r.visit("ann")
			day := guess.DayOf(time.Now())
			g := store.Game{ID: store.NewID(time.Now()), Origin: origin, Guess: v.Visit.Host.Deal(day)}
			must(0, g.Guess.Enter(g.Guess.Record().Events[0].Number.String()))
			v.Store.Save(g, time.Now(), false)
			if tables := must(v.Visit.Host.Leaderboard(v.Store, day, "nobody")); len(tables.Today) != want {
				t.Errorf("a game that is %s gives %v", origin, tables)
			}
		})
	}
}

func TestTheLeaderboardTakesAPlayersNameFromTheirStore(t *testing.T) {
	onRig(t, nil, func(t *testing.T, r *rig) {
		v := r.visit("ann")
		day := guess.DayOf(time.Now())
		g := store.Game{ID: store.NewID(time.Now()), Origin: store.Dealt, Guess: v.Visit.Host.Deal(day)}
		must(0, g.Guess.Enter(g.Guess.Record().Events[0].Number.String()))
		v.Store.Save(g, time.Now(), false)
		v.Store.ChangeSettings(func(s *store.Settings) { s.Name = "Ann" })
		if tables := must(v.Visit.Host.Leaderboard(v.Store, day, "nobody")); tables.Today[0].Name != "Ann" {
			t.Errorf("Leaderboard = %+v, want Ann first", tables)
		}
	})
}

func TestASaveOfAReportThatPanicsIsTriedAgain(t *testing.T) {
	onRig(t, nil, func(t *testing.T, r *rig) {
		tried := make(chan error)
		archive := *r.reports
		*r.reports = report.Archive{} // Without its file it panics.
		mended := make(chan struct{})
		r.reportQueue.Keep(report.Update{}, func(err error) {
			tried <- err
			<-mended
		})
		if err := <-tried; !errors.Is(err, errPanicked) {
			t.Errorf("a save that panics gave %v, want %v", err, errPanicked)
		}
		*r.reports = archive
		close(mended)
		if err := <-tried; err != nil {
			t.Errorf("the next try gave %v, want nil", err)
		}
	})
}

package store

import (
	"context"
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"caicai/engine/guess"
	"caicai/engine/rps"
)

// outages are ways to make a store's file fail. Each returns what mends it.
func outages() map[WarningKind]func(*testing.T, *Store) (mend func()) {
	withPragma := func(pragma string) func(*testing.T, *Store) func() {
		return func(_ *testing.T, s *Store) func() {
			set := func(pragmas ...string) {
				_ = s.wait(job{run: func(*transaction) error { s.file.options.Pragmas = pragmas; return nil }})
			}
			set(pragma)
			return func() { set() }
		}
	}
	return map[WarningKind]func(*testing.T, *Store) func(){
		Full:     withPragma("max_page_count(1)"),
		ReadOnly: withPragma("query_only(1)"),
		Locked:   func(t *testing.T, s *Store) func() { return lock(t, s.file.folder, "IMMEDIATE") },
	}
}

func lock(t *testing.T, folder, how string) (unlock func()) {
	db := must(sql.Open("sqlite", filepath.Join(folder, fileName)))
	db.SetMaxOpenConns(1)
	must(db.Exec("BEGIN " + how))
	unlock = func() { _ = db.Close() }
	t.Cleanup(unlock)
	return unlock
}

func TestUnsavedMovesAreKeptAndRetried(t *testing.T) {
	throws := strings.Repeat("RPS", 100)
	for cause, fail := range outages() {
		for _, when := range []string{"while idle", "on exit", "never"} {
			t.Run(string(cause)+" mended "+when, func(t *testing.T) {
				t.Parallel()
				folder := withOneGame(t)
				s := open(t, folder)
				match := newMatch(rps.RandomRival, epoch)
				throw(s, match, "R")
				must(s.Saved(match.ID))
				mend := fail(t, s)
				throw(s, match, throws)
				s.Save(played(guess.DailySetup("2026-03-01"), 3, epoch), epoch, false)
				games := must(s.History(0, 9)).Total
				daily := must(s.Overview("2026-03-01")).Daily
				if games != 3 || daily == nil {
					t.Fatalf("meanwhile %d games, daily %v", games, daily)
				}
				if u := s.Unsaved(); len(u.Games) != 2 || u.Cause != cause || len(s.Warnings()) != 1 {
					t.Fatalf("unsaved %+v, warnings %v", u, s.Warnings())
				}
				ctx, hurry := context.WithCancel(t.Context())
				defer hurry()
				if when == "never" {
					hurry()
				} else {
					mend()
				}
				for when == "while idle" && s.Unsaved().Any() {
					select {
					case <-s.Warned():
					case <-time.After(time.Minute):
						t.Fatal("no retry")
					}
				}
				s.Shutdown(ctx)
				saved := thrown(must(open(t, folder).Load(match.ID)).Match.Rounds())
				lost := s.Unsaved().Any()
				if lost != (when == "never") || !lost && saved != "R"+throws || len(s.Warnings()) != 1 {
					t.Errorf("%d rounds saved, unsaved %+v, warnings %v", len(saved), s.Unsaved(), s.Warnings())
				}
			})
		}
	}
}

func TestAGameLoadedDuringAnOutageDoesNotFork(t *testing.T) {
	folder := t.TempDir()
	match := newMatch(rps.RandomRival, epoch)
	earlier := Open(folder)
	throw(earlier, match, "RR")
	earlier.Close()

	s := Open(folder)
	mend := outages()[ReadOnly](t, s)
	s.Forget()
	throw(s, must(s.Load(match.ID)), "PP")
	throw(s, must(s.Load(match.ID)), "S")
	mend()
	s.Close()
	after := open(t, folder)
	saved := thrown(must(after.Load(match.ID)).Match.Rounds())
	if saved != "RRPPS" || must(after.History(0, 9)).Total != 1 {
		t.Errorf("Load has the throws %s, with warnings %v; want RRPPS in the only game", saved, s.Warnings())
	}
}

func TestALockedFileKeepsNobodyWaiting(t *testing.T) {
	t.Parallel()
	folder := withOneGame(t)
	lock(t, folder, "EXCLUSIVE")
	if PeekSettings(folder) != DefaultSettings() {
		t.Error("settings came from nowhere")
	}
	reading := OpenForReading(folder)
	defer reading.Close()
	if _, err := reading.Statistics(""); err == nil || reading.Warnings()[0].Kind != Locked {
		t.Errorf("reading: %v, warnings %v", err, reading.Warnings())
	}
	s := Open(folder)
	if warnings := playsOn(t, s); len(warnings) != 1 || warnings[0].Kind != Locked {
		t.Errorf("warnings %v", warnings)
	}
	ctx, hurry := context.WithCancel(t.Context())
	hurry()
	s.Shutdown(ctx)
}

func TestALockIsWaitedOutOnlyWhileTheFileKeepsChanging(t *testing.T) {
	for lastWrite, wantWarnings := range map[time.Duration]int{time.Minute: 0, -time.Minute: 1} {
		synctest.Test(t, func(t *testing.T) {
			s := open(t, withOneGame(t))
			// The time of a write that is always the latest, or never.
			must(0, os.Chtimes(s.file.path(), time.Time{}, time.Now().Add(lastWrite)))
			unlock := must(s.file.lockExclusively(time.Second))
			throw(s, newMatch(rps.RandomRival, epoch), "R")
			time.Sleep(2 * lockTimeout)
			unlock()
			if h := must(s.History(0, 5)); h.Total != 2 || len(s.Warnings()) != wantWarnings {
				t.Errorf("%d games, warnings %v", h.Total, s.Warnings())
			}
		})
	}
}

func TestAQuotaStopsTheFileGrowingUntilItIsErased(t *testing.T) {
	const quota = 64 << 10
	folder := t.TempDir()
	s := OpenWithQuota(folder, quota)
	defer s.Close()
	g := Game{ID: 1, Origin: Dealt, Match: rps.NewMatch(rps.DefaultSetup(), "")}
	for range 1200 {
		_ = g.Match.Add(rps.Round{})
	}
	s.Save(g, time.Now(), false)
	if loaded, err := s.Load(g.ID); err != nil || loaded.Len() != g.Len() || s.Unsaved().Cause != OverQuota {
		t.Fatalf("Load = %v, with %+v unsaved; want the whole game, and the cause OverQuota",
			err, s.Unsaved())
	}
	if info, err := os.Stat(filepath.Join(folder, fileName)); err != nil || info.Size() > quota {
		t.Errorf("Stat = %v, %v; want a file of at most %d bytes", info, err, quota)
	}
	if !s.Erase() || s.Unsaved().Cause != "" {
		t.Errorf("not erased: %+v", s.Unsaved())
	}
}

func TestAFullDiskIsNotTakenForTheQuota(t *testing.T) {
	s := OpenWithQuota(withOneGame(t), 16<<20)
	defer s.Close()
	outages()[Full](t, s)
	throw(s, newMatch(rps.RandomRival, epoch), strings.Repeat("RPS", 100))
	must(s.History(0, 1))
	if cause := s.Unsaved().Cause; cause != Full {
		t.Errorf("the cause is %q", cause)
	}
}

func TestFlushCountsWhatStillWaits(t *testing.T) {
	s := open(t, t.TempDir())
	match := newMatch(rps.RandomRival, epoch)
	slowDisk := make(chan struct{})
	s.enqueue(job{run: func(*transaction) error { <-slowDisk; return nil }})
	throw(s, match, "R")
	s.Forget()
	throw(s, match, "P")
	ended, end := context.WithCancel(t.Context())
	end()
	if u := s.Flush(ended); len(u.Games) != 1 || u.Games[0].Match.Rounds.Sum() != 2 || !u.Other {
		t.Errorf("before the disk has answered: %+v", u)
	}
	close(slowDisk)
	if u := s.Flush(t.Context()); u.Any() {
		t.Errorf("afterwards: %+v", u)
	}
}

func TestAPanicInATransactionIsOnlyAnError(t *testing.T) {
	s := InMemory()
	defer s.Close()
	if err := s.wait(job{run: func(*transaction) error { panic("fault") }}); err == nil {
		t.Error("no error")
	}
	if _, err := s.History(0, 1); err != nil {
		t.Error(err)
	}
}

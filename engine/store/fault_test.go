package store

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"caicai/engine/guess"
	"caicai/engine/rps"
)

func execute(t testing.TB, folder, statements string) {
	t.Helper()
	db := must(sql.Open("sqlite", filepath.Join(folder, fileName)))
	_, err := db.Exec(statements)
	if err := errors.Join(err, db.Close()); err != nil {
		t.Fatal(err)
	}
}

func withOneGame(t *testing.T) (folder string) {
	t.Helper()
	folder = t.TempDir()
	s := Open(folder)
	s.Save(played(guess.DefaultSetup(), 5, epoch), epoch, false)
	s.Close()
	return folder
}

// playsOn checks that a store works for a new game, and returns its warnings.
func playsOn(t *testing.T, s *Store) []Warning {
	t.Helper()
	g := newMatch(rps.RandomRival, epoch)
	throw(s, g, "RP")
	must(s.History(0, 10))
	throw(s, g, "S")
	if got := thrown(must(s.Load(g.ID)).Match.Rounds()); got != "RPS" {
		t.Errorf("the match came back as %s", got)
	}
	return s.Warnings()
}

func TestTheFileIsMadeByTheFirstWriteAndIsPrivate(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "odd #name 100%", "数据")
	s := open(t, folder)
	s.Settings()
	if _, err := os.Stat(folder); err == nil {
		t.Error("reading made the folder")
	}
	if warnings := playsOn(t, s); warnings != nil {
		t.Fatalf("Warnings() = %v, want none", warnings)
	}
	modes := must(os.Stat(folder)).Mode() | must(os.Stat(filepath.Join(folder, fileName))).Mode()
	if runtime.GOOS != "windows" && modes&0o077 != 0 || len(filesIn(folder)) != 1 {
		t.Errorf("modes %v, files %v", modes, must(os.ReadDir(folder)))
	}
}

func TestADamagedFileIsKeptAside(t *testing.T) {
	rewrite := func(change func([]byte) []byte) func(string) {
		return func(folder string) {
			path := filepath.Join(folder, fileName)
			must(0, os.WriteFile(path, change(must(os.ReadFile(path))), 0o600))
		}
	}
	for name, damage := range map[string]func(folder string){
		"not a database": rewrite(func([]byte) []byte { return []byte("these were my games, once") }),
		"cut short":      rewrite(func(data []byte) []byte { return data[:5000] }),
		"bad pages": rewrite(func(data []byte) []byte {
			return append(data[:4096], bytes.Repeat([]byte{0xAA}, len(data)-4096)...)
		}),
		"a table gone":   func(folder string) { execute(t, folder, "DROP TABLE events") },
		"someone else's": func(folder string) { execute(t, folder, "PRAGMA application_id = 7") },
	} {
		t.Run(name, func(t *testing.T) {
			folder := withOneGame(t)
			kept := map[string][]byte{}
			for range 2 { // the second must not replace the first
				damage(folder)
				damaged := must(os.ReadFile(filepath.Join(folder, fileName)))
				s := Open(folder)
				warnings := playsOn(t, s)
				s.Close()
				if len(warnings) != 1 || warnings[0].Kind != SetAside {
					t.Fatalf("warnings %v", warnings)
				}
				kept[warnings[0].Path] = damaged
			}
			for path, want := range kept {
				if len(kept) != 2 || !bytes.Equal(must(os.ReadFile(path)), want) {
					t.Errorf("%s is not as it was", path)
				}
			}
			if after := open(t, folder); must(after.History(0, 10)).Total == 0 || after.Warnings() != nil {
				t.Errorf("the fresh file is empty, or has warnings %v", after.Warnings())
			}
		})
	}
}

func TestOneBadGameCostsNoOther(t *testing.T) {
	for _, damage := range []string{
		`UPDATE events SET event = '{"kind":"guess"}'`,
		`UPDATE events SET event = '{"kind":"round",'`, `UPDATE games SET entry = '{'`,
	} {
		t.Run(damage, func(t *testing.T) {
			folder := t.TempDir()
			s := Open(folder)
			s.Save(played(guess.DailySetup("2026-03-01"), 5, epoch), epoch, false)
			throw(s, newMatch(rps.ReaderRival, epoch), "RPS")
			s.Close()
			execute(t, folder, damage)

			s = open(t, folder)
			later := epoch.AddDate(0, 0, 1)
			s.Save(played(guess.DefaultSetup(), 3, later), later, false)
			_, _ = s.RememberedRounds(NewID(later), 10)
			must(s.Overview("2026-03-01"))
			must(s.Statistics("2026-03-01"))
			visited := 0
			err := s.EachDecided(func(Entry, Game) error { visited++; return nil })
			listed := len(must(s.History(0, 10)).Entries)
			if !errors.Is(err, ErrUnreadable) || visited != 1 || listed != 3 || s.Warnings() != nil {
				t.Errorf("EachFinished = %v after %d games, of %d listed, warnings %v; want ErrUnreadable, 1, 3, none",
					err, visited, listed, s.Warnings())
			}
		})
	}
}

func TestCopiesThatFindOneDamagedFileSetItAsideOnce(t *testing.T) {
	t.Parallel()
	tries := 4
	if os.Getenv("CAICAI_EXHAUSTIVE") != "" {
		tries = 20
	}
	for range tries {
		folder := t.TempDir()
		must(0, os.WriteFile(filepath.Join(folder, fileName), []byte("these were my games, once"), 0o600))
		var copies []*Store
		for range 8 {
			s := Open(folder)
			throw(s, newMatch(rps.RandomRival, epoch), "R")
			copies = append(copies, s)
		}
		var warnings []Warning
		for _, s := range copies {
			s.Close()
			warnings = append(warnings, s.Warnings()...)
		}
		// On a busy machine the repair takes long enough for the others to report the lock, which loses nothing.
		warnings = slices.DeleteFunc(warnings, func(t Warning) bool { return t.Kind == Locked })
		s := open(t, folder)
		if games := must(s.History(0, 10)).Total; games != 8 || len(warnings) != 1 || warnings[0].Kind != SetAside {
			t.Fatalf("%d games, warnings %v", games, warnings)
		}
		if !s.Erase() || len(filesIn(folder)) != 1 {
			t.Fatalf("after erasing: %v", must(os.ReadDir(folder)))
		}
	}
}

func TestAGameGoesOnBeingSavedWhenItsFileIsMoved(t *testing.T) {
	folder := t.TempDir()
	s := open(t, folder)
	g := newMatch(rps.RandomRival, epoch)
	throw(s, g, "RP")
	must(s.History(0, 1))
	must(0, os.Rename(filepath.Join(folder, fileName), filepath.Join(folder, "elsewhere")))
	throw(s, g, "S")
	s.Close()
	if got := thrown(must(open(t, folder).Load(g.ID)).Match.Rounds()); got != "RPS" || s.Warnings() != nil {
		t.Errorf("saved %s, warnings %v", got, s.Warnings())
	}
}

func TestADecidedGameCannotBeDiscarded(t *testing.T) {
	s := open(t, t.TempDir())
	g := Game{ID: NewID(epoch), Origin: Dealt, Guess: guess.New(guess.DailySetup("2026-03-01"), nil)}
	g.Guess.GiveUp()
	s.Save(g, epoch, false)
	s.Discard(g.ID)
	g.Guess.Reply(false)
	s.Save(g, epoch, false)
	if games := must(s.Statistics("")).Guess[0].Games; games != 1 {
		t.Errorf("counted %d times", games)
	}
}

func TestAFileFromANewerReleaseIsLeftUntouched(t *testing.T) {
	folder := withOneGame(t)
	execute(t, folder, "PRAGMA user_version = 99")
	path := filepath.Join(folder, fileName)
	before := must(os.ReadFile(path))
	s := Open(folder)
	warnings := playsOn(t, s)
	erased := s.Erase()
	s.Close()
	changed := !bytes.Equal(before, must(os.ReadFile(path)))
	if !slices.Equal(warnings, []Warning{{Kind: Newer, Path: path}}) || erased || changed {
		t.Errorf("warnings %v, erased %v, changed %v; want only Newer, and the file untouched",
			warnings, erased, changed)
	}
}

func TestFolder(t *testing.T) {
	env := map[string]string{}
	getenv := func(name string) string { return env[name] }
	for _, home := range []string{"", filepath.Join(t.TempDir(), "gone")} {
		t.Run(home, func(t *testing.T) {
			t.Setenv("HOME", home)
			t.Setenv("USERPROFILE", home)
			if got := Folder(getenv); got != "" {
				t.Errorf("with home %q: %q", home, got)
			}
		})
	}
	env["CAICAI_HOME"] = "here"
	if Folder(getenv) != "here" {
		t.Errorf("CAICAI_HOME gave %q", Folder(getenv))
	}
}

func TestTwoCopiesThatContinueOneGameEachKeepTheirOwn(t *testing.T) {
	folder := t.TempDir()
	a := open(t, folder)
	b := open(t, folder)
	g := newMatch(rps.RandomRival, epoch)
	throw(a, g, "RR")
	mine := must(a.Load(g.ID))
	theirs := must(b.Load(g.ID))
	for range 2 {
		throw(a, mine, "P")
		must(a.History(0, 1))
		b.Save(theirs, epoch, false) // no move, so no copy
		if must(b.History(0, 9)).Total > len(theirs.Match.Rounds())-1 {
			t.Error("a save without a move forked the game")
		}
		throw(b, theirs, "S")
		must(b.History(0, 1))
	}
	got := map[Origin]string{}
	for _, e := range must(a.History(0, 10)).Entries {
		got[e.Origin] += thrown(must(a.Load(e.ID)).Match.Rounds())
	}
	rounds := must(a.Statistics("")).RPS[0].Rounds.Sum()
	if got[Dealt] != "RRPP" || got[Forked] != "RRSS" || rounds != 4 {
		t.Errorf("games %v, with %d rounds counted; want RRPP dealt, RRSS forked, and 4", got, rounds)
	}
	origin := must(b.Saved(g.ID)).Origin
	if a.Warnings() != nil || !slices.Equal(b.Warnings(), []Warning{{Kind: Fork}}) || origin != Forked {
		t.Errorf("Warnings() = %v and %v, with the origin %q; want only the second copy forked and told",
			a.Warnings(), b.Warnings(), origin)
	}
}

func TestAFaultyStatementCostsNoFile(t *testing.T) {
	for name, statement := range map[string]string{
		"misspelt column":  "SELECT entyr FROM games",
		"faulty migration": "ALTER TABLE games ADD COLUMN extra TEXT; UPDATE gmaes SET extra = ''",
	} {
		t.Run(name, func(t *testing.T) {
			folder := withOneGame(t)
			s := Open(folder)
			err := s.wait(job{writes: true, run: func(tx *transaction) error {
				_, err := tx.Exec(statement)
				return err
			}})
			s.Close()
			aside, _ := filepath.Glob(filepath.Join(folder, damagedPrefix+"*"))
			if games := must(open(t, folder).History(0, 10)).Total; err == nil || games != 1 || aside != nil {
				t.Errorf("error %v, %d games, set aside %v", err, games, aside)
			}
		})
	}
}

// filesIn leaves out the lock file that Windows needs.
func filesIn(folder string) []string {
	paths := must(filepath.Glob(filepath.Join(folder, "*")))
	return slices.DeleteFunc(paths, func(path string) bool { return filepath.Base(path) == lockName })
}

func TestAForkThatShowsTheDailyAnswerEndsTheRealOnesClaim(t *testing.T) {
	for name, c := range map[string]struct {
		reveal bool
		streak int
	}{"revealed": {true, 0}, "left hidden": {false, 1}} {
		t.Run(name, func(t *testing.T) {
			folder := t.TempDir()
			a := open(t, folder)
			b := open(t, folder)
			attempt := Game{ID: NewID(epoch), Origin: Dealt, Guess: guess.New(guess.DailySetup("2026-03-01"), nil)}
			enter := func(s *Store, g Game, typed string) {
				must(0, g.Guess.Enter(typed))
				s.Save(g, epoch, false)
				must(s.Saved(g.ID))
			}
			enter(a, attempt, "1023")
			fork := must(b.Load(attempt.ID))
			enter(a, attempt, "1024")
			enter(b, fork, "1025")
			fork.Guess.GiveUp()
			fork.Guess.Reply(c.reveal)
			b.Save(fork, epoch, false)
			must(b.Saved(fork.ID))
			enter(a, attempt, attempt.Guess.Record().Events[0].Number.String())
			if got := must(a.Streak("2026-03-01")).Current; got != c.streak {
				t.Errorf("streak %d", got)
			}
		})
	}
}

func TestErasedStaysErased(t *testing.T) {
	folder := t.TempDir()
	a := open(t, folder)
	b := open(t, folder)
	g := newMatch(rps.RandomRival, epoch)
	throw(b, g, "RRR")
	must(b.Saved(g.ID))
	a.Erase()
	for range 2 {
		throw(b, g, "P")
		if games := must(b.History(0, 10)).Total; games != 0 || !slices.Equal(b.Warnings(), []Warning{{Kind: Erased}}) {
			t.Fatalf("%d games, warnings %v", games, b.Warnings())
		}
	}
	playsOn(t, b)
	if must(a.History(0, 10)).Total != 1 {
		t.Error("a new game is not saved")
	}
}

func TestAnUnreadableGameCanBeDiscarded(t *testing.T) {
	damages := []string{
		`UPDATE events SET event = '{'`,
		`UPDATE games SET entry = '{'`,
		`DELETE FROM events WHERE seq > 2`,
	}
	for _, damage := range damages {
		t.Run(damage, func(t *testing.T) {
			folder := withOneGame(t)
			execute(t, folder, damage)
			s := open(t, folder)
			s.Discard(must(s.History(0, 1)).Entries[0].ID)
			games := must(s.History(0, 1)).Total
			records := must(s.Statistics("")).Guess
			if games+len(records) != 0 || s.Warnings() != nil {
				t.Errorf("%d games, records %v, warnings %v", games, records, s.Warnings())
			}
		})
	}
}

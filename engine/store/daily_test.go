package store

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"caicai/engine/guess"
	"caicai/engine/rps"
	"caicai/engine/sqlitefile"
)

func TestAnEarlierDayIsPlayedOutsideTheStreak(t *testing.T) {
	s := open(t, t.TempDir())
	today := played(guess.DailySetup("2026-03-01"), 4, epoch)
	yesterday := played(guess.DailySetup("2026-02-28"), 3, epoch)
	yesterday.Origin = Archive
	s.Save(today, epoch, false)
	s.Save(yesterday, epoch, false)
	stats := must(s.Statistics("2026-03-01"))
	days := must(s.Dailies())
	if stats.Daily != (Streak{1, 1}) || stats.Guess[0].Games != 1 || len(days) != 2 || days[0].Origin != Archive {
		t.Errorf("statistics %s, days %s", encode(stats), encode(days))
	}
}

// backToVersion2 undoes what version 3 does to the tables.
const backToVersion2 = "DROP INDEX games_unfolded; ALTER TABLE games DROP COLUMN folded; PRAGMA user_version = 2"

func TestDrawnDuelsAreCountedAlsoFromVersion1(t *testing.T) {
	setup := guess.NewSetup(guess.DuelMode, guess.Classic())
	g := guess.New(setup, rand.New(rand.NewPCG(1, 1)))
	folder := t.TempDir()
	_ = g.Enter("1234")
	_ = g.Enter(g.Record().Events[0].Number.String())
	g.ComputerGuess(guess.Spell(1, 2, 3, 4))
	execute(t, folder, string(must(os.ReadFile("testdata/v1.sql"))))
	s := Open(folder)
	s.Save(Game{ID: NewID(epoch), Origin: Dealt, Guess: g}, epoch, false)
	counted := must(s.Statistics("2026-03-01")).Draws[setup]
	s.Close()

	execute(t, folder, backToVersion2+`;
		UPDATE totals SET total = json_remove(total, '$.draws');
		DROP INDEX games_rated; PRAGMA user_version = 1`)
	if migrated := must(open(t, folder).Statistics("2026-03-01")).Draws[setup]; counted != 1 || migrated != 1 {
		t.Errorf("%d draws counted and %d migrated, want 1", counted, migrated)
	}
}

func TestIsBest(t *testing.T) {
	total := GuessTotal{Wins: 4, Histogram: []int{0, 0, 1, 2, 1}}
	tied := GuessTotal{Wins: 2, Histogram: []int{0, 2}}
	only := GuessTotal{Wins: 1, Histogram: []int{0, 1}}
	if !total.IsBest(3) || total.IsBest(5) || tied.IsBest(2) || only.IsBest(2) {
		t.Error("want only a win that beat earlier ones")
	}
}

func TestTheRoomGamesOfVersion2GetTheirKinds(t *testing.T) {
	folder := t.TempDir()
	s := Open(folder)
	match := newMatch(rps.FriendRival, epoch)
	race := played(guess.DefaultSetup(), 2, epoch)
	friends := guess.NewSetup(guess.FriendMode, guess.Classic())
	duel := Game{ID: NewID(epoch), Guess: guess.New(friends, rand.New(rand.NewPCG(1, 1)))}
	_ = duel.Guess.Enter("1234")
	_ = match.Match.Add(rps.Round{})
	want := map[ID]RoomKind{match.ID: "rps", duel.ID: "duel", race.ID: "race"}
	for _, g := range []Game{match, duel, race} {
		g.Origin = Room
		s.Save(g, epoch, false)
	}
	s.Close()
	execute(t, folder, backToVersion2)
	sound := must(os.ReadFile(filepath.Join(folder, fileName)))
	damaged := append(make([]byte, sqlitefile.PageSize), sound[sqlitefile.PageSize:]...)
	for name, data := range map[string][]byte{"migrated": sound, "salvaged": damaged} {
		s := open(t, folderWith(t, data))
		for id, kind := range want {
			if g := must(s.Load(id)); g.RoomKind != kind {
				t.Errorf("%s: %q, want %q", name, g.RoomKind, kind)
			}
		}
	}
}

func TestAPlayerOfAnEarlierVersionIsPastTheirFirstGame(t *testing.T) {
	for _, fixture := range []string{"testdata/v1.sql", "testdata/v2.sql"} {
		folder := t.TempDir()
		execute(t, folder, string(must(os.ReadFile(fixture))))
		if !open(t, folder).Settings().HadFirstGame {
			t.Errorf("the player of %s is new", fixture)
		}
	}
}

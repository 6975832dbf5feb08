package leaderboard

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"caicai/engine/guess"
	"caicai/engine/sqlitefile"
	"caicai/engine/store"
)

func TestRanking(t *testing.T) {
	b, err := Open(filepath.Join(t.TempDir(), "odd %2F#name.db"), slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = b.Close() }()
	const today, yesterday, longAgo = "2026-03-31", "2026-03-30", "2026-03-01"
	for i, c := range []struct {
		player   string
		day      guess.Day
		id       store.ID
		guesses  int
		outcome  guess.Outcome
		assisted bool
	}{
		{"ann", longAgo, 1, 1, guess.Won, false},
		{"ann", yesterday, 2, 9, guess.Won, false},
		{"bob", today, 3, 1, guess.Undecided, false},
		{"bob", today, 3, 5, guess.Won, false},
		{"ann", today, 4, 5, guess.Won, false},
		{"ann", today, 5, 1, guess.Won, false}, // again, after erasing
		{"cy", today, 6, 4, guess.Undecided, false},
		{"cy", today, 7, 1, guess.Won, false}, // erased halfway
		{"di", today, 8, 2, guess.Won, true},
		{"ed", today, 9, 9, guess.UsedUp, false},
	} {
		entry := store.Entry{ID: c.id, Origin: store.Dealt, Updated: time.Unix(int64(i), 0), Guess: &store.GuessEntry{
			Setup: guess.DailySetup(c.day), Guesses: c.guesses, Outcome: c.outcome, Assisted: c.assisted,
			DecidedOn: c.day,
		}}
		name := c.player + "';--"
		err := errors.Join(b.Begin(c.player, c.day), b.Record(c.player, entry), b.Rename(c.player, name))
		if err != nil {
			t.Fatal(err)
		}
	}
	want := Tables{
		Today:  []Rank{{1, "bob';--", 1, 5, true}, {1, "ann';--", 1, 5, false}},
		Recent: []Rank{{1, "ann';--", 2, 14, false}, {2, "bob';--", 1, 5, true}},
	}
	if got, err := b.Tables("bob", today, ""); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	if got, err := b.Undecided(); err != nil || !reflect.DeepEqual(got, []Attempt{{"cy", today}}) {
		t.Errorf("unsettled: %v, %v", got, err)
	}
}

const day = "2026-03-31"

// withWinners returns a board on which each of some names has found the number in so many guesses, in order.
func withWinners(t *testing.T, path string, log io.Writer, names []string, guesses ...int) *Board {
	t.Helper()
	b, err := Open(path, slog.New(slog.NewTextHandler(log, nil)))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = b.Close() })
	for i, name := range names {
		win := &store.GuessEntry{Setup: guess.DailySetup(day), Guesses: guesses[i], Outcome: guess.Won, DecidedOn: day}
		entry := store.Entry{ID: 1, Origin: store.Dealt, Updated: time.Unix(int64(i), 0), Guess: win}
		if err := errors.Join(b.Record(fmt.Sprint(i), entry), b.Rename(fmt.Sprint(i), name)); err != nil {
			t.Fatal(err)
		}
	}
	return b
}

func todaysTable(t *testing.T, b *Board) string {
	t.Helper()
	tables, err := b.Tables("", day, "nobody")
	if err != nil {
		t.Fatal(err)
	}
	var rows []string
	for _, r := range tables.Today {
		rows = append(rows, fmt.Sprint(r.Place, " ", r.Name))
	}
	return strings.Join(rows, ", ")
}

func TestTiesShareAPlaceAndNamesDiffer(t *testing.T) {
	path := filepath.Join(t.TempDir(), "board.db")
	b := withWinners(t, path, io.Discard, []string{"Ann", "Ann", "\u3164", "Zebedee"}, 5, 4, 5, 6)
	const want = "1 Ann(2), 2 Ann, 2 nobody, 4 Zebedee"
	if got := todaysTable(t, b); got != want {
		t.Errorf("today's table is %q, want %q", got, want)
	}
	if err := b.Rename("3", ""); err != nil {
		t.Fatal(err)
	}
	file, _ := os.ReadFile(path)
	if got := todaysTable(t, b); !strings.HasSuffix(got, "4 nobody(2)") || bytes.Contains(file, []byte("Zebedee")) {
		t.Errorf("after erasing: %s", got)
	}
}

func TestADamagedFileIsSetAside(t *testing.T) {
	const pageSize = 4096
	for name, c := range map[string]struct {
		damage func(file []byte) []byte
		want   string
	}{
		"not a database":    {func([]byte) []byte { return []byte("some text that is no database") }, ""},
		"cut short":         {func(file []byte) []byte { return file[:pageSize+100] }, ""},
		"no page of names":  {func(file []byte) []byte { clear(file[pageSize : 2*pageSize]); return file }, "1 nobody"},
		"no page of scores": {func(file []byte) []byte { clear(file[2*pageSize:]); return file }, ""},
		"another column": {func(file []byte) []byte {
			return bytes.Replace(file, []byte("guesses"), []byte("guessed"), 1)
		}, "1 Ann"},
	} {
		for _, when := range []string{"before the start", "while running"} {
			t.Run(name+" "+when, func(t *testing.T) {
				var log strings.Builder
				path := filepath.Join(t.TempDir(), "board.db")
				b := withWinners(t, path, &log, []string{"Ann"}, 5)
				file, _ := os.ReadFile(path)
				file[changeCounter]++ // SQLite then drops the pages and the schema that it has cached.
				file[schemaCounter]++
				damaged := c.damage(file)
				if err := os.WriteFile(path, damaged, 0o600); err != nil {
					t.Fatal(err)
				}
				if when == "before the start" {
					_ = b.Close() // Windows cannot rename a file that is still open.
					b = withWinners(t, path, &log, nil)
				}
				got := todaysTable(t, b)
				aside, _ := filepath.Glob(filepath.Join(filepath.Dir(path), "damaged-*.db"))
				if got != c.want || len(aside) != 1 || !strings.Contains(log.String(), filepath.Base(aside[0])) {
					t.Errorf("the table is %q, want %q; set aside %v, want one that is in the log %s",
						got, c.want, aside, &log)
				}
			})
		}
	}
}

// These are where a SQLite file counts its writes, and the changes to its schema.
const changeCounter, schemaCounter = 27, 43

func TestRulingsOutlastTheFileBeingOpenedAgain(t *testing.T) {
	path := filepath.Join(t.TempDir(), "board.db")
	var log strings.Builder
	b := withWinners(t, path, &log, []string{"Rude", "Cheat", "Ann"}, 5, 1, 6)
	known, _ := b.Known(day)
	player := func(name string) string {
		return known[slices.IndexFunc(known, func(k Known) bool { return k.Name == name })].Player
	}
	err := errors.Join(
		b.ImposeName(player("Rude"), "Kind"),
		b.Rename(player("Rude"), "Ruder"),
		b.Ban(player("Cheat"), "Cheat"),
		b.Close(),
	)
	b, openErr := Open(path, slog.New(slog.DiscardHandler))
	if err = errors.Join(err, openErr); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = b.Close() }()
	tables, err := b.Tables("", day, "")
	want := []Rank{{Place: 1, Name: "Kind", Found: 1, Guesses: 5}, {Place: 2, Name: "Ann", Found: 1, Guesses: 6}}
	if err != nil || !slices.Equal(tables.Today, want) {
		t.Errorf("Tables().Today = %+v, %v; want %+v", tables.Today, err, want)
	}
}

func TestABanOutlastsDamageToAnyOtherPage(t *testing.T) {
	path := filepath.Join(t.TempDir(), "board.db")
	b := withWinners(t, path, io.Discard, []string{"Ann"}, 5)
	err := errors.Join(b.Ban("key", "Rude"), b.ImposeName("key", "Imposed"), b.Close())
	file, readErr := os.ReadFile(path)
	if err := errors.Join(err, readErr); err != nil {
		t.Fatal(err)
	}
	for page := range len(file) / sqlitefile.PageSize {
		damaged := bytes.Clone(file)
		clear(damaged[page*sqlitefile.PageSize:][:sqlitefile.PageSize])
		path := filepath.Join(t.TempDir(), "board.db")
		if err := os.WriteFile(path, damaged, 0o600); err != nil {
			t.Fatal(err)
		}
		var log strings.Builder
		got, err := withWinners(t, path, &log, nil).Ruling("key")
		kept := bytes.Contains(damaged, []byte("Imposed"))
		if err != nil || got.Banned != kept || strings.Contains(log.String(), "rulings") == kept {
			t.Errorf("without page %d, Ruling = %+v, %v; want the ban kept (%t), or named in the log %s",
				page+1, got, err, kept, &log)
		}
	}
}

func TestAPlayerWhoseBanIsLiftedIsRankedAgain(t *testing.T) {
	b := withWinners(t, filepath.Join(t.TempDir(), "board.db"), io.Discard, []string{"Ann"}, 5)
	const ann = "0"
	if err := errors.Join(b.Ban(ann, "Ann"), b.Unban(ann)); err != nil {
		t.Fatal(err)
	}
	const want = "1 Ann"
	if got := todaysTable(t, b); got != want {
		t.Errorf("after Ban and Unban, today's table is %q, want %q", got, want)
	}
}

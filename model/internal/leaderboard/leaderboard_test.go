package leaderboard

import (
	"errors"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"caicai/engine/guess"
	"caicai/engine/store"
)

func TestRanking(t *testing.T) {
	b, err := Open(filepath.Join(t.TempDir(), "odd %2F#name.db"))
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
			Setup: guess.DailySetup(c.day), Guesses: c.guesses, Outcome: c.outcome, Assisted: c.assisted, DecidedOn: c.day,
		}}
		if err := errors.Join(b.Begin(c.player, c.day), b.Record(c.player, entry), b.Rename(c.player, c.player+"';--")); err != nil {
			t.Fatal(err)
		}
	}
	want := Tables{
		Today:  []Rank{{1, "bob';--", 1, 5, true}, {2, "ann';--", 1, 5, false}},
		Recent: []Rank{{1, "ann';--", 2, 14, false}, {2, "bob';--", 1, 5, true}},
	}
	if got, err := b.Tables("bob", today); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	if got, err := b.Unsettled(); err != nil || !reflect.DeepEqual(got, []Attempt{{"cy", today}}) {
		t.Errorf("unsettled: %v, %v", got, err)
	}
}

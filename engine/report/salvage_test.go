package report

import (
	"bytes"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"caicai/engine/sqlitefile"
)

// A page of the results can cost only its own rows, and any other page costs none.
func TestADamagedPageCostsOnlyTheRowsOnIt(t *testing.T) {
	const games = 30
	path := filepath.Join(t.TempDir(), "reports.db")
	a := openAt(t, path, roomy)
	opened := time.Now()
	for number := 1; number <= games; number++ {
		u := puzzleRace(NewID("123456", opened), number)
		u.Opened = opened
		if number == 1 { // A game of 20 puzzles is too long for one page.
			u.Game.Puzzles = slices.Repeat(u.Game.Puzzles, 10)
		}
		add(t, a, u)
	}
	sound := read(t, a)
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for page := range len(file) / sqlitefile.PageSize {
		damaged := bytes.Clone(file)
		wiped := damaged[page*sqlitefile.PageSize:][:sqlitefile.PageSize]
		holds := func(text string) int { return bytes.Count(wiped, []byte(text)) }
		wantRows := len(sound.Rows) - holds(`"points"`)
		wantWhole := holds(`"points"`)+holds("小明")+holds("techniques") == 0
		clear(wiped)
		path := filepath.Join(t.TempDir(), "reports.db")
		if err := os.WriteFile(path, damaged, 0o600); err != nil {
			t.Fatal(err)
		}
		got := read(t, openAt(t, path, roomy))
		if len(got.Rows) != wantRows || len(got.Games) != games || wantWhole && !reflect.DeepEqual(got, sound) {
			t.Errorf("without page %d, Read gave %d rows of %d games; want %d of %d, all as they were (%t)",
				page+1, len(got.Rows), len(got.Games), wantRows, games, wantWhole)
		}
		for _, d := range Difficulties(got) {
			if d.Missed > d.Tried {
				t.Errorf("without page %d, Difficulties gave %+v, want no more missed than tried", page+1, d)
			}
		}
	}
}

func openAt(t *testing.T, path string, limits Limits) *Archive {
	t.Helper()
	a, err := Open(path, limits, slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = a.Close() })
	return a
}

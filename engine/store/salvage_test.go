package store

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	"caicai/engine/guess"
	"caicai/engine/rps"
	"caicai/engine/sqlitefile"
)

const pastGames = 120

// past returns a file with so many games that its tables have interior pages.
var past = sync.OnceValue(func() []byte {
	folder := must(os.MkdirTemp("", "caicai"))
	defer func() { _ = os.RemoveAll(folder) }()
	s := Open(folder)
	s.ChangeSettings(func(s *Settings) { s.Language = "zh" })
	for i := range pastGames / 2 {
		when := epoch.AddDate(0, 0, i)
		match := newMatch(rps.RandomRival, when)
		throw(s, match, "RPSS")
		match.Match.End()
		s.Save(match, when, false)
		s.Save(played(guess.DailySetup(guess.DayOf(when)), 2+i%4, when), when, false)
	}
	s.Close()
	return must(os.ReadFile(filepath.Join(folder, fileName)))
})

func folderWith(t *testing.T, data []byte) string {
	t.Helper()
	folder := t.TempDir()
	must(0, os.WriteFile(filepath.Join(folder, fileName), data, 0o600))
	return folder
}

// readAll returns each game that a store gives, and how many it says are lost.
func readAll(t *testing.T, s *Store) (games map[ID]string, lost int) {
	t.Helper()
	games = map[ID]string{}
	if err := s.EachDecided(func(e Entry, g Game) error { games[e.ID] = encode(g.Export()); return nil }); err != nil {
		t.Fatal(err)
	}
	for _, warning := range s.Warnings() {
		lost += warning.Loss.Games
	}
	return games, lost
}

// files returns a long file of today's format, and the fixture of each format that was released.
func files(t *testing.T) map[string][]byte {
	t.Helper()
	all := map[string][]byte{"a long past": past()}
	for _, fixture := range must(filepath.Glob("testdata/v*.sql")) {
		folder := t.TempDir()
		execute(t, folder, string(must(os.ReadFile(fixture))))
		all[filepath.Base(fixture)] = must(os.ReadFile(filepath.Join(folder, fileName)))
	}
	return all
}

func TestAZeroedPageCostsOnlyTheGamesOnIt(t *testing.T) {
	for name, data := range files(t) {
		all, _ := readAll(t, open(t, folderWith(t, data)))
		for page := range len(data) / sqlitefile.PageSize {
			t.Run(fmt.Sprint(name, " page ", page+1), func(t *testing.T) {
				t.Parallel()
				checkZeroedPage(t, data, page, all)
			})
		}
	}
}

// checkZeroedPage takes a sound file, with all of its finished games.
func checkZeroedPage(t *testing.T, data []byte, page int, all map[ID]string) {
	damaged := bytes.Clone(data)
	clear(damaged[page*sqlitefile.PageSize:][:sqlitefile.PageSize])
	// A page on its own tells whose rows it held.
	alone := append(make([]byte, sqlitefile.PageSize), data[page*sqlitefile.PageSize:][:sqlitefile.PageSize]...)
	onPage, _ := sortRows(must(format().ReadRemains(alone)).Rows)
	want := maps.Clone(all)
	maps.DeleteFunc(want, func(id ID, _ string) bool { return onPage[id] != nil })
	folder := folderWith(t, damaged)

	reading := OpenForReading(folder)
	read, lost := readAll(t, reading)
	reading.Close()
	if files := filesIn(folder); len(files) != 1 || !bytes.Equal(must(os.ReadFile(files[0])), damaged) {
		t.Fatalf("reading left %v", files)
	}
	if lost != len(onPage) || !maps.Equal(read, want) {
		t.Fatalf("%d games read, of %d that are whole; %d lost, of %d on the page",
			len(read), len(want), lost, len(onPage))
	}

	playing := open(t, folder)
	carried, _ := readAll(t, playing)
	if !maps.Equal(carried, want) || len(filesIn(folder)) != 2 {
		t.Errorf("%d games carried over, files %v", len(carried), filesIn(folder))
	}
	stats := must(playing.Statistics("2026-03-01"))
	if len(all) == pastGames && stats.Guess[0].Games+stats.RPS[0].Matches.Sum() != len(read) {
		t.Errorf("statistics %s", encode(stats))
	}
	if held := bytes.Contains(damaged, []byte(`language"zh"`)); held != (playing.Settings().Language == "zh") {
		t.Errorf("settings %+v", playing.Settings())
	}
}

func TestTotalsAreRebuiltFromTheGames(t *testing.T) {
	data := past()
	want := must(open(t, folderWith(t, data)).Statistics("2026-04-29"))
	damages := [][2]string{
		{`"games":`, `"games"!`},
		{`"histogram"`, `"histogrbm"`},
		{`"games":60`, `"games":20`},
		{`"matches":{`, `"matches":[`},
	}
	for _, damage := range damages {
		t.Run(damage[1], func(t *testing.T) {
			damaged := []byte(strings.ReplaceAll(string(data), damage[0], damage[1]))
			for _, s := range []*Store{OpenForReading(folderWith(t, damaged)), Open(folderWith(t, damaged))} {
				got, err := s.Statistics("2026-04-29")
				s.Close()
				lostNothing := len(s.Warnings()) == 1 && s.Warnings()[0].Loss.Games == 0
				if err != nil || !reflect.DeepEqual(got, want) || !lostNothing {
					t.Errorf("Statistics = %s, %v, with warnings %v; want %s, and one warning of no loss",
						encode(got), err, s.Warnings(), encode(want))
				}
			}
		})
	}
}

func TestGamesThatAreNotWholeAreCounted(t *testing.T) {
	folder := folderWith(t, past())
	execute(t, folder, `UPDATE events SET event = '{' WHERE game IN (SELECT id FROM games LIMIT 3)`)
	err := open(t, folder).EachDecided(func(Entry, Game) error { return nil })
	if e, ok := errors.AsType[*UnreadableError](err); !ok || e.Games != 3 {
		t.Errorf("got %v", err)
	}
}

func TestALossSaysAllThatWasLost(t *testing.T) {
	data := past()
	wiped := func(text string) []byte {
		damaged := bytes.Clone(data)
		page := bytes.Index(data, []byte(text)) / sqlitefile.PageSize
		clear(damaged[page*sqlitefile.PageSize:][:sqlitefile.PageSize])
		return damaged
	}
	for name, c := range map[string]struct {
		damaged []byte
		want    Loss
	}{
		"the schema":           {wiped("CREATE TABLE"), Loss{}},
		"the page of settings": {wiped(`language"zh"`), Loss{Settings: true}},
		"one setting": {
			bytes.Replace(wiped("CREATE TABLE"), []byte(`"zh"`), []byte(`"zh!`), 1),
			Loss{Settings: true},
		},
		"everything": {[]byte("these were my games, once"), Loss{MoreGames: true, Settings: true}},
	} {
		s := open(t, folderWith(t, c.damaged))
		readAll(t, s)
		if got := s.Warnings(); len(got) != 1 || got[0].Loss != c.want {
			t.Errorf("with damage to %s, Warnings() = %+v, want one with %+v", name, got, c.want)
		}
	}
}

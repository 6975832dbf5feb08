package export

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/rps"
	"caicai/engine/solver"
	"caicai/engine/store"
	"caicai/views/text"
)

// withMatches returns a store with a finished match between two friends, and an unfinished one.
func withMatches(t *testing.T, names engine.Names) *store.Store {
	data := store.InMemory()
	now := time.Date(2026, time.March, 1, 12, 0, 0, 0, time.FixedZone("", 3600))
	t.Cleanup(data.Close)
	for _, firstTo := range []int{1, 2} {
		m := rps.NewMatch(rps.Setup{Opponent: rps.FriendRival, FirstTo: firstTo}, "")
		m.SetNames(names)
		_ = m.Add(rps.Round{Player: rps.Paper, Opponent: rps.Rock})
		data.Save(store.Game{ID: store.NewID(now), Origin: store.Dealt, Match: m}, now, false)
	}
	return data
}

func written(t *testing.T, data *store.Store, format Format) string {
	t.Helper()
	var out strings.Builder
	if err := Write(&out, data, format, text.New(text.English), solver.AtOnce); err != nil {
		t.Fatalf("Write(%v) failed: %v", format, err)
	}
	return out.String()
}

func TestJSONHasTheFinishedGames(t *testing.T) {
	type summary struct{ Game, Finished, Outcome string }
	var games []summary
	err := json.Unmarshal([]byte(written(t, withMatches(t, engine.Names{}), JSON)), &games)
	want := []summary{{Game: "rps", Finished: "2026-03-01T11:00:00Z", Outcome: "win"}}
	if err != nil || !slices.Equal(games, want) {
		t.Errorf("Write(JSON) reads back as %+v, %v; want %+v", games, err, want)
	}
}

func TestCSVHasARowForEachMoveAndNoFormula(t *testing.T) {
	data := withMatches(t, engine.Names{"=1+1", `@"x",`})
	rows, err := csv.NewReader(strings.NewReader(written(t, data, CSV))).ReadAll()
	if err != nil || len(rows) != 3 {
		t.Fatalf("Write(CSV) reads back as %q, %v; want a heading and 2 rows", rows, err)
	}
	for _, c := range []struct {
		row          int
		column, want string
	}{
		{1, "names", `["=1+1","@\"x\","]`},
		{2, "move", "2"},
		{2, "opponent", "friend"},
		{2, "opponent_throw", "R"},
	} {
		if got := rows[c.row][slices.Index(rows[0], c.column)]; got != c.want {
			t.Errorf("Write(CSV) put %q under %s in row %d, want %q", got, c.column, c.row, c.want)
		}
	}
}

func TestANewFileReplacesNothingAndAFailedOneLeavesNothing(t *testing.T) {
	folder := t.TempDir()
	data := withMatches(t, engine.Names{})
	first, firstErr := WriteFile(folder, "2026-03-01", data, CSV, text.New(text.English))
	second, secondErr := WriteFile(folder, "2026-03-01", data, CSV, text.New(text.English))
	_, failure := ToNewFile(folder, "*.txt", func(io.Writer) error { return io.ErrShortWrite })
	if err := errors.Join(firstErr, secondErr); err != nil || first == second {
		t.Errorf("WriteFile twice = %q and %q, %v; want two different files", first, second, err)
	}
	if !errors.Is(failure, io.ErrShortWrite) {
		t.Errorf("ToNewFile with a write that fails = %v, want %v", failure, io.ErrShortWrite)
	}
	if files, _ := os.ReadDir(folder); len(files) != 2 {
		t.Errorf("the folder holds %v, want only the 2 files of WriteFile", files)
	}
}

func TestEveryFieldOfASetupAndAMoveHasAColumn(t *testing.T) {
	columns := newCSV(io.Discard).(*csvEncoder).columns
	for _, saved := range []reflect.Type{
		reflect.TypeFor[puzzle.Setup](), reflect.TypeFor[puzzle.Event](),
		reflect.TypeFor[guess.Setup](), reflect.TypeFor[guess.Event](),
		reflect.TypeFor[rps.Setup](),
	} {
		for _, field := range reflect.VisibleFields(saved) {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if name != "" && name != "-" && !slices.Contains(columns, name) {
				t.Errorf("CSV has no column for %q of %v, so a game that has it cannot be exported", name, saved)
			}
		}
	}
}

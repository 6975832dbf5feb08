package export

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"caicai/engine"
	"caicai/engine/puzzle"
	"caicai/engine/reason"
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
	if err := Write(&out, data, format, solver.AtOnce); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestJSONHasTheFinishedGames(t *testing.T) {
	var games []struct{ ID, Game, Finished, Outcome string }
	err := json.Unmarshal([]byte(written(t, withMatches(t, engine.Names{}), JSON)), &games)
	if err != nil || len(games) != 1 || games[0].Game != "rps" || games[0].Outcome != "win" || games[0].Finished != "2026-03-01T11:00:00Z" {
		t.Errorf("%+v, %v", games, err)
	}
}

func TestCSVHasARowForEachMoveAndNoFormula(t *testing.T) {
	rows, err := csv.NewReader(strings.NewReader(written(t, withMatches(t, engine.Names{"=1+1", `@"x",`}), CSV))).ReadAll()
	if err != nil || len(rows) != 3 {
		t.Fatalf("%q, %v", rows, err)
	}
	cell := func(row int, column string) string { return rows[row][slices.Index(rows[0], column)] }
	if cell(1, "names") != `["=1+1","@\"x\","]` || cell(2, "move") != "2" || cell(2, "opponent") != "friend" || cell(2, "opponent_throw") != "R" {
		t.Errorf("%q", rows)
	}
}

func TestANewFileReplacesNothingAndAFailedOneLeavesNothing(t *testing.T) {
	folder := t.TempDir()
	data := withMatches(t, engine.Names{})
	first, firstErr := WriteFile(folder, "2026-03-01", data, CSV)
	second, secondErr := WriteFile(folder, "2026-03-01", data, CSV)
	_, failure := ToNewFile(folder, "*.txt", func(io.Writer) error { return io.ErrShortWrite })
	files, _ := os.ReadDir(folder)
	if errors.Join(firstErr, secondErr) != nil || first == second || !errors.Is(failure, io.ErrShortWrite) || len(files) != 2 {
		t.Errorf("%v, after %v, %v and %v", files, firstErr, secondErr, failure)
	}
}

func TestAWorksheetSplitsNoPuzzleAndGivesTheAnswersTheirOwnPage(t *testing.T) {
	source := engine.SeededSource(1)
	var puzzles []*puzzle.Puzzle
	var solutions [][]reason.Step
	for range 20 {
		p := puzzle.DealLevel(puzzle.DefaultSetup(), source.Stream("puzzle"))
		puzzles = append(puzzles, p)
		solutions = append(solutions, slices.Collect(reason.Steps(p.Setup().Rules, p.Clues())))
	}
	var out strings.Builder
	if err := Worksheet(&out, text.New(text.English), puzzles, solutions); err != nil {
		t.Fatal(err)
	}
	questions, answers, _ := strings.Cut(out.String(), "\f\nAnswers")
	if answer := puzzles[0].Answer().String(); !strings.Contains(answers, "Puzzle 1: "+answer) || !strings.Contains(answers, "The number is "+answer) {
		t.Errorf("the answers lack %v or its working:\n%s", answer, &out)
	}
	for page := range strings.SplitSeq(questions, "\f") {
		if strings.Count(page, "Puzzle ") != strings.Count(page, "_ _ _ _") {
			t.Errorf("a puzzle is split:\n%s", page)
		}
	}
	for page := range strings.SplitSeq(out.String(), "\f") {
		if lines := strings.Count(page, "\n"); lines > pageLines+1 {
			t.Errorf("a page has %d lines", lines)
		}
	}
}

package plain

import (
	"strings"
	"testing"
	"time"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/store"
	"caicai/model/play"
)

// noting plays some lines of a seeded game, in which 1234 gets 0A1B and 5367 gets 0A0B.
func noting(t *testing.T, lines ...string) (printed string, board guess.Board) {
	t.Helper()
	data := store.InMemory()
	defer data.Close()
	var out strings.Builder
	options := play.Options{Start: play.AtBoard, Guess: guess.DefaultSetup()}
	player := play.NewPlayer(options, engine.SeededSource(1), data, time.Now)
	typed := "1234\n5367\n" + strings.Join(lines, "\n")
	if err := Run(t.Context(), strings.NewReader(typed), &out, player); err != nil {
		t.Fatal(err)
	}
	history, _ := data.History(0, 1)
	saved, err := data.Load(history.Entries[0].ID)
	if err != nil {
		t.Fatal(err)
	}
	return out.String(), saved.Guess.Board()
}

func TestNotesAreTypedAsLines(t *testing.T) {
	for script, want := range map[string]struct{ grid, says string }{
		"x 89":                {"89/89/89/89///", "8 and 9 are out"},
		"Ｘ８，９":                {"89/89/89/89///", "8 and 9 are out"},
		"x8|x 8":              {"8/8/8/8///", "8 is out"},
		"+5|x 5|r5":           {"//////5", "5 is in"},
		"x 89 at 2":           {"/89/////", "second digit could be: 0 1 2 3 4 5 6 7\n"},
		"c 1, 2":              {"13567/23567/3567/34567///", "3, 5, 6 and 7 are out"},
		"5+":                  {"//////5", "5 is in"},
		"+1|+2":               {"//////12", "1234 has only one right"},
		"t 2":                 {"//////", "Ticked off: 2"},
		"x1|clear|u|u|y":      {"1/1/1/1///", "1 is out"},
		"s|x1|d":              {"//////", "You are supposing"},
		"+8@1|+9@2|+4@3|+0@4": {"012345679/012345678/012356789/123456789///0489", "The notes leave 8940"},
		"x 1 at 5":            {"//////", "no place 5"},
		"c 2,3":               {"//////", "no clue 3"},
		"x one":               {"//////", "not a note"},
	} {
		printed, board := noting(t, strings.Split(script, "|")...)
		if grid, _ := board.Grid.MarshalText(); string(grid) != want.grid || !strings.Contains(printed, want.says) {
			t.Errorf("%q gave the notes %s, want %s and %q in\n%s", script, grid, want.grid, want.says, printed)
		}
	}
}

func FuzzNotes(f *testing.F) {
	for _, line := range []string{"x 89 at 2", "+5@9", "c 99999999999999999999", "t 0", "r 1,2"} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		if printed, _ := noting(t, line); strings.ContainsRune(printed, '\x1b') {
			t.Errorf("%q printed an escape in\n%q", line, printed)
		}
	})
}

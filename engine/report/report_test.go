package report

import (
	"errors"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"caicai/engine/guess"
	"caicai/engine/reason"
	"caicai/engine/solver"
)

func open(t *testing.T, limits Limits) *Archive {
	t.Helper()
	return openAt(t, filepath.Join(t.TempDir(), "reports.db"), limits)
}

func add(t *testing.T, a *Archive, updates ...Update) {
	t.Helper()
	for _, u := range updates {
		if err := a.Add(u); err != nil {
			t.Fatal(err)
		}
	}
}

var roomy = Limits{100, 100, 100}

// puzzleRace has one player solve both puzzles, and another miss the second.
func puzzleRace(id ID, number int) Update {
	puzzles := []Puzzle{
		{Number: 1, Rating: 700, Techniques: []reason.Technique{reason.ByCounting}},
		{Number: 2, Rating: 1200, Techniques: []reason.Technique{reason.ByPlaces, reason.BySwapping}},
	}
	return Update{
		ID:      id,
		Code:    "123456",
		Address: "school",
		Opened:  time.Now(),
		Owners:  []Owner{"teacher"},
		Names:   map[int]string{2: "小明", 3: "=1+1"},
		Game:    &Game{Number: number, Kind: "puzzle", Puzzles: puzzles},
		Results: []Result{
			{Seat: 2, Row: Row{
				Game: number, Kind: "puzzle", Place: new(1), Points: 2,
				Answers: new(2), Solved: new(2), Seconds: new(95),
			}},
			{Seat: 3, Row: Row{
				Game: number, Kind: "puzzle", Place: new(2), Points: 1,
				Answers: new(4), Solved: new(1), Hints: 3, Seconds: new(30), Missed: puzzles[1:],
			}},
		},
	}
}

func read(t *testing.T, a *Archive) Report {
	t.Helper()
	summary, err := a.Find("teacher", "123456")
	whole, readErr := a.Read(summary)
	if err = errors.Join(err, readErr); err != nil {
		t.Fatal(err)
	}
	return whole
}

func TestOnlyAnOwnerFindsAReportUntilItIsOldOrDeleted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := open(t, roomy)
		isFound := func(owner Owner) bool {
			_, err := a.Find(owner, "123456")
			return !errors.Is(err, ErrNotFound)
		}
		add(t, a, puzzleRace("a", 1))
		add(t, a, Update{ID: "a", Owners: []Owner{"later host"}, Names: map[int]string{3: "Bo"}})
		if isFound("pupil") || isFound("") {
			t.Error("Find gives the report to somebody who does not own it, want ErrNotFound")
		}
		if !isFound("later host") {
			t.Error("Find by a later host = ErrNotFound, want the report")
		}
		if got := read(t, a).Rows[1].Name; got != "Bo" {
			t.Errorf("after a rename, Read has the name %q, want Bo", got)
		}
		if err := a.Delete(read(t, a).Summary); err != nil {
			t.Fatal(err)
		}
		add(t, a, Update{ID: "a", Owners: []Owner{"teacher"}})
		if isFound("teacher") {
			t.Error("a deleted report is back")
		}
		add(t, a, puzzleRace("a", 2))
		time.Sleep(KeptDays*24*time.Hour - 2*time.Hour)
		if rows := read(t, a).Rows; len(rows) != 2 {
			t.Errorf("just before the report is too old, Read has the rows %+v, want 2", rows)
		}
		time.Sleep(4 * time.Hour)
		if isFound("teacher") {
			t.Error("an old report is kept")
		}
	})
}

func TestPastALimitAGameIsRefusedAndTheRestKept(t *testing.T) {
	for _, limits := range []Limits{{3, 9, 9}, {9, 3, 9}, {9, 9, 3}} {
		a := open(t, limits)
		add(t, a, puzzleRace("a", 1))
		if err := a.Add(puzzleRace("a", 2)); !errors.Is(err, ErrFull) || len(read(t, a).Rows) != 2 {
			t.Errorf("with the limits %+v, Add = %v, want ErrFull and the first game kept", limits, err)
		}
	}
}

func TestSkillIsWorkedOutAfterwards(t *testing.T) {
	game := guess.New(guess.NewSetup(guess.ClassicMode, guess.Rules{Digits: 3}), rand.New(rand.NewPCG(1, 1)))
	if err := errors.Join(game.Enter("123"), game.Enter("132")); err != nil {
		t.Fatal(err)
	}
	a := open(t, roomy)
	u := puzzleRace("a", 1)
	u.Results[0].Played = new(game.Record())
	add(t, a, u)
	err := a.Rate("a", solver.AtOnce)
	want := solver.RateBoard(game.Setup().Rules, game.Board()).Skill
	if rows := read(t, a).Rows; err != nil || rows[0].Skill == nil || *rows[0].Skill != want || rows[1].Skill != nil {
		t.Errorf("after Rate = %v, the rows are %s; want a skill of %d in the first alone", err, encode(rows), want)
	}
}

func TestAMissedPuzzleCountsAgainstItsHardestTechnique(t *testing.T) {
	a := open(t, roomy)
	add(t, a, puzzleRace("a", 1))
	want := []Difficulty{{Technique: reason.BySwapping, Tally: Tally{Missed: 1, Tried: 2}}}
	if got := Difficulties(read(t, a)); !slices.Equal(got, want) {
		t.Errorf("Difficulties() = %+v, want %+v", got, want)
	}
}

func TestDifficultiesGoByTheShareOfMissesAndNotTheirCount(t *testing.T) {
	counting := Puzzle{Number: 1, Techniques: []reason.Technique{reason.ByCounting}}
	swapping := Puzzle{Number: 2, Techniques: []reason.Technique{reason.BySwapping}}
	r := Report{
		Games: []Game{{Number: 1, Puzzles: []Puzzle{counting, swapping}}},
		Rows: []Row{
			{Game: 1, Solved: new(0), Missed: []Puzzle{counting}},
			{Game: 1, Solved: new(0), Missed: []Puzzle{counting}},
			{Game: 1, Solved: new(1), Missed: []Puzzle{swapping}},
		},
	}
	want := []Difficulty{
		{Technique: reason.BySwapping, Tally: Tally{Missed: 1, Tried: 1}},
		{Technique: reason.ByCounting, Tally: Tally{Missed: 2, Tried: 3}},
	}
	if got := Difficulties(r); !slices.Equal(got, want) {
		t.Errorf("Difficulties() = %+v, want %+v", got, want)
	}
}

func TestACodeThatWasUsedTwiceFindsTheNewerReport(t *testing.T) {
	a := open(t, roomy)
	older := puzzleRace("older", 1)
	older.Opened = older.Opened.Add(-time.Hour)
	add(t, a, older, puzzleRace("newer", 1))
	if got := read(t, a).ID; got != "newer" {
		t.Errorf("Find gives the report %q, want the newer", got)
	}
}

package store

import (
	"cmp"
	"errors"
	"slices"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
)

// PuzzleTotal is the record at one level.
type PuzzleTotal struct {
	Level  puzzle.Level `json:"level"`
	Solved int          `json:"solved"`
	// Clean counts those solved at the first try without hints. The streaks are of those.
	Clean      int `json:"clean"`
	Streak     int `json:"streak"`
	BestStreak int `json:"best_streak"`
}

func puzzleTable() kindTable {
	return kindTable{
		kind:    PuzzleKind,
		inGame:  func(g Game) bool { return g.Puzzle != nil },
		inEntry: func(e Entry) bool { return e.Puzzle != nil },
		events:  func(g Game) eventList { return listEvents(g.Puzzle.Record().Events) },
		begun:   func(g Game) bool { return g.Puzzle.Begun() },
		abandon: func(g Game) { g.Puzzle.GiveUp() },
		summarise: func(g Game, e *Entry) {
			e.Finished = g.Puzzle.Over()
			e.Puzzle = new(g.Puzzle.Result())
		},
		inherit:     inheritPuzzle,
		restore:     restorePuzzle,
		export:      exportPuzzle,
		validate:    validatePuzzle,
		binding:     func(e Entry) bool { return e.Puzzle.Binding() },
		retotal:     retotalPuzzle,
		day:         func(e Entry) guess.Day { return e.Puzzle.Setup.Day },
		dayPrefix:   "puzzle ",
		dailyResult: dailyPuzzleResult,
		spoil:       spoilPuzzle,
		checkTotals: func(tx *transaction) error {
			return errors.Join(checkTotalsOf[PuzzleTotal](PuzzleKind)(tx), checkTotalsOf[savedPuzzleRecord](puzzleRecordKind)(tx))
		},
	}
}

// spoilPuzzle takes any answer or hint in a fork for help with the original.
func spoilPuzzle(original *Entry, fork Entry) bool {
	spoils := !original.Finished && (fork.Finished || fork.Puzzle.Wrong+fork.Puzzle.Hints > 0)
	if spoils {
		original.Puzzle.Spoiled = true
	}
	return spoils
}

func inheritPuzzle(e *Entry, before Entry) {
	result := *e.Puzzle // This is a copy, because the job may be run again.
	result.Spoiled = before.Puzzle != nil && before.Puzzle.Spoiled
	e.Puzzle = &result
	if e.Finished && e.Day() != "" {
		e.EndedOn = cmp.Or(before.EndedOn, guess.DayOf(e.Updated))
	}
}

// dailyPuzzleResult puts a daily puzzle in the terms that a streak is counted in. Only a clean solve extends one.
func dailyPuzzleResult(e Entry) guess.Result {
	r := guess.Result{Setup: guess.DailySetup(e.Puzzle.Setup.Day)}
	switch {
	case e.Puzzle.Outcome == puzzle.Solved:
		r.Assisted = !e.Puzzle.Clean()
		r.Outcome = guess.Won
		r.DecidedOn = e.EndedOn
	case e.Finished:
		r.Outcome = guess.GaveUp
	}
	return r
}

func restorePuzzle(g *Game, e Entry, encoded [][]byte) error {
	events, err := decodeEvents[puzzle.Event](encoded)
	if err == nil {
		g.Puzzle, err = puzzle.Restore(puzzle.Record{Setup: e.Puzzle.Setup, Events: events})
	}
	return err
}

func exportPuzzle(g Game) Export {
	r := g.Puzzle.Result()
	e := newExport(string(r.Outcome), r.Setup, g.Puzzle.Record().Events)
	e.Assisted = r.Hints > 0
	return e
}

func validatePuzzle(e Entry) error {
	if !slices.Contains([]puzzle.Outcome{puzzle.Unsolved, puzzle.Solved, puzzle.GaveUp}, e.Puzzle.Outcome) {
		return ErrUnreadable
	}
	return e.Puzzle.Setup.Validate()
}

// retotalPuzzle counts a puzzle on the move that ends it.
func retotalPuzzle(tx *transaction, before, after Entry) error {
	if !after.Finished || before.Finished || after.Day() != "" {
		return nil
	}
	r := after.Puzzle
	if r.Rated() {
		if err := updateTotal(tx, puzzleRecordKind, "", func(t *savedPuzzleRecord) { t.add(*r) }); err != nil {
			return err
		}
	}
	return updateTotal(tx, PuzzleKind, string(r.Setup.Level), func(t *PuzzleTotal) {
		t.Level = r.Setup.Level
		if r.Outcome == puzzle.Solved {
			t.Solved++
		}
		if !r.Clean() {
			t.Streak = 0
			return
		}
		t.Clean++
		t.Streak++
		t.BestStreak = max(t.BestStreak, t.Streak)
	})
}

func (t PuzzleTotal) rules() (string, bool) {
	return string(t.Level), t.Streak <= t.BestStreak && t.BestStreak <= t.Clean && t.Clean <= t.Solved
}

// puzzleTotals returns the totals, easiest first.
func puzzleTotals(tx *transaction) ([]PuzzleTotal, error) {
	totals, err := totalsOf[PuzzleTotal](tx, PuzzleKind)
	slices.SortFunc(totals, func(a, b PuzzleTotal) int {
		return slices.Index(puzzle.Levels(), a.Level) - slices.Index(puzzle.Levels(), b.Level)
	})
	return totals, err
}

// PuzzleTotal returns the record at a level.
func (s *Store) PuzzleTotal(level puzzle.Level) (PuzzleTotal, error) {
	totals, err := read(s, puzzleTotals)
	if i := slices.IndexFunc(totals, func(t PuzzleTotal) bool { return t.Level == level }); i >= 0 {
		return totals[i], err
	}
	return PuzzleTotal{Level: level}, err
}

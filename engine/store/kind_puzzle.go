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

// puzzleHandler is the handler of PuzzleKind.
type puzzleHandler struct{}

// These abilities are found by type assertion, so a missing method would otherwise go unnoticed.
var (
	_ dailyHandler = puzzleHandler{}
	_ inheritor    = puzzleHandler{}
	_ spoiler      = puzzleHandler{}
)

func (puzzleHandler) kind() Kind { return PuzzleKind }

func (puzzleHandler) inGame(g Game) bool { return g.Puzzle != nil }

func (puzzleHandler) inEntry(e Entry) bool { return e.Puzzle != nil }

func (puzzleHandler) events(g Game) eventList { return listEvents(g.Puzzle.Record().Events) }

func (puzzleHandler) begun(g Game) bool { return g.Puzzle.Begun() }

func (puzzleHandler) abandon(g Game) { g.Puzzle.GiveUp() }

func (puzzleHandler) binding(e Entry) bool { return e.Puzzle.Binding() }

func (puzzleHandler) decided(e Entry) bool { return e.Finished }

func (puzzleHandler) day(e Entry) guess.Day { return e.Puzzle.Setup.Day }

func (puzzleHandler) dayKey(day guess.Day) guess.Day { return "puzzle " + day }

func (puzzleHandler) spoiled(e Entry) bool { return e.Puzzle.Spoiled }

func (puzzleHandler) summarise(g Game, e *Entry) {
	e.Untouched = g.Puzzle.Untouched()
	e.Finished = g.Puzzle.Over()
	e.Puzzle = new(g.Puzzle.Result())
	const maxListed = 3
	wrong := g.Puzzle.WrongAnswers()
	e.WrongAnswers = wrong[:min(len(wrong), maxListed)]
}

func (puzzleHandler) checkTotals(tx *transaction) error {
	levelsErr := checkTotalsOf[PuzzleTotal](tx, PuzzleKind)
	recordErr := checkTotalsOf[savedPuzzleRecord](tx, puzzleRecordKind)
	return errors.Join(levelsErr, recordErr, checkTotalsOf[miss](tx, missKind))
}

// spoil takes any answer or hint in a fork for help with the original.
func (puzzleHandler) spoil(original *Entry, fork Entry) bool {
	spoils := !original.Finished && (fork.Finished || fork.Puzzle.Wrong+fork.Puzzle.Hints > 0)
	if spoils {
		original.Puzzle.Spoiled = true
	}
	return spoils
}

func (puzzleHandler) inherit(e *Entry, before Entry) {
	result := *e.Puzzle // This is a copy, because the job may be run again.
	result.Spoiled = before.Puzzle != nil && before.Puzzle.Spoiled
	e.Puzzle = &result
	e.RatingChange = before.RatingChange
	if e.Finished && e.Day() != "" {
		e.EndedOn = cmp.Or(before.EndedOn, guess.DayOf(e.Updated))
	}
}

// dailyResult counts a solve that is not clean as assisted, so that only a clean one extends a streak.
func (puzzleHandler) dailyResult(e Entry) guess.Result {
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

func (puzzleHandler) restore(g *Game, e Entry, encoded [][]byte) error {
	events, err := decodeEvents[puzzle.Event](encoded)
	if err == nil {
		g.Puzzle, err = puzzle.Restore(puzzle.Record{Setup: e.Puzzle.Setup, Events: events})
	}
	return err
}

func (puzzleHandler) export(g Game) Export {
	r := g.Puzzle.Result()
	e := newExport(string(r.Outcome), r.Setup, g.Puzzle.Record().Events)
	e.Assisted = r.Hints > 0
	return e
}

func (puzzleHandler) validate(e Entry) error {
	if !slices.Contains([]puzzle.Outcome{puzzle.Unsolved, puzzle.Solved, puzzle.GaveUp}, e.Puzzle.Outcome) {
		return ErrUnreadable
	}
	return e.Puzzle.Setup.Validate()
}

// retotal counts a miss at the move that makes it one, so that leaving the puzzle saves nothing. It
// counts a solve, and the time, at the move that ends the puzzle.
func (puzzleHandler) retotal(tx *transaction, before, after Entry) error {
	if after.Puzzle == nil {
		return nil
	}
	m := puzzleMove{
		Entry:  after,
		judges: after.Puzzle.Judged() && (before.Puzzle == nil || !before.Puzzle.Judged()),
		ends:   after.Finished && !before.Finished,
	}
	if !m.judges && !m.ends {
		return nil
	}
	if err := m.listMiss(tx); err != nil || after.Day() != "" {
		return err
	}
	return errors.Join(m.countInRecord(tx), m.countAtLevel(tx))
}

// A puzzleMove is a save of a puzzle that the totals must follow.
type puzzleMove struct {
	Entry
	// judges is set if it makes the puzzle a clean solve or a miss, and ends if it finishes it.
	judges, ends bool
}

func (m puzzleMove) countAtLevel(tx *transaction) error {
	r := m.Puzzle
	return updateTotal(tx, PuzzleKind, string(r.Setup.Level), func(t *PuzzleTotal) {
		t.Level = r.Setup.Level
		if r.Outcome == puzzle.Solved {
			t.Solved++
		}
		if r.Clean() {
			t.Clean++
			t.Streak++
			t.BestStreak = max(t.BestStreak, t.Streak)
		} else if m.judges {
			t.Streak = 0
		}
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

package store

import (
	"errors"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/reason"
)

const (
	// puzzleRecordKind names the one total of all graded puzzles.
	puzzleRecordKind Kind = "rated_puzzles"
	// ratingsKept is how many of the latest ratings the statistics chart.
	ratingsKept = 60
)

// PuzzleRecord is how a player has done at graded puzzles, practice too.
type PuzzleRecord struct {
	// Ratings holds the player's rating before their first rated puzzle and after each, as far back as
	// ratingsKept, oldest first.
	Ratings    []int                               `json:"ratings"`
	Techniques map[reason.Technique]TechniqueTotal `json:"techniques"`
	Played     int                                 `json:"played"`
	Seconds    int                                 `json:"seconds"`
}

// TechniqueTotal counts the puzzles that needed a technique, and those solved at the first try without hints.
type TechniqueTotal struct {
	Played  int `json:"played"`
	Unaided int `json:"unaided"`
}

// Weakest returns the technique with the lowest share solved unaided, or "" if none has been missed.
func (r PuzzleRecord) Weakest() (weakest reason.Technique) {
	lowest := TechniqueTotal{Played: 1, Unaided: 1}
	for _, technique := range reason.Learnable() {
		if t := r.Techniques[technique]; t.Unaided*lowest.Played < lowest.Unaided*t.Played {
			weakest = technique
			lowest = t
		}
	}
	return weakest
}

type savedPuzzleRecord struct {
	PuzzleRecord
	Rating puzzle.Rating `json:"rating"`
	// LastCrux is the case that the latest puzzle turned on.
	LastCrux reason.Case `json:"last_crux,omitempty"`
}

// A RatingChange is what a puzzle did to the player's rating. Its JSON is a saved format.
type RatingChange struct {
	Before int `json:"before"`
	After  int `json:"after"`
	// Provisional is set if the rating had yet to settle afterwards.
	Provisional bool `json:"provisional,omitempty"`
}

// Gain is negative for a loss.
func (c RatingChange) Gain() int { return c.After - c.Before }

// countInRecord also writes any change of rating into the puzzle's entry.
func (m puzzleMove) countInRecord(tx *transaction) error {
	r := *m.Puzzle
	if !r.Graded() {
		return nil
	}
	var change *RatingChange
	err := updateTotal(tx, puzzleRecordKind, "", func(t *savedPuzzleRecord) {
		if m.judges {
			t.add(r)
		}
		if m.judges && r.Rated() {
			change = new(t.rate(r))
		}
		if m.ends {
			t.Seconds += r.Seconds
		}
	})
	if err != nil || change == nil {
		return err
	}
	m.RatingChange = change
	return updateEntry(tx, m.Entry)
}

func (t *savedPuzzleRecord) add(r puzzle.Result) {
	if t.Played == 0 {
		t.Ratings = []int{t.Rating.Points()}
		t.Techniques = map[reason.Technique]TechniqueTotal{}
	}
	t.Played++
	t.LastCrux = r.Grade.Crux
	technique := t.Techniques[r.Grade.Technique]
	technique.Played++
	if r.Clean() {
		technique.Unaided++
	}
	t.Techniques[r.Grade.Technique] = technique
}

func (t *savedPuzzleRecord) rate(r puzzle.Result) RatingChange {
	before := t.Rating.Points()
	if r.Clean() {
		t.Rating = t.Rating.AfterSolve(r.Grade.Points)
	} else {
		t.Rating = t.Rating.AfterMiss(r.Grade.Points)
	}
	t.Ratings = append(t.Ratings[max(len(t.Ratings)+1-ratingsKept, 0):], t.Rating.Points())
	return RatingChange{Before: before, After: t.Rating.Points(), Provisional: t.Rating.Provisional()}
}

func (t savedPuzzleRecord) rules() (string, bool) {
	return "", len(t.Ratings) > 0 && t.Ratings[len(t.Ratings)-1] == t.Rating.Points() && len(t.Techniques) > 0
}

// PuzzleProgress is all that a player has done at puzzles, beside the totals of the levels.
type PuzzleProgress struct {
	Rating puzzle.Rating `json:"-"`
	// LastCrux is the case that the latest puzzle turned on.
	LastCrux reason.Case `json:"-"`
	// Rated is nil before the first graded puzzle.
	Rated *PuzzleRecord `json:"rated_puzzles,omitempty"`
	// DailyPuzzle is the streak of daily puzzles solved at the first try without hints.
	DailyPuzzle Streak  `json:"daily_puzzle,omitzero"`
	Lessons     Lessons `json:"lessons,omitzero"`
}

// PuzzleProgress returns the progress as of a day.
func (s *Store) PuzzleProgress(today guess.Day) (PuzzleProgress, error) {
	return read(s, func(tx *transaction) (PuzzleProgress, error) { return puzzleProgress(tx, today) })
}

func puzzleProgress(tx *transaction, today guess.Day) (PuzzleProgress, error) {
	records, recordErr := totalsOf[savedPuzzleRecord](tx, puzzleRecordKind)
	streak, streakErr := streakOf(tx, puzzleHandler{}, today)
	settings, settingsErr := readSettings(tx)
	progress := PuzzleProgress{DailyPuzzle: streak, Lessons: settings.Lessons}
	if len(records) > 0 {
		progress.Rating = records[0].Rating
		progress.LastCrux = records[0].LastCrux
		progress.Rated = &records[0].PuzzleRecord
	}
	return progress, errors.Join(recordErr, streakErr, settingsErr)
}

// PuzzlesSolved returns how many puzzles the statistics count as solved, at all levels.
func (s *Store) PuzzlesSolved() (int, error) { return read(s, puzzlesSolved) }

func puzzlesSolved(tx *transaction) (solved int, err error) {
	totals, err := totalsOf[PuzzleTotal](tx, PuzzleKind)
	for _, total := range totals {
		solved += total.Solved
	}
	return solved, err
}

// OpenRatedPuzzle returns the entry of a puzzle that was dealt for the player's rating and is not yet judged, or nil.
func (s *Store) OpenRatedPuzzle() (*Entry, error) {
	const unfinished = "WHERE NOT finished AND day IS NULL AND kind = ? ORDER BY updated DESC, id DESC"
	entries, err := read(s, func(tx *transaction) ([]Entry, error) {
		return collect(tx, scanEntry, selectEntries+unfinished, PuzzleKind)
	})
	for _, e := range entries {
		if e.Origin == Dealt && e.Puzzle != nil && e.Puzzle.Setup.Purpose == puzzle.ForYou && !e.Puzzle.Judged() {
			return &e, err
		}
	}
	return nil, err
}

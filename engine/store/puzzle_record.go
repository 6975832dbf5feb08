package store

import (
	"errors"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/reason"
)

const (
	// puzzleRecordKind names the one total of all rated puzzles.
	puzzleRecordKind Kind = "rated_puzzles"
	// ratingsKept is how many of the latest ratings the statistics chart.
	ratingsKept = 60
)

// PuzzleRecord is how a player has done at rated puzzles.
type PuzzleRecord struct {
	// Ratings holds the player's rating before their first puzzle and after each, as far back as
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
	for _, technique := range reason.Ladder() {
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
}

func (t *savedPuzzleRecord) add(r puzzle.Result) {
	if t.Played == 0 {
		t.Ratings = []int{t.Rating.Points()}
		t.Techniques = map[reason.Technique]TechniqueTotal{}
	}
	t.Played++
	t.Seconds += r.Seconds
	t.Rating = t.Rating.After(r.Grade.Points, r.Clean())
	t.Ratings = append(t.Ratings[max(len(t.Ratings)+1-ratingsKept, 0):], t.Rating.Points())
	technique := t.Techniques[r.Grade.Technique]
	technique.Played++
	if r.Clean() {
		technique.Unaided++
	}
	t.Techniques[r.Grade.Technique] = technique
}

func (t savedPuzzleRecord) rules() (string, bool) {
	return "", len(t.Ratings) > 1 && t.Ratings[len(t.Ratings)-1] == t.Rating.Points() && len(t.Techniques) > 0
}

// PuzzleProgress is all that a player has done at puzzles, beside the totals of the levels.
type PuzzleProgress struct {
	Rating puzzle.Rating `json:"-"`
	// Rated is nil before the first rated puzzle.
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

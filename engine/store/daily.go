package store

import (
	"database/sql"
	"slices"

	"caicai/engine/guess"
)

// Streak counts days in a row whose number was found without hints.
type Streak struct {
	Current int `json:"streak"`
	Best    int `json:"best_streak"`
}

// Streak returns the daily streak as of a day.
func (s *Store) Streak(today guess.Day) (Streak, error) {
	return read(s, func(tx *transaction) (Streak, error) { return dailyStreak(tx, today) })
}

func dailyStreak(tx *transaction, today guess.Day) (Streak, error) {
	return streakOf(tx, guessHandler{}, today)
}

func streakOf(tx *transaction, h dailyHandler, today guess.Day) (streak Streak, err error) {
	attempts, err := dailies(tx, h)
	var results []guess.Result
	for _, attempt := range attempts {
		if attempt.Origin != Archive {
			results = append(results, h.dailyResult(attempt))
		}
	}
	streak.Current, streak.Best = guess.Streaks(results, today)
	return streak, err
}

// claimDay returns the day that a new game is the one attempt at, if any. taken
// says that another game already is.
func claimDay(tx *transaction, e Entry) (day sql.Null[guess.Day], taken bool, err error) {
	day.V = e.dayKey()
	if day.V == "" || e.Origin == Forked {
		return day, false, nil
	}
	err = tx.QueryRow("SELECT EXISTS (SELECT 1 FROM games WHERE day = ?)", day.V).Scan(&taken)
	day.Valid = !taken
	return day, taken, err
}

// Dailies returns the one attempt at each day that has one, in the order of the days.
func (s *Store) Dailies() ([]Entry, error) {
	return read(s, func(tx *transaction) ([]Entry, error) { return dailies(tx, guessHandler{}) })
}

// DailyPuzzles is Dailies for the daily puzzle.
func (s *Store) DailyPuzzles() ([]Entry, error) {
	return read(s, func(tx *transaction) ([]Entry, error) { return dailies(tx, puzzleHandler{}) })
}

func dailies(tx *transaction, h dailyHandler) ([]Entry, error) {
	attempts, err := collect(tx, scanEntry, selectEntries+"WHERE day IS NOT NULL ORDER BY day")
	attempts = slices.DeleteFunc(attempts, func(e Entry) bool { return e.Day() == "" || e.Kind() != h.kind() })
	// Version 1 did not keep the day on which a game was decided. An entry works that out as it inherits.
	for i, e := range attempts {
		attempts[i].inherit(e)
	}
	return attempts, err
}

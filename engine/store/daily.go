package store

import (
	"cmp"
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

func dailyStreak(tx *transaction, today guess.Day) (streak Streak, err error) {
	attempts, err := dailies(tx)
	var results []guess.Result
	for _, attempt := range attempts {
		if attempt.Origin != Archive {
			results = append(results, attempt.Guess.Result())
		}
	}
	streak.Current, streak.Best = guess.Streaks(results, today)
	return streak, err
}

// dayOf returns the day of a daily game, or "".
func dayOf(e Entry) guess.Day {
	if e.Kind() != GuessKind {
		return ""
	}
	return e.Guess.Setup.Day
}

// claimDay returns the day that a new game is the one attempt at, if any. taken
// says that another game already is.
func claimDay(tx *transaction, e Entry) (day sql.Null[guess.Day], taken bool, err error) {
	if day.V = dayOf(e); day.V == "" || e.Origin == Forked {
		return day, false, nil
	}
	err = tx.QueryRow("SELECT EXISTS (SELECT 1 FROM games WHERE day = ?)", day.V).Scan(&taken)
	day.Valid = !taken
	return day, taken, err
}

// spoilDaily marks a day's real attempt if a fork of it has shown the answer
// while the real one is still open.
func spoilDaily(tx *transaction, fork Entry) error {
	if fork.Origin != Forked || dayOf(fork) == "" || !fork.Guess.answerKnown {
		return nil
	}
	attempt, err := first(tx, "WHERE day = ?", dayOf(fork))
	if err != nil || attempt == nil || dayOf(*attempt) == "" || attempt.Guess.Outcome != guess.Undecided {
		return err
	}
	attempt.Guess.Spoiled = true
	return updateEntry(tx, *attempt)
}

// Dailies returns the one attempt at each day that has one, in the order of the days.
func (s *Store) Dailies() ([]Entry, error) { return read(s, dailies) }

func dailies(tx *transaction) ([]Entry, error) {
	attempts, err := collect(tx, scanEntry, selectEntries+"WHERE day IS NOT NULL ORDER BY day")
	attempts = slices.DeleteFunc(attempts, func(e Entry) bool { return dayOf(e) == "" })
	for _, e := range attempts {
		e.Guess.DecidedOn = cmp.Or(e.Guess.DecidedOn, guess.DayOf(e.Updated)) // version 1 did not keep it
	}
	return attempts, err
}

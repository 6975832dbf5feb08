package store

import (
	"cmp"
	"database/sql"
	"errors"
	"slices"

	"caicai/engine/guess"
	"caicai/engine/solver"
)

// ratingMethod rises whenever ratings stop being comparable with earlier ones. The solver would take
// minutes over a long history, so a migration cannot replace those. Each is made again when it is next wanted.
const ratingMethod = 2

// chartedGames is how many of the latest games the statistics chart.
const chartedGames = 60

// Rating returns the review's rating of a game of guess the number, or nil if it has no current one.
func (e Entry) Rating() *solver.Rating {
	if e.Guess == nil || e.HasOutdatedRating() {
		return nil
	}
	return e.Guess.Rating
}

// HasOutdatedRating reports whether the game was rated by an earlier method, and needs to be rated again.
func (e Entry) HasOutdatedRating() bool {
	return e.Guess != nil && e.Guess.Rating != nil && e.Guess.RatedBy != ratingMethod
}

// SaveRating saves the review's rating of a finished game. That takes a while to work
// out, so it comes after the game's last move.
func (s *Store) SaveRating(id ID, rating solver.Rating) {
	s.write(func(tx *transaction) error {
		entry, _, err := entryOf(tx, cmp.Or(tx.positions[id].id, id))
		if err != nil && !errors.Is(err, sql.ErrNoRows) {
			return err
		}
		if entry.Guess == nil { // The game has gone, or cannot be read.
			return nil
		}
		entry.Guess.Rating = &rating
		entry.Guess.RatedBy = ratingMethod
		return updateEntry(tx, entry)
	})
}

// CurrentRating returns a saved game's rating, or nil. If that is outdated, the game is rated again first.
func (s *Store) CurrentRating(e Entry, queue solver.Queue) *solver.Rating {
	if !e.HasOutdatedRating() {
		return e.Rating()
	}
	g, err := read(s, func(tx *transaction) (Game, error) { return restore(tx, e) })
	if err != nil {
		return nil
	}
	var rating solver.Rating
	rules := g.Guess.Setup().Rules
	if !queue(rules, func() { rating = solver.RateBoard(rules, g.Guess.Boards()[0]) }) {
		return nil
	}
	s.SaveRating(e.ID, rating) // A store that only reads drops this.
	return &rating
}

func updateEntry(tx *transaction, e Entry) error {
	_, err := tx.Exec("UPDATE games SET entry = ? WHERE id = ?", encode(e), e.ID)
	return err
}

// Skills returns the skill in the latest games that count, oldest first. It waits
// for any of them to be rated again. A game that was given up is left out.
func (s *Store) Skills(queue solver.Queue) ([]int, error) {
	entries, err := read(s, func(tx *transaction) ([]Entry, error) {
		// The condition is that of the index games_rated, to the letter. Not every rated game counts, so more are read.
		const latestRated = `WHERE instr(entry, '"rating"') ORDER BY id DESC LIMIT ?`
		const gamesRead = 10 * chartedGames
		return collect(tx, scanEntry, selectEntries+latestRated, gamesRead)
	})
	const maxSkill = 100
	var skills []int
	for _, e := range entries {
		counts := e.Origin == Dealt && e.Guess != nil && e.Guess.Result().Counts() && e.Guess.Outcome != guess.GaveUp
		if !counts || len(skills) == chartedGames {
			continue
		}
		if rating := s.CurrentRating(e, queue); rating != nil && !rating.NoChoice {
			skills = append(skills, max(min(rating.Skill, maxSkill), 0))
		}
	}
	slices.Reverse(skills)
	return skills, err
}

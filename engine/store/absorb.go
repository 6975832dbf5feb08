package store

import (
	"context"
	"database/sql"
	"errors"
)

// Absorb takes in the games and the lessons of another store, whose player has turned out to be the same person.
// Doing it twice is harmless. It returns once they are in the file.
func (s *Store) Absorb(other *Store) error {
	type savedGame struct {
		entry Entry
		game  Game
	}
	games, err := read(other, func(tx *transaction) (games []savedGame, err error) {
		entries, err := collect(tx, scanEntry, selectEntries)
		for _, e := range entries {
			if g, err := restore(tx, e); err == nil {
				games = append(games, savedGame{e, g})
			}
		}
		return games, err
	})
	if err != nil {
		return err
	}
	s.write(func(tx *transaction) error {
		for _, saved := range games {
			if err := adopt(tx, saved.entry, saved.game); err != nil {
				return err
			}
		}
		return rebuildTotals(tx)
	})
	theirs := other.Settings()
	s.ChangeSettings(func(own *Settings) {
		own.HadLesson = own.HadLesson || theirs.HadLesson
		own.Lessons |= theirs.Lessons
		for lesson, record := range theirs.Course {
			own.Course[lesson].Stars = max(own.Course[lesson].Stars, record.Stars)
		}
	})
	if s.Flush(context.Background()).Any() || len(other.Warnings()) > 0 {
		return errNotAbsorbed
	}
	return nil
}

var errNotAbsorbed = errors.New("the other player's data could not be taken in")

// adopt writes another store's game, unless it is here already. A second attempt at a daily becomes a copy.
func adopt(tx *transaction, e Entry, g Game) error {
	if _, _, err := entryOf(tx, e.ID); !errors.Is(err, sql.ErrNoRows) {
		return err
	}
	day, isTaken, err := claimDay(tx, e)
	if err != nil {
		return err
	}
	if isTaken {
		e.Origin = Forked
	}
	const teaches = false
	return writeGame(tx, e, day, teaches, g.handler().events(g), 0)
}

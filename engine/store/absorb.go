package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// Absorb takes in the games and the lessons of another store, whose player has turned out to be the same person.
// Doing it twice is harmless. It returns once they are in the file.
func (s *Store) Absorb(other *Store) error {
	return s.absorb(other, func(time.Time) bool { return true })
}

// TakeOver moves here the games and the lessons that were begun in another store within some time,
// since it was this store's player who began them. Doing it twice is harmless.
func (s *Store) TakeOver(other *Store, since, until time.Time) error {
	// A game's start is only kept to the millisecond.
	since = since.Truncate(time.Millisecond)
	isWithin := func(begun time.Time) bool { return !begun.Before(since) && !begun.After(until) }
	if err := s.absorb(other, isWithin); err != nil {
		return err
	}
	return other.drop(isWithin)
}

// absorb takes in the games and the lessons of another store that were begun at a time that it wants.
func (s *Store) absorb(other *Store, wants func(begun time.Time) bool) error {
	type savedGame struct {
		entry Entry
		game  Game
	}
	games, err := read(other, func(tx *transaction) (games []savedGame, err error) {
		entries, err := collect(tx, scanEntry, selectEntries)
		for _, e := range entries {
			if !wants(e.ID.Started()) {
				continue
			}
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
		for lesson, record := range theirs.Course {
			if !wants(time.UnixMilli(record.Begun)) {
				continue
			}
			if !own.hasBegun(lesson) {
				own.Course[lesson] = record
			}
			if theirs.Lessons.Has(lesson) {
				own.Lessons = own.Lessons.With(lesson)
			}
			own.Course[lesson].Stars = max(own.Course[lesson].Stars, record.Stars)
		}
	})
	if s.Flush(context.Background()).Any() || len(other.Warnings()) > 0 {
		return errNotAbsorbed
	}
	return nil
}

// drop deletes the games and the lessons that were begun at some times. It returns once they are out of the file.
func (s *Store) drop(goes func(begun time.Time) bool) error {
	s.write(func(tx *transaction) error {
		entries, err := collect(tx, scanEntry, selectEntries)
		for _, e := range entries {
			if err == nil && goes(e.ID.Started()) {
				err = deleteGame(tx, e.ID)
			}
		}
		if err != nil {
			return err
		}
		return rebuildTotals(tx)
	})
	s.ChangeSettings(func(own *Settings) {
		for lesson, record := range own.Course {
			if goes(time.UnixMilli(record.Begun)) {
				own.Lessons = own.Lessons.Without(lesson)
				own.Course[lesson] = LessonRecord{}
			}
		}
	})
	if s.Flush(context.Background()).Any() {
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

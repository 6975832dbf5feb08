// Package leaderboard keeps how a server's players did at its daily numbers.
package leaderboard

import (
	"database/sql"
	"errors"
	"net/url"
	"path/filepath"
	"strings"

	"caicai/engine/guess"
	"caicai/engine/store"

	_ "modernc.org/sqlite" // the driver
)

// Days is how far back the longer table looks, today included.
const Days = 30

// mostRanks is the length of a table, not counting the reader's own row.
const mostRanks = 100

const schema = `
CREATE TABLE IF NOT EXISTS names (player TEXT PRIMARY KEY, name TEXT NOT NULL) STRICT, WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS attempts (
    day     TEXT NOT NULL,
    player  TEXT NOT NULL,
    game    INTEGER, -- the first game moved in, so that erasing it gives no second try
    decided INTEGER, -- when, in Unix milliseconds
    guesses INTEGER, -- set if the number was found in time, without hints
    PRIMARY KEY (day, player)
) STRICT, WITHOUT ROWID;
PRAGMA user_version = 1`

// Board is a leaderboard in one SQLite file. It is safe for concurrent use.
type Board struct{ db *sql.DB }

// Open returns the leaderboard in a file, which it makes if need be.
func Open(path string) (*Board, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	source := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: "_pragma=busy_timeout(2000)&_pragma=synchronous(EXTRA)"}
	db, err := sql.Open("sqlite", source.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	if _, err := db.Exec(schema); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return &Board{db}, nil
}

// Close closes the file.
func (b *Board) Close() error { return b.db.Close() }

func firstDay(today guess.Day) guess.Day { return guess.DayOf(today.Date().AddDate(0, 0, 1-Days)) }

// Begin notes that a player has been dealt today's number, so that Unsettled knows
// of them from before their first move. It also drops the days that no table shows.
func (b *Board) Begin(player string, today guess.Day) error {
	_, err := b.db.Exec("INSERT OR IGNORE INTO attempts (day, player) VALUES (?1, ?2); DELETE FROM attempts WHERE day < ?3", today, player, firstDay(today))
	return err
}

// Record takes a player's daily game as their store has it. Once one is decided, it stands.
func (b *Board) Record(player string, e store.Entry) error {
	if e.Origin != store.Dealt {
		return nil
	}
	result := e.Guess.Result()
	_, err := b.db.Exec(`
		INSERT INTO attempts (day, player, game, decided, guesses) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET game = excluded.game, decided = excluded.decided, guesses = excluded.guesses
		WHERE game IS NULL OR game = excluded.game AND decided IS NULL AND excluded.decided IS NOT NULL`,
		result.Setup.Day, player, e.ID,
		sql.Null[int64]{V: e.Updated.UnixMilli(), Valid: result.Outcome != guess.Undecided},
		sql.Null[int64]{V: int64(result.Guesses), Valid: result.FoundInTime()})
	return err
}

// Rename sets the name that a player is listed under.
func (b *Board) Rename(player, name string) error {
	_, err := b.db.Exec("INSERT INTO names VALUES (?, ?) ON CONFLICT DO UPDATE SET name = excluded.name WHERE name != excluded.name", player, name)
	return err
}

// An Attempt is one player's at one day.
type Attempt struct {
	Player string
	Day    guess.Day
}

// Unsettled returns the attempts that have no result here. After a crash, the players' own stores may have one.
func (b *Board) Unsettled() ([]Attempt, error) {
	return collect(b, func(a *Attempt, rows *sql.Rows) error { return rows.Scan(&a.Player, &a.Day) },
		"SELECT player, day FROM attempts WHERE decided IS NULL")
}

// A Rank is one row of a table.
type Rank struct {
	Place int
	Name  string
	// Guesses is the total over the days Found.
	Found, Guesses int
	You            bool
}

// Tables are the best players of today, and of the last Days.
type Tables struct{ Today, Recent []Rank }

// Tables ranks by days found, then fewest guesses, then who was first. The reader's
// own row is there however low it stands.
func (b *Board) Tables(reader string, today guess.Day) (t Tables, err error) {
	since := func(first guess.Day) ([]Rank, error) {
		return collect(b, func(r *Rank, rows *sql.Rows) error { return rows.Scan(&r.Place, &r.Name, &r.Found, &r.Guesses, &r.You) }, `
			SELECT * FROM (
				SELECT row_number() OVER (ORDER BY count(*) DESC, sum(guesses), max(decided)) AS place,
				       coalesce(name, ''), count(*), sum(guesses), player = ? AS you
				FROM attempts LEFT JOIN names USING (player)
				WHERE day BETWEEN ? AND ? AND guesses IS NOT NULL GROUP BY player
			) WHERE place <= ? OR you ORDER BY place`, reader, first, today, mostRanks)
	}
	if t.Today, err = since(today); err == nil {
		t.Recent, err = since(firstDay(today))
	}
	return t, err
}

func collect[T any](b *Board, scan func(*T, *sql.Rows) error, query string, args ...any) (all []T, err error) {
	rows, err := b.db.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		var value T
		if err := scan(&value, rows); err != nil {
			return nil, err
		}
		all = append(all, value)
	}
	return all, rows.Err()
}

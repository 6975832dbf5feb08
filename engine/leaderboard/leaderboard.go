// Package leaderboard keeps how a server's players did at its daily numbers.
package leaderboard

import (
	"cmp"
	"database/sql"
	"errors"

	_ "modernc.org/sqlite" // This registers the driver.

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/names"
	"caicai/engine/sqlitefile"
	"caicai/engine/store"
)

// Days is how far back the longer table looks, today included.
const Days = 30

// maxRanks is the length of a table, not counting the reader's own row.
const maxRanks = 100

func firstDay(today guess.Day) guess.Day { return guess.DayOf(today.Date().AddDate(0, 0, 1-Days)) }

// Begin notes that a player has been dealt today's number, so that Undecided knows
// of them from before their first move. It also drops the days that no table shows.
func (b *Board) Begin(player string, today guess.Day) error {
	return b.file.Exec(`
		INSERT OR IGNORE INTO attempts (day, player) VALUES (?1, ?2);
		DELETE FROM attempts WHERE day < ?3`, today, player, firstDay(today))
}

// Record takes a player's daily game as their store has it. Once one is decided, it stands.
func (b *Board) Record(player string, e store.Entry) error {
	if e.Origin != store.Dealt {
		return nil
	}
	result := e.Guess.Result()
	return b.file.Exec(`
		INSERT INTO attempts (day, player, game, decided, guesses) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET game = excluded.game, decided = excluded.decided, guesses = excluded.guesses
		WHERE game IS NULL OR game = excluded.game AND decided IS NULL AND excluded.decided IS NOT NULL`,
		result.Setup.Day, player, e.ID,
		sql.Null[int64]{V: e.Updated.UnixMilli(), Valid: result.Outcome != guess.Undecided},
		sql.Null[int64]{V: int64(result.Guesses), Valid: result.FoundInTime()})
}

// Rename sets the name that a player is listed under. An empty one erases it.
func (b *Board) Rename(player, name string) error {
	if name == "" {
		return b.file.Exec("DELETE FROM names WHERE player = ?", player)
	}
	return b.file.Exec(`
		INSERT INTO names VALUES (?, ?)
		ON CONFLICT DO UPDATE SET name = excluded.name WHERE name != excluded.name`, player, name)
}

// An Attempt is one player's try at one day's number.
type Attempt struct {
	Player string
	Day    guess.Day
}

// Undecided returns the attempts that have no result here. After a crash, the players' own stores may have one.
func (b *Board) Undecided() ([]Attempt, error) {
	return sqlitefile.Collect(b.file, func(a *Attempt, rows *sql.Rows) error { return rows.Scan(&a.Player, &a.Day) },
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

// Tables ranks by days found and then by fewest guesses. Equal results share a place.
// The reader's own row is there however low it stands. A player without a name is called nameless.
func (b *Board) Tables(reader string, today guess.Day, nameless string) (Tables, error) {
	listed, err := b.listedNames(today, nameless)
	if err != nil {
		return Tables{}, err
	}
	scan := func(r *Rank, rows *sql.Rows) error {
		var player string
		err := rows.Scan(&r.Place, &player, &r.Found, &r.Guesses)
		r.Name = listed[player]
		r.You = player == reader
		return err
	}
	const query = `
		SELECT place, player, found, guesses FROM (
			SELECT rank() OVER (ORDER BY count(*) DESC, sum(guesses)) AS place,
			       row_number() OVER (ORDER BY count(*) DESC, sum(guesses), max(decided)) AS line,
			       player, count(*) AS found, sum(guesses) AS guesses
			FROM attempts LEFT JOIN rulings USING (player)
			WHERE day BETWEEN ? AND ? AND guesses IS NOT NULL AND banned IS NOT 1 GROUP BY player
		) WHERE line <= ? OR player = ? ORDER BY line`
	todays, todayErr := sqlitefile.Collect(b.file, scan, query, today, today, maxRanks, reader)
	recent, recentErr := sqlitefile.Collect(b.file, scan, query, firstDay(today), today, maxRanks, reader)
	return Tables{Today: todays, Recent: recent}, errors.Join(todayErr, recentErr)
}

// listedNames returns the name of each ranked player. Of those that look alike, whoever
// has been ranked longest keeps theirs, and the others are numbered.
func (b *Board) listedNames(today guess.Day, nameless string) (map[string]string, error) {
	type named struct{ player, name string }
	scan := func(n *named, rows *sql.Rows) error { return rows.Scan(&n.player, &n.name) }
	players, err := sqlitefile.Collect(b.file, scan, `
		SELECT player, coalesce(nullif(rulings.name, ''), names.name, '')
		FROM attempts LEFT JOIN names USING (player) LEFT JOIN rulings USING (player)
		WHERE day BETWEEN ? AND ? AND guesses IS NOT NULL AND banned IS NOT 1
		GROUP BY player ORDER BY min(decided)`, firstDay(today), today)
	var taken names.List
	listed := map[string]string{}
	for _, p := range players {
		name, _ := engine.CleanName(p.name)
		listed[p.player] = taken.Add(cmp.Or(name, nameless))
	}
	return listed, err
}

package report

import (
	"database/sql"
	"time"

	"caicai/engine/guess"
)

// An Update is a room as it now stands, with a game that it has just finished or, in a class, is still playing.
type Update struct {
	ID            ID
	Code, Address string
	Opened        time.Time
	Owners        []Owner
	// Names holds those of the seats that have played.
	Names map[int]string
	// Results replace any that the Game had before.
	Game    *Game
	Results []Result
	// Class is set if the room is a lesson of one.
	Class *Class
}

// A Result is one seat's row. Played is set if there is a skill to work out from it.
type Result struct {
	Seat   int
	Row    Row
	Played *guess.Record
}

// Supersedes reports whether an earlier update need not be saved, if this one is.
func (u Update) Supersedes(earlier Update) bool {
	isSameGame := u.Game != nil && earlier.Game != nil && u.Game.Number == earlier.Game.Number
	return u.ID == earlier.ID && (earlier.Game == nil || isSameGame)
}

// Add saves an update. Without a game it starts no report, so that one that was deleted stays deleted.
func (a *Archive) Add(u Update) error {
	return a.file.Transact(func(tx *sql.Tx) error {
		b := &batch{tx: tx}
		if u.Game != nil {
			b.addGame(u)
		}
		for seat, name := range u.Names {
			b.execute("UPDATE names SET name = ?3 WHERE report = ?1 AND seat = ?2 AND name != ?3", u.ID, seat, name)
		}
		for _, owner := range u.Owners {
			b.execute("INSERT OR IGNORE INTO owners SELECT id, ? FROM reports WHERE id = ?", owner, u.ID)
		}
		if u.Class != nil {
			b.saveClass(*u.Class)
		}
		if b.err != nil || u.Game == nil || u.Class != nil { // The limits are for strangers, and not for a teacher.
			return b.err
		}
		return a.checkLimits(tx, u)
	})
}

// A batch runs statements until one fails.
type batch struct {
	tx  *sql.Tx
	err error
}

func (b *batch) execute(statement string, args ...any) {
	if b.err == nil {
		_, b.err = b.tx.Exec(statement, args...)
	}
}

func (b *batch) addGame(u Update) {
	b.execute(dropOld, oldest())
	b.execute("INSERT INTO reports VALUES (?, ?, ?, ?, ?, 0) ON CONFLICT DO UPDATE SET updated = excluded.updated",
		u.ID, u.Code, u.Opened.Unix(), time.Now().Unix(), digest(u.Address))
	b.execute("INSERT OR REPLACE INTO games VALUES (?, ?, ?)", u.ID, u.Game.Number, encode(u.Game))
	b.execute("DELETE FROM results WHERE report = ? AND result ->> 'game' = ?", u.ID, u.Game.Number)
	for _, r := range u.Results {
		const insert = "INSERT INTO results VALUES (?, ?, ?, nullif(?, 'null'))"
		b.execute(insert, u.ID, r.Seat, encode(r.Row), encode(r.Played))
		b.execute("INSERT OR IGNORE INTO names VALUES (?, ?, '')", u.ID, r.Seat)
	}
}

// checkLimits counts a report's rows. A row with very many answers counts as several, so that rows bound the disk.
func (a *Archive) checkLimits(tx *sql.Tx, u Update) error {
	const bytesPerRow = 4096
	_, err := tx.Exec(`
		UPDATE reports SET size = (SELECT coalesce(sum(1 + length(result) / ?2), 0) FROM results WHERE report = ?1)
		WHERE id = ?1`, u.ID, bytesPerRow)
	if err != nil {
		return err
	}
	var used Limits
	// A comparison is 1 or 0, so each of the first two sums counts only the reports that match.
	err = tx.QueryRow(`
		SELECT coalesce(sum(size * (id = ?)), 0), coalesce(sum(size * (origin = ?)), 0), coalesce(sum(size), 0)
		FROM reports`, u.ID, digest(u.Address)).Scan(&used.PerReport, &used.PerAddress, &used.Rows)
	if used.PerReport > a.limits.PerReport || used.PerAddress > a.limits.PerAddress || used.Rows > a.limits.Rows {
		return ErrFull
	}
	return err
}

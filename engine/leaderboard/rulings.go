package leaderboard

import (
	"database/sql"

	"caicai/engine/guess"
	"caicai/engine/sqlitefile"
)

// A Ruling is what an administrator has decided about a player. Name, if it is set, stands for their own.
type Ruling struct {
	Banned bool
	Name   string
}

// Ruling returns the ruling on a player, which is zero for most.
func (b *Board) Ruling(player string) (Ruling, error) {
	scan := func(r *Ruling, rows *sql.Rows) error { return rows.Scan(&r.Banned, &r.Name) }
	found, err := sqlitefile.Collect(b.file, scan, "SELECT banned, name FROM rulings WHERE player = ?", player)
	if len(found) == 0 {
		return Ruling{}, err
	}
	return found[0], err
}

// Ban takes a player off the tables. Their name is kept, so that they can be found by it.
func (b *Board) Ban(player, name string) error {
	return b.file.Exec(`
		INSERT INTO rulings (player, banned) VALUES (?1, 1) ON CONFLICT DO UPDATE SET banned = 1;
		INSERT OR IGNORE INTO names VALUES (?1, ?2)`, player, name)
}

// Unban lifts a ban.
func (b *Board) Unban(player string) error {
	return b.file.Exec("UPDATE rulings SET banned = 0 WHERE player = ?", player)
}

// ImposeName lists a player under a name, whatever they call themselves.
func (b *Board) ImposeName(player, name string) error {
	return b.file.Exec(`
		INSERT INTO rulings (player, name) VALUES (?, ?)
		ON CONFLICT DO UPDATE SET name = excluded.name`, player, name)
}

// A Known player has a name or a ruling.
type Known struct {
	Player, Name string
	Banned       bool
}

// Known returns every such player. Those in the tables have the name that they are listed under.
func (b *Board) Known(today guess.Day) ([]Known, error) {
	listed, err := b.listedNames(today, "")
	if err != nil {
		return nil, err
	}
	scan := func(k *Known, rows *sql.Rows) error {
		err := rows.Scan(&k.Player, &k.Name, &k.Banned)
		if name, isListed := listed[k.Player]; isListed {
			k.Name = name
		}
		return err
	}
	return sqlitefile.Collect(b.file, scan, `
		SELECT player, coalesce(nullif(rulings.name, ''), names.name, ''), coalesce(banned, 0)
		FROM names FULL JOIN rulings USING (player)`)
}

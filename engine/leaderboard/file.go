package leaderboard

import (
	"database/sql"
	"log/slog"

	"caicai/engine/sqlitefile"
)

const schemaV1 = `
CREATE TABLE names (player TEXT PRIMARY KEY, name TEXT NOT NULL) STRICT, WITHOUT ROWID;
CREATE TABLE attempts (
    day     TEXT NOT NULL,
    player  TEXT NOT NULL,
    game    INTEGER, -- the first game moved in, so that erasing it gives no second try
    decided INTEGER, -- when, in Unix milliseconds
    guesses INTEGER, -- set if the number was found in time, without hints
    PRIMARY KEY (day, player)
) STRICT, WITHOUT ROWID;`

// A file of version 1 has the rulings already if release 1.2.0 has opened it.
const toV2 = `
CREATE TABLE IF NOT EXISTS rulings (
    player TEXT PRIMARY KEY,
    banned INTEGER NOT NULL DEFAULT 0,
    name   TEXT NOT NULL DEFAULT '' -- given by an administrator, in place of the player's own
) STRICT, WITHOUT ROWID;`

// Board is a leaderboard in one SQLite file. It is safe for concurrent use.
type Board struct{ file *sqlitefile.Shared }

// Open returns the leaderboard in a file, which it makes if need be.
func Open(path string, log *slog.Logger) (*Board, error) {
	format := sqlitefile.Format{Migrations: []string{schemaV1, toV2}}
	file, err := sqlitefile.OpenShared(path, format, salvage, log)
	if err != nil {
		return nil, err
	}
	return &Board{file}, nil
}

// Close closes the file.
func (b *Board) Close() error { return b.file.Close() }

// salvage tells the rows of a damaged file apart by their counts of columns.
func salvage(tx *sql.Tx, remains sqlitefile.Remains) error {
	tables := map[int]string{2: "names", 3: "rulings", 5: "attempts"}
	for _, row := range remains.Rows {
		table, known := tables[len(row.Values)]
		if !known || row.HasID { // Only the rows of the schema have ids.
			continue
		}
		if err := row.Insert(tx, table); err != nil {
			return err
		}
	}
	return nil
}

package leaderboard

import (
	"log/slog"

	"caicai/model/internal/datafile"
)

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
CREATE TABLE IF NOT EXISTS rulings (
    player TEXT PRIMARY KEY,
    banned INTEGER NOT NULL DEFAULT 0,
    name   TEXT NOT NULL DEFAULT '' -- given by an administrator, in place of the player's own
) STRICT, WITHOUT ROWID;
PRAGMA user_version = 1;
SELECT day, player, game, decided, guesses, name FROM attempts JOIN names USING (player) LIMIT 0`

// Board is a leaderboard in one SQLite file. It is safe for concurrent use.
type Board struct{ file *datafile.File }

// Open returns the leaderboard in a file, which it makes if need be.
func Open(path string, log *slog.Logger) (*Board, error) {
	file, err := datafile.Open(path, schema, log)
	if err != nil {
		return nil, err
	}
	return &Board{file}, nil
}

// Close closes the file.
func (b *Board) Close() error { return b.file.Close() }

package leaderboard

import (
	"database/sql"
	"errors"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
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
PRAGMA user_version = 1`

// With secure_delete, an erased name leaves no trace in the file.
const fileOptions = "_pragma=busy_timeout(2000)&_pragma=synchronous(EXTRA)&_pragma=secure_delete(1)"

var errFailedCheck = errors.New("the file failed its check")

// Board is a leaderboard in one SQLite file. It is safe for concurrent use.
type Board struct {
	path string
	log  *slog.Logger

	mu sync.Mutex
	db *sql.DB
}

// Open returns the leaderboard in a file, which it makes if need be. Whenever the
// file proves damaged, it is set aside with a line in the log, and a new one begins.
func Open(path string, log *slog.Logger) (*Board, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	b := &Board{path: path, log: log}
	if err := b.connect(); err != nil {
		return nil, err
	}
	if err := b.use(prepare); err != nil {
		return nil, errors.Join(err, b.Close())
	}
	return b, nil
}

// Close closes the file.
func (b *Board) Close() error {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.db.Close()
}

func (b *Board) connect() error {
	source := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(b.path), "/"), RawQuery: fileOptions}
	db, err := sql.Open("sqlite", source.String())
	if err != nil {
		return err
	}
	db.SetMaxOpenConns(1)
	b.db = db
	return nil
}

// use does some work on the file. If that fails because of damage, it is done again on a new file.
func (b *Board) use(work func(*sql.DB) error) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	err := work(b.db)
	if err == nil || !isDamage(prepare(b.db)) {
		return err
	}
	if err := b.setAside(); err != nil {
		return err
	}
	return work(b.db)
}

// prepare makes the tables of a new file, and checks those of an old one.
func prepare(db *sql.DB) error {
	if _, err := db.Exec(schema); err != nil {
		return err
	}
	if _, err := db.Exec("SELECT day, player, game, decided, guesses, name FROM attempts JOIN names USING (player) LIMIT 0"); err != nil {
		return err
	}
	var verdict string
	if err := db.QueryRow("PRAGMA integrity_check(1)").Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return errFailedCheck
	}
	return nil
}

// isDamage judges an error of prepare's. A lock, a full disk or a lack of permission is no damage.
func isDamage(err error) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return errors.Is(err, errFailedCheck)
	}
	code := failure.Code() & 0xff // The higher bits only add detail.
	return code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB || code == sqlite3.SQLITE_ERROR
}

// setAside gives the file a name that nothing else has, and starts a new one.
func (b *Board) setAside() error {
	aside, err := os.CreateTemp(filepath.Dir(b.path), "damaged-leaderboard-"+time.Now().Format(time.DateOnly)+"-*.db")
	if err != nil {
		return err
	}
	_, _ = aside.Close(), b.db.Close()                        // Neither has anything to write.
	_ = os.Rename(b.path+"-journal", aside.Name()+"-journal") // There is seldom one.
	if err := errors.Join(os.Rename(b.path, aside.Name()), b.connect()); err != nil {
		return errors.Join(err, os.Remove(aside.Name()))
	}
	b.log.Warn("the leaderboard was damaged, and starts afresh", "kept_as", aside.Name())
	return prepare(b.db)
}

func (b *Board) execute(statements string, args ...any) error {
	return b.use(func(db *sql.DB) error {
		_, err := db.Exec(statements, args...)
		return err
	})
}

// collect runs a query and scans each of its rows.
func collect[T any](b *Board, scan func(*T, *sql.Rows) error, query string, args ...any) (all []T, err error) {
	err = b.use(func(db *sql.DB) error {
		all = nil
		rows, err := db.Query(query, args...)
		if err != nil {
			return err
		}
		defer func() { _ = rows.Close() }()
		for rows.Next() {
			var value T
			if err := scan(&value, rows); err != nil {
				return err
			}
			all = append(all, value)
		}
		return rows.Err()
	})
	return all, err
}

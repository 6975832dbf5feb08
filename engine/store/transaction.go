package store

import (
	"context"
	"database/sql"
	"fmt"
	"maps"

	"caicai/engine/store/internal/pages"
)

// A position is how far this copy of the program has written a game to one
// database, and under which name.
type position struct {
	id     ID
	events int
	forked bool
	// erasure is the database's erasure when the game was last in it, and erased
	// is set once a later one has been noticed.
	erasure string
	erased  bool
}

// A transaction also holds what its job has learned, which only stands if it commits.
type transaction struct {
	*sql.Tx
	positions, moved map[ID]position
	news             []Trouble
	// onFile is false in a database in memory.
	onFile bool
}

// transact runs a job in a transaction of its own, and returns its news.
func transact(db *sql.DB, tx transaction, j job) (_ []Trouble, err error) {
	tx.Tx, err = db.BeginTx(context.Background(), &sql.TxOptions{ReadOnly: !j.writes})
	if err != nil {
		return nil, err
	}
	defer func() {
		if fault := recover(); fault != nil { // The store's goroutine would take the process with it, and every player there.
			err = fmt.Errorf("a transaction panicked: %v", fault)
		}
		_ = tx.Rollback()
	}()
	tx.moved = map[ID]position{}
	if err := j.run(&tx); err != nil {
		return nil, err
	}
	if err := tx.Commit(); err != nil {
		return nil, err
	}
	maps.Copy(tx.positions, tx.moved)
	return tx.news, nil
}

// run is transact for work that concerns no game in play.
func run(db *sql.DB, writes bool, work func(*transaction) error) error {
	_, err := transact(db, transaction{}, job{writes: writes, run: work})
	return err
}

// size returns the bytes that the database takes.
func (tx *transaction) size() (int64, error) {
	var count int64
	err := tx.QueryRow("PRAGMA page_count").Scan(&count)
	return count * pages.Size, err
}
